// The lines of a MEMORY.md that each stand for an entry's file.
import { BULLET, fencedLines, withoutMarkup } from "../../text/markdown.ts";
import { oneLine } from "../../text/strings.ts";

export const INDEX_FILE = "MEMORY.md";

export interface IndexLine {
  /** From the index's folder, in the form of `entryKey`. */
  file: string;
  title?: string;
  description?: string;
  /** From 1. */
  line: number;
}

const POINTERS = [
  /^\[(?<title>(?:\\.|[^\\\]]){0,600})\] ?\(<?(?<file>[^<>\n]{1,300}?\.md)(?:#[^)]{0,200})?>?\)/i,
  /^\[\[(?<file>[^\]|#]{1,300})(?:\|(?<title>[^\]]{0,300}))?\]\]/,
  /^`?(?<file>[^\s`:]{1,300}\.md)\b`?/i,
];
const SEPARATOR = /^(?:\*\*)?[\s:：|\u2010-\u2015\u2212\uff0d-]{0,12}/;
const ELSEWHERE = /^(?:\.\.|[/~]|\w+:)/;

export function isIndexFile(name: string): boolean {
  return name.toLowerCase() === INDEX_FILE.toLowerCase();
}

export function entryKey(name: string): string {
  const decoded = name.replace(/(?:%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  return decoded
    .normalize("NFC")
    .toLowerCase()
    .replace(/^\.\/|\.md$/g, "");
}

export function indexLinesIn(text: string): IndexLine[] {
  const lines = text.split("\n");
  const fenced = fencedLines(lines);
  return lines.flatMap((written, index) => {
    const item = written.replace(BULLET, "").replace(/^\|? *(?:\*\*)?/, "");
    const found = fenced[index] ? undefined : POINTERS.map((pointer) => pointer.exec(item)).find(Boolean);
    const { file = "", title = "" } = found?.groups ?? {};
    // Without a link, a path is as likely to be one of the project's documents.
    if (!found || ELSEWHERE.test(file) || (!item.startsWith("[") && file.includes("/"))) return [];
    const description = oneLine(item.slice(found[0].length).replace(SEPARATOR, "").replace(/\|$/, ""));
    const named = oneLine(withoutMarkup(title.replace(/\\(.)/g, "$1")));
    return {
      file: entryKey(file),
      title: /\.md$|^$/i.test(named) ? undefined : named,
      description: description || undefined,
      line: index + 1,
    };
  });
}
