// The notes inside a file: its bullets, its runs of labelled lines, and its table rows. What is left stays a page.
import { DAY_MS } from "../../text/dates.ts";
import { textOf, type Fields } from "../../text/front-matter.ts";
import {
  blocksOf,
  isMergeMarker,
  opensCodeOrTable,
  withoutMarkup,
  type Block,
  type Section,
  type Span,
} from "../../text/markdown.ts";
import { clip } from "../../text/strings.ts";
import { isTable, rowsIn } from "../../text/tables.ts";
import { isJust } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import type { Note } from "../note.ts";
import { buildNote, TITLE_LENGTH } from "./build-note.ts";
import { endMarkId, readBullet } from "./bullet.ts";
import { fieldsIn, keyFor, labelIn } from "./fields.ts";
import { dayOfEntry, newestEntriesFirst } from "./log-order.ts";
import { QUOTED_LIST } from "./occasions.ts";
import { pageNote, type Outline } from "./page.ts";
import type { SourceFile } from "./source.ts";

/** What all entries of a section have in common. */
export type Traits = Partial<Note> & Pick<Note, "kind">;

/** Labels that make a run of sibling bullets one entry. The first two begin a new one. */
const RULE_LABEL = /^(?:id|rule|subject|status|applies_when|evidence|confidence|relation|since|history)$/;
const TELLING_COLUMNS = /^(?:status|date|since|expires|supersedes|superseded_by)$/;
/** A note shows what these say by itself, so its text leaves them out. */
const SHOWN_LABELS = /^(?:id|subject|status|relation|source|files|tags|superseded_by|updates|phase|kind)$/;
const DATE_LABELS = /^(?:since|date|saved|expires|invalidated|valid_from)$/;

const LONGEST_PIECE = 60;

/** The entries directly under a heading. A line that only explains the file, in a quote at its top, is none. */
export function entriesIn(file: SourceFile, outline: Outline, section: Section, traits: Traits): Note[] {
  const isEntry = (block: Block): boolean => {
    const text = block.lines.join(" ");
    const isFilled = RULE_LABEL.test(labelKeyOf(block) ?? "") || !isPlaceholder(text);
    return isFilled && !(section.level < 2 && text.startsWith(">")) && !isMergeMarker(text);
  };
  const blocks = blocksOf(outline.lines, section).flatMap(rowsApart).filter(isEntry);
  const common = { section: section.heading || undefined, ...traits };
  const entries = groupsOf(blocks).flatMap((group) => {
    const [first, last] = [group[0] as Block, group.at(-1) as Block];
    // An empty field belongs to its rule, but is no entry by itself. Under a heading that repeats it, "None" is meant.
    const isEmpty = ({ lines }: Block): boolean =>
      isPlaceholder(lines.join(" ")) && lines[0] !== `**Rule**: ${section.heading}`;
    if (group.every(isEmpty)) return [];
    // A heading over a single rule is its title.
    const titled = section.level > 2 && group.length === blocks.length ? section : undefined;
    if (isRule(group)) return ruleNote(file, group, titled, common, idBelow(outline.lines, last.end));
    if (isTable(first)) return tableNotes(file, outline, first, common);
    const { title, body, fields } = readBullet(first.lines);
    const isLong = title.length > TITLE_LENGTH || (!first.isBullet && opensCodeOrTable(first.lines[0] ?? ""));
    const text = isLong ? { title: clip(title, 120), body: first.lines.join("\n") } : { title, body };
    return buildNote(file, { ...text, fields, lines: [first.start + 1, last.end], form: "bullet", ...common });
  });
  return byStatedTime(entries, section);
}

/** An entry with no date of its own counts as newer than those above it, unless its words or its heading tell otherwise. */
function byStatedTime(entries: Note[], { heading }: Section): Note[] {
  const undated = entries.filter(({ order }) => order < DAY_MS);
  const orders = undated.map(({ order }) => order).reverse();
  const ranks = new Map(newestEntriesFirst(undated, ({ title }) => title, true).map((note, rank) => [note, rank]));
  return entries.map((note) => {
    const order = orders[ranks.get(note) ?? -1];
    if (order === undefined) return note;
    return { ...note, order: order + (Date.parse(dayOfEntry(note.title) ?? dayOfEntry(heading) ?? "") || 0) };
  });
}

/** Lines such as `P-1 | what | where` are entries though no bullet parts them. */
function rowsApart(block: Block): Block[] {
  if (block.isBullet || !block.lines.every((line) => /^[^|`]{1,40} \| /.test(line))) return [block];
  const { lines, start } = block;
  return lines.map((line, index) => ({ ...block, lines: [line], start: start + index, end: start + index + 1 }));
}

function tableNotes(file: SourceFile, outline: Outline, table: Block, traits: Traits): Note[] {
  return recordsIn(outline, table).map(({ fields: cells, line }) => {
    const told = Object.values(cells).filter((cell) => !isPlaceholder(String(cell)));
    const fields = Object.fromEntries(Object.entries(cells).filter(([key]) => TELLING_COLUMNS.test(key)));
    const title = told.join(" — ");
    return buildNote(file, { title, body: "", fields, lines: [line, line], form: "bullet", ...traits });
  });
}

function labelKeyOf(block: Block): string | undefined {
  return labelIn(block.lines[0] ?? "")?.[0];
}

function isRule(group: Block[]): boolean {
  return group.map(labelKeyOf).some((key) => key === "rule" || key === "id");
}

function groupsOf(blocks: Block[]): Block[][] {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const [key, open] = [labelKeyOf(block), groups.at(-1)];
    const isInRun = open !== undefined && RULE_LABEL.test(labelKeyOf(open[0] as Block) ?? "");
    const beginsAnother = (key === "id" || key === "rule") && open?.some((other) => labelKeyOf(other) === key);
    if (open && isInRun && !beginsAnother && (key !== undefined || block.lines[0]?.startsWith(">"))) open.push(block);
    else groups.push([block]);
  }
  return groups.flatMap((group) => (isRule(group) ? [group] : group.map((block) => [block])));
}

/** A merge that doubles a Rule line tears its entry in two, with no gap. The end mark names both pieces. */
function idBelow(lines: string[], from: number): string | undefined {
  const below = lines.slice(from, from + LONGEST_PIECE);
  const gap = below.findIndex((line, index) => !line.trim() && !below[index - 1]?.startsWith("#"));
  return below
    .slice(0, gap < 0 ? undefined : gap)
    .map(endMarkId)
    .find(Boolean);
}

function ruleNote(file: SourceFile, group: Block[], titled: Section | undefined, traits: Traits, id?: string): Note {
  const own = group.flatMap(({ lines }) => lines);
  const fields: Fields = { ...(id && { id }), ...fieldsIn(own) };
  const isQuote = (line: string): boolean => line.startsWith(">");
  const ruleBlock = group.find((block) => labelKeyOf(block) === "rule");
  const wrapped = ruleBlock?.lines.slice(1).filter((line) => !labelIn(line) && !isQuote(line)) ?? [];
  const rule = [textOf(fields.rule) ?? "", ...wrapped].join(" ").trim();
  const isHeadingOwn = titled && !rule.startsWith(titled.heading.replace(/…$/, ""));
  const title = isHeadingOwn ? titled.heading : rule || String(fields.id);

  const told = own.flatMap((line) => {
    const [key, value = ""] = labelIn(line) ?? [];
    if (key === "rule") return title === rule ? [] : [rule];
    const isShown = key && (SHOWN_LABELS.test(key) || DATE_LABELS.test(key) || isPlaceholder(value));
    const isSavedOccasion = key === "when" && QUOTED_LIST.test(value);
    if (isShown || isSavedOccasion || wrapped.includes(line)) return [];
    return [isQuote(line) ? line.replace(/^> ?/, "") : line];
  });
  const lines: Note["lines"] = [titled?.start ?? (group[0] as Block).start + 1, (group.at(-1) as Block).end];
  return buildNote(file, { title, body: told.join("\n").trim(), fields, lines, form: "fields", ...traits });
}

/** The rows of the tables under a heading, each by the keys of its header. */
export function recordsIn({ lines }: Outline, span: Span): { fields: Fields; line: number }[] {
  const [header, ...others] = rowsIn(lines, span);
  const keys = header?.cells.map((cell) => keyFor(cell.replaceAll("*", ""))) ?? [];
  return others
    .filter(({ cells: [first = ""] }) => !/^:?-+:?$/.test(first) && !isPlaceholder(first) && first !== header?.cells[0])
    .map(({ cells, line }) => ({ line, fields: Object.fromEntries(keys.map((key, n) => [key, cells[n] ?? ""])) }));
}

/** A heading over prose, or over the aspects of one thing, is that entry's title. Over a list it only groups. */
export function entriesUnder(file: SourceFile, outline: Outline, section: Section, traits: Traits): Note[] {
  const entries = entriesIn(file, outline, section, traits);
  const blocks = blocksOf(outline.lines, section);
  const aspects = blocks.map((block) => labelKeyOf(block) ?? "").filter((key) => isJust(key, "aspect"));
  const isList = blocks.some(({ isBullet, lines }) => isBullet || lines[0]?.startsWith("|"));
  const isOne = !isList || (aspects.length > 0 && new Set(aspects).size === aspects.length);
  if (!isOne || entries.length === 0 || entries.some(({ form }) => form === "fields")) return entries;

  const written = outline.lines.slice(section.start, section.end);
  const [own, id] = [written.filter((line) => !endMarkId(line)), written.map(endMarkId).find(Boolean)];
  const fields = { ...(id && { id }), ...fieldsIn(own) };
  const lines: Note["lines"] = [section.start, blocks.at(-1)?.end ?? section.end];
  const found = { title: withoutMarkup(section.heading), body: own.join("\n").trim(), fields, lines };
  return [buildNote(file, { ...found, form: "fields", ...traits })];
}

/** The page without these entries and sections, so that it never serves an entry that is past. */
export function restOf(file: SourceFile, outline: Outline, taken: (Note | Section)[], traits: Partial<Note>): Note {
  const lines = [...outline.lines];
  const spans = taken.map((part) => ("lines" in part ? part.lines : ([part.start, part.end] as const)));
  for (const [first, last] of spans) lines.fill("", first - 1, last);
  const page = pageNote(file, traits, { ...outline, lines });
  const unmarked = page.body.replace(/^ *<!-- end .*/gm, "");
  const body = unmarked.replace(/\n{3,}/g, "\n\n").trim();
  const hasText = body.split("\n").some((line) => !/^(?:[#>]|<!--|\|[ :|-]*$|---)/.test(line) && !isPlaceholder(line));
  return hasText ? { ...page, body } : { ...page, body, listing: true, slot: undefined };
}

/** Whether it is an item of a list or table, or has a form of its own. A paragraph beside such items explains them. */
export function isListItem({ lines }: Outline, note: Note): boolean {
  return note.form === "fields" || /^\s*(?:[-*+•|]|\d{1,3}[.)])(?!\*)/.test(lines[note.lines[0] - 1] ?? "");
}
