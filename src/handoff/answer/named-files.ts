import { unique } from "../../text/strings.ts";

/** A name with an extension, unless it is called, as `rows.map(` is. */
const FILE_NAME = /(?<![\w./-])(?:[\w.-]+\/)*[\w-]{2,}(?:\.[\w-]+)*\.[a-z]\w{0,4}(?![\w(/])/g;

export function filesNamedIn(text: string): string[] {
  return unique(text.match(FILE_NAME) ?? []);
}

export function withoutFileNames(text: string): string {
  return text.replace(FILE_NAME, "");
}
