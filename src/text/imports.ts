import { fencedLines } from "./markdown.ts";

const IMPORT = /(?<=^|\s)@([^\s`]+\.md)\b/gi;

/** The Markdown files that an instruction file takes in with `@path`. One that is named in code is not taken in. */
export function importsOf(text: string): string[] {
  const lines = text.split("\n");
  const fenced = fencedLines(lines);
  const prose = lines.filter((_line, index) => !fenced[index]).join("\n");
  return [...prose.replace(/`[^`\n]*`/g, "").matchAll(IMPORT)].map(([, name = ""]) => name);
}
