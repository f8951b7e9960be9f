// Pages that hold notes of several kinds: some sections give entries, and what is left stays a page.
import { blocksOf, withoutMarkup, type Section } from "../../text/markdown.ts";
import { isJust } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import type { Note } from "../note.ts";
import { buildNote } from "./build-note.ts";
import { entriesIn, type Traits } from "./entries.ts";
import { fieldsIn, labelIn } from "./fields.ts";
import { pageNote, type Outline } from "./page.ts";
import type { SourceFile } from "./source.ts";

/** A heading over prose, or over the aspects of one thing, is that entry's title. Over a list it only groups. */
export function entriesUnder(file: SourceFile, outline: Outline, section: Section, traits: Traits): Note[] {
  const entries = entriesIn(file, outline, section, traits);
  const blocks = blocksOf(outline.lines, section);
  const aspects = blocks
    .map(({ lines: [first = ""] }) => labelIn(first)?.[0] ?? "")
    .filter((key) => isJust(key, "aspect"));
  const isList = blocks.some(({ isBullet, lines }) => isBullet || lines[0]?.startsWith("|"));
  const isOne = !isList || (aspects.length > 0 && new Set(aspects).size === aspects.length);
  if (!isOne || entries.length === 0 || entries.some(({ form }) => form === "fields")) return entries;

  const own = outline.lines.slice(section.start, section.end);
  const lines: Note["lines"] = [section.start, blocks.at(-1)?.end ?? section.end];
  const found = { title: withoutMarkup(section.heading), body: own.join("\n").trim(), fields: fieldsIn(own), lines };
  return [buildNote(file, { ...found, form: "fields", ...traits })];
}

/** The page without these entries and sections, so that it never serves an entry that is past. */
export function restOf(file: SourceFile, outline: Outline, taken: (Note | Section)[], traits: Partial<Note>): Note {
  const lines = [...outline.lines];
  const spans = taken.map((part) => ("lines" in part ? part.lines : ([part.start, part.end] as const)));
  for (const [first, last] of spans) lines.fill("", first - 1, last);
  const page = pageNote(file, traits, { ...outline, lines });
  const body = page.body
    .replace(/^ *<!-- end .*/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const hasText = body.split("\n").some((line) => !/^(?:[#>]|<!--|\|[ :|-]*$|---)/.test(line) && !isPlaceholder(line));
  return hasText ? { ...page, body } : { ...page, body, listing: true, slot: undefined };
}

/** Whether it is an item of a list or table, or has a form of its own. A paragraph beside such items explains them. */
export function isListed({ lines }: Outline, note: Note): boolean {
  return note.form === "fields" || /^\s*(?:[-*+•|]|\d{1,3}[.)])(?!\*)/.test(lines[note.lines[0] - 1] ?? "");
}
