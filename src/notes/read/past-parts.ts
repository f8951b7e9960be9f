// What is past by its place or by a mark, in any layout: a file in an archive, a page with a banner, a section, a line.
import { textOf } from "../../text/front-matter.ts";
import { blocksOf, sectionsOf, type Block, type Section, type Span } from "../../text/markdown.ts";
import { cellsOf, isTable } from "../../text/tables.ts";
import { isJust } from "../../wording/phrases.ts";
import { familyOf } from "../kind-families.ts";
import { isHistory, type Note } from "../note.ts";
import { hasEnded, isPastStatus, statusIn } from "../status.ts";
import { buildNote } from "./build-note.ts";
import { labelIn } from "./fields.ts";
import { fileStem, outlineOf } from "./page.ts";
import { endedBy, markIn, type Mark } from "./past-marks.ts";
import type { SourceFile } from "./source.ts";
import { openingFields } from "./stated-fields.ts";

const ARCHIVED: Mark = { status: "archived" };
/** As in `DEPRECATED_auth` or `auth.old`. In lower case among other words, it is the page's subject. */
const NAME_LABEL = /^[A-Z]{3,}(?=[-_. ][a-z\d])|(?<=[a-z\d][-_. ])[A-Z]{3,}$|(?<=\.)[a-z]+$/;
/** Signs, numbers and dates. */
const AROUND_NAME = /^[^A-Za-z\u00c0-\u1fff\u3040-\ud7af]+|[^A-Za-z\u00c0-\u1fff\u3040-\ud7af]{1,30}$/g;
/** As in `Archive (2025)` or `Archive: first quarter`. */
const AFTER_NAME = /(?<=[A-Za-z\u00c0-\uffff]) ?(?:[(（:：—–]|- ).*/;
const DEEPEST_ITEM = 4;
const FLAGS = ["archived", "deprecated", "obsolete", "superseded"];

/**
 * Ends the notes that are marked as past. The past parts of another tool's page become a note of their own. Our own
 * pages are edited in place, so they stay one note, and get `parted`.
 */
export function withPastMarked(file: SourceFile, notes: Note[], isOurs: boolean): Note[] {
  const judged = (note: Note): boolean => !isHistory(note) && !note.listing;
  if (!notes.some(judged)) return notes;
  const outline = notes.some(({ form }) => form !== "page") ? outlineOf(file.text) : undefined;
  const sections = outline ? pastSections(outline.lines, outline.sections) : [];
  const ofFile = markOfFolder(file.name) ?? (outline && bannerIn(outline.lines, outline.sections));
  return notes.flatMap((note) => {
    if (!judged(note)) return note;
    // A pitfall that was archived to keep its list short is only no longer briefed.
    const isShelved = familyOf(note.kind) === "pitfall" && !note.slot;
    const around = sections.find(
      ({ start, end }) => note.form !== "page" && note.lines[0] > start && note.lines[0] <= end,
    );
    const ended = endedBy(note, ownMark(file, note) ?? ofFile ?? (isShelved ? undefined : around?.mark));
    const isPage = note.form === "page" || note.slot === "state";
    if (!isPage || hasEnded(ended)) return ended;
    const parted = partedByTime(note.body);
    if (!parted.past) return ended;
    return isOurs ? { ...ended, parted } : [{ ...ended, body: parted.current }, pastNoteOf(file, ended, parted.past)];
  });
}

function wordsOf(name: string): string {
  return name.replace(AROUND_NAME, "").replace(/[-_]/g, " ");
}

function isArchiveName(name: string): boolean {
  return (["archiveName", "pastMark", "old"] as const).some((concept) => isJust(wordsOf(name), concept));
}

/** A domain may have any name. */
function markOfFolder(name: string): Mark | undefined {
  const folders = name
    .replace(/^domains\/[^/]+/, "")
    .split("/")
    .slice(0, -1);
  const found = folders.find((folder) => isArchiveName(folder) || (isPastStatus(folder) && !/[-_ ]/.test(folder)));
  if (found === undefined) return undefined;
  return isPastStatus(found) ? { status: statusIn(found) ?? "" } : ARCHIVED;
}

function ownMark({ name }: SourceFile, note: Note): Mark | undefined {
  const { fields, title, body, form } = note;
  // Whoever saves "Deprecated: the v1 client" means it to be told.
  const isSaved = fields.saved !== undefined || (form !== "page" && fields.id !== undefined);
  const inTitle = markIn(title, isSaved ? "loud ends" : "ends");
  if (inTitle || form !== "page") return inTitle;
  const stem = fileStem(name);
  const isNamedSo = isJust(wordsOf(stem), "archiveName") || isArchiveName(NAME_LABEL.exec(stem)?.[0] ?? "");
  if (!isSaved && !note.domain && isNamedSo) return ARCHIVED;
  const flag = FLAGS.find((key) => /^(?:true|yes|\d{4}-)/i.test(textOf(fields[key]) ?? ""));
  const lines = body.split("\n", 40);
  return flag ? { status: statusIn(flag) ?? flag } : bannerIn(lines, sectionsOf(lines), isSaved);
}

/** Above a page's first section: in a quote, or in the first paragraph that is no metadata. */
function bannerIn(lines: string[], sections: Section[], onlyQuoted = false): Mark | undefined {
  const top = sections.filter(({ level }, index) => index === 0 || (index === 1 && level === 1));
  const blocks = top.flatMap((section) => blocksOf(lines, section));
  const isQuote = ({ lines: [first = ""] }: Block): boolean => first.startsWith(">");
  const opening = blocks.find((block) => !["status", "date"].includes(labelIn(block.lines[0] ?? "")?.[0] ?? ""));
  const banners = blocks.filter((block) => !block.isBullet && (isQuote(block) || (block === opening && !onlyQuoted)));
  const texts = banners.flatMap((block) => block.lines.slice(0, 2)).filter((line) => !line.includes("~~"));
  return texts.map((line) => markIn(line, "opening")).find(Boolean);
}

/** Each from its heading, and with its subsections. */
function pastSections(lines: string[], sections: Section[]): (Span & { mark: Mark })[] {
  return sections.flatMap((section, index) => {
    if (section.level === 0) return [];
    const status =
      section.level > 1 ? textOf(openingFields(lines.slice(section.start, section.end)).status) : undefined;
    const isTitle = index === 1 && section.level === 1;
    const named = !isTitle && isArchiveName(section.heading.replace(AFTER_NAME, "")) ? ARCHIVED : undefined;
    const mark = markIn(section.heading, "ends") ?? named ?? (status ? markIn(status, "opening") : undefined);
    if (!mark) return [];
    let last = index;
    while ((sections[last + 1]?.level ?? 0) > section.level) last++;
    return { start: section.start - 1, end: (sections[last] as Section).end, mark };
  });
}

function pastLinesOf(page: string[], block: Block, depth = 1): Span[] {
  const { lines, start } = block;
  const isPastCell = (cell: string, column: number): boolean =>
    column === 0 && cell.startsWith("~~")
      ? markIn(cell, "whole") !== undefined
      : markIn(cell, "whole")?.status === "superseded";
  if (isTable(block))
    return lines.flatMap((row, at) =>
      at > 1 && cellsOf(row).some(isPastCell) ? { start: start + at, end: start + at + 1 } : [],
    );
  const isItem = block.isBullet || lines[0]?.startsWith("~~");
  const [first = ""] = lines;
  const isStruckAcrossLines = first.split("~~").length === 2;
  if (isItem && markIn(isStruckAcrossLines ? lines.join(" ") : first, "ends")) return [block];
  if (!block.isBullet || lines.length === 1 || depth === DEEPEST_ITEM) return [];
  const nested = blocksOf(page, { start: start + 1, end: block.end }).filter(({ isBullet }) => isBullet);
  return nested.flatMap((item) => pastLinesOf(page, item, depth + 1));
}

/** A page's text that still holds, and the rest. */
function partedByTime(body: string): NonNullable<Note["parted"]> {
  const lines = body.split("\n");
  const sections = sectionsOf(lines);
  const items = sections.flatMap((section) => blocksOf(lines, section)).flatMap((block) => pastLinesOf(lines, block));
  const isPast = lines.map(() => false);
  for (const { start, end } of [...pastSections(lines, sections), ...items]) isPast.fill(true, start, end);
  const textWith = (wanted: boolean): string =>
    lines
      .filter((_line, index) => isPast[index] === wanted)
      .join("\n")
      .trim();
  return { current: textWith(false), past: textWith(true) };
}

function pastNoteOf(file: SourceFile, page: Note, body: string): Note {
  const { kind, lines, date, authority, onRequest } = page;
  const found = { kind, lines, date, authority, onRequest, title: `${page.title}: what no longer holds`, body };
  return buildNote(file, { ...found, form: "fields", ...ARCHIVED });
}
