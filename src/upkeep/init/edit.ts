import type { Change } from "../../store/write-file.ts";

/** A change that init plans, to a file named from the top of the project. */
export interface Edit {
  file: string;
  change: Change;
}

export function creating(file: string, text: string): Edit {
  return { file, change: (existing) => existing ?? text };
}

/** The text, an empty line, and the addition. No byte of the text is lost. */
export function appended(text: string, addition: string): string {
  if (text === "" || text.endsWith("\n\n")) return text + addition;
  return `${text}${text.endsWith("\n") ? "\n" : "\n\n"}${addition}`;
}
