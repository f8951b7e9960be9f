import type { Change } from "../../store/write-file.ts";

/** A change that init plans, to a file named from the top of the project. */
export interface Edit {
  file: string;
  change: Change;
}

export function creating(file: string, text: string): Edit {
  return { file, change: (existing) => existing ?? text };
}
