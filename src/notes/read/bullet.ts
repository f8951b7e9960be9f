// The form of an entry in a list, to read and to write:
//
//   - Title (source: user, 2026-02-20; files: `a.ts`; tags: `db`) ^p-k3x9q2
//     > Body
//     <!-- end p-k3x9q2 -->
//
// What describes the entry is on one line, and a longer entry ends in a line of its own, because a union merge
// interleaves two entries that end alike.
import { parseDay } from "../../text/dates.ts";
import { fieldKey, type Fields } from "../../text/front-matter.ts";
import { BULLET, opensCodeOrTable } from "../../text/markdown.ts";
import type { Note } from "../note.ts";
import { fieldsIn } from "./fields.ts";

export interface Bullet extends Pick<Note, "title" | "body" | "fields"> {
  /** How many lines the title takes. */
  titleLines: number;
}

export const BY_HAND = "by hand";
const BLANK_OR_QUOTE = /^\s*(?:$|>)/;
const BLOCK_ID = /\s\^([A-Za-z0-9-]{3,40})$/;
const OPENING = /(?:(?<=\s)\(|（)(?=(?:source|from|change|status)[:：]|expires[:：]\s*\d{4})/gi;
/** A saved entry's line up to its id, and what someone has typed after that. */
const TYPED_AFTER_ID = /^(.*\))\s\^([a-z]-[a-z0-9]{6})(?![\w-])(.+)$/s;
const DETAIL = /(?:\\.|[^;\\])+/g;
const SOURCE_AND_DAY = /^(.*),\s([\d./\u4e00-\u9fff-]{8,}|\w+\.? \w+,? \d{4})$/;
const LIST_ITEM = /`((?:\\.|[^`\\])*)`/g;

/** `lines` are a block's: without the bullet's mark. */
export function readBullet(lines: string[]): Bullet {
  const endsTitle = (line: string): boolean =>
    BULLET.test(line) || BLANK_OR_QUOTE.test(line) || opensCodeOrTable(line.trimStart());
  const nested = lines.findIndex((line, index) => index > 0 && endsTitle(line));
  const opening = lines.slice(0, nested < 0 ? undefined : nested);
  const titleLines = opening.findIndex(endsInSource) + 1 || opening.length;
  const rest = lines.slice(titleLines);
  const isQuoted = rest.every((line) => line.startsWith(">"));
  const body = (isQuoted ? rest.map((line) => line.replace(/^> ?/, "")) : rest).join("\n").trim();
  const fields: Fields = isQuoted ? {} : fieldsIn(rest);

  const parts = lines.slice(0, titleLines).map((part) => part.trim());
  const { title, details } = readTitle(parts.join(" "));
  return { title, body, fields: { ...fields, ...details }, titleLines };
}

function endsInSource(line: string): boolean {
  return line.trimEnd().replace(BLOCK_ID, "").endsWith(")") && /\(source[:：]/i.test(line);
}

/** Words that follow the details belong to the title. */
function readTitle(line: string): { title: string; details: Fields } {
  const mark = BLOCK_ID.exec(line);
  const [, text = line, id, typed = ""] = mark
    ? ["", line.slice(0, mark.index), mark[1]]
    : (TYPED_AFTER_ID.exec(line) ?? []);
  const own: Fields = id ? { id } : {};
  const start = [...text.matchAll(OPENING)].at(-1)?.index ?? Infinity;
  const end = Math.max(text.lastIndexOf(")"), text.lastIndexOf("）"));
  const [inner, after] = [text.slice(start + 1, end), text.slice(end + 1)];
  // In the middle of a sentence, `(status: 404)` is prose.
  if (end < start || (after && !/^(?:source|expires)/i.test(inner))) return { title: text + typed, details: own };
  return { title: text.slice(0, start).trimEnd() + after + typed, details: { ...own, ...detailsIn(inner) } };
}

function detailsIn(text: string): Fields {
  const unescaped = (value: string): string => value.replace(/\\(.)/g, "$1").trim();
  const fields: Fields = {};
  for (const detail of text.match(DETAIL) ?? []) {
    const [, key, value = ""] = /^([\w -]{1,30})[:：]\s*(.*)$/s.exec(detail.trimStart()) ?? [];
    const items = [...value.matchAll(LIST_ITEM)].map(([, item = ""]) => unescaped(item));
    if (key) fields[fieldKey(key)] = value.startsWith("`") && items.length > 0 ? items : unescaped(value);
  }
  const [, source, day = ""] = SOURCE_AND_DAY.exec(String(fields.source)) ?? [];
  return source && parseDay(day) ? { date: day, ...fields, source } : fields;
}

/** The first line of an entry, without its bullet. */
export function bulletLine(title: string, { id, source, date, ...others }: Fields): string {
  const escaped = (value: unknown): string => String(value).replace(/[\\;(（`]/g, "\\$&");
  // Obsidian allows few characters in a block's id.
  const mark = id && BLOCK_ID.test(` ^${String(id)}`) ? ` ^${String(id)}` : "";
  const details = Object.entries({ ...others, ...(id && !mark && { id }) }).map(([key, value]) => {
    return `; ${key}: ${Array.isArray(value) ? value.map((item) => `\`${escaped(item)}\``).join(", ") : escaped(value)}`;
  });
  if (!source && !date && details.length === 0) return title + mark;
  // These name the source too, and open the details as well as it does.
  if (!source && !date && /^; (?:from|change):/.test(details[0] ?? ""))
    return `${title} (${details.join("").slice(2)})${mark}`;
  const origin = [source ?? BY_HAND, date].filter(Boolean).map(escaped).join(", ");
  return `${title} (source: ${origin}${details.join("")})${mark}`;
}

/** Quoted, a body cannot forge a heading or a further entry. */
export function quotedBody(body: string, indent: string): string[] {
  return body ? body.split("\n").map((line) => `${indent}>${line ? ` ${line}` : ""}`) : [];
}

export function endMark(id: string): string {
  return `<!-- end ${id} -->`;
}

export function endMarkId(line = ""): string | undefined {
  return /^\s*<!-- end (\S+) -->/.exec(line)?.[1];
}

/** Where an entry ends, with its end mark if it has one. */
export function pastEndMark(lines: string[], end: number): number {
  return endMarkId(lines[end]) ? end + 1 : end;
}
