// The lines of a MEMORY.md that each stand for an entry's file.
import { openingLink, type Link } from "../../text/links.ts";
import { BULLET, fencedLines, withoutMarkup } from "../../text/markdown.ts";
import { oneLine, caseless } from "../../text/strings.ts";

export const INDEX_FILE = "MEMORY.md";

export interface IndexLine {
  /** From the index's folder, in the form of `entryKey`. */
  file: string;
  title?: string;
  description?: string;
  /** From 1. */
  line: number;
}

const BARE_PATH = /^`?([^\s`:]{1,300}\.md)\b`?/i;
const SEPARATOR = /^(?:\*\*)?[\s:：|\u2010-\u2015\u2212\uff0d-]{0,12}/;
const ELSEWHERE = /^(?:\.\.|[/~]|\w+:)/;

export function isIndexFile(name: string): boolean {
  return name.toLowerCase() === INDEX_FILE.toLowerCase();
}

export function entryKey(name: string): string {
  const decoded = name.replace(/(?:%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
  return caseless(decoded).replace(/^\.\/|\.md$/g, "");
}

export function indexLinesIn(text: string): IndexLine[] {
  const lines = text.split("\n");
  const fenced = fencedLines(lines);
  return lines.flatMap((written, index) => {
    const item = written.replace(BULLET, "").replace(/^\|? *(?:\*\*)?/, "");
    const link = fenced[index] ? undefined : (openingLink(item) ?? barePathIn(item));
    if (!link || ELSEWHERE.test(link.target)) return [];
    const description = oneLine(item.slice(link.written.length).replace(SEPARATOR, "").replace(/\|$/, ""));
    const named = oneLine(withoutMarkup(link.label ?? ""));
    const title = /\.md$|^$/i.test(named) ? undefined : named;
    return { file: entryKey(link.target), title, description: description || undefined, line: index + 1 };
  });
}

/** Without a link, a path into a folder is as likely to be one of the project's documents. */
function barePathIn(item: string): Link | undefined {
  const [written, target = ""] = BARE_PATH.exec(item) ?? [];
  return written && (item.startsWith("[") || !target.includes("/")) ? { target, written } : undefined;
}
