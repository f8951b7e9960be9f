// Markdown tables, to read and to write.
import type { Block, Span } from "./markdown.ts";

/** A bar that is escaped, or stands in a wikilink, is text. */
const CELL_BORDER = /(?<!\\)\|(?![^[]{0,200}\]\])/;

export function isRow(line: string): boolean {
  return line.trimStart().startsWith("|");
}

export function isTable({ isBullet, lines: [first = "", second = ""] }: Block): boolean {
  return !isBullet && isRow(first) && /^[\s|:-]+$/.test(second);
}

/** What stands between a row's outer bars. */
export function insideRow(row: string): string {
  return row.trim().replace(/^\| ?| ?\|$/g, "");
}

export function cellsOf(row: string): string[] {
  const cells = insideRow(row).split(CELL_BORDER);
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** Each with its line's number, from 1. */
export function rowsIn(lines: string[], { start, end }: Span): { cells: string[]; line: number }[] {
  const own = lines.slice(start, end);
  return own.flatMap((text, offset) => (isRow(text) ? { cells: cellsOf(text), line: start + offset + 1 } : []));
}

export function tableRow(cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}
