// How a note reads wherever it is shown: what it says, where it is from, and every reason to doubt it.
import { shownPath } from "../store/store.ts";
import {
  blocksOf,
  BULLET,
  sectionsOf,
  withoutMarkup,
  withoutOpeningMarks,
  type Block,
  type Section,
} from "../text/markdown.ts";
import { clip, code, comparable, oneLine } from "../text/strings.ts";
import { contains, isJust } from "../wording/phrases.ts";
import { isPlaceholder } from "../wording/placeholders.ts";
import type { Catalogue } from "./catalogue/catalogue.ts";
import { currentBody, type Note } from "./note.ts";
import { aspectOf } from "./read/aspects.ts";
import { PATTERN_KEY } from "./read/build-note.ts";
import { labelIn } from "./read/fields.ts";
import { truthOf, type Truth } from "./truth.ts";

const MOST_ANCHORS = 20;
const UNCONFIRMED = "unconfirmed";
export const UNCONFIRMED_MARK = `[${UNCONFIRMED}]`;
const TITLE_SHOWN = 160;
const METADATA = /^(?:date|status|phase)$/;

export function dateOf({ date, validFrom, updated }: Note): string | undefined {
  return validFrom ?? date ?? updated;
}

/** Such as `[verify: ...]`, `[conflict: ...]`, `[superseded ...]` and `[schema warn: ...]`. */
export function marksOf(catalogue: Catalogue, note: Note): string[] {
  const truth = truthOf(catalogue, note);
  const broken = brokenAnchorsOf(catalogue, note);
  const cited = (other: Note): string => `"${clip(other.title, 60)}" (${other.id}, ${dateOf(other) ?? "undated"})`;
  const rivals = truth.conflicts.slice(0, 3).map(cited);
  const hasTwoTexts = truth.conflicts.some(({ id }) => id === note.id);
  const cause = hasTwoTexts ? "a merge left two texts; this one " : "";
  const marks = [
    standingMark(note, truth),
    truth.isUnconfirmed && note.fields.doubted !== undefined && "the user may have taken it back since",
    truth.overruledBy && `overruled by ${truth.overruledBy.id}`,
    rivals.length > 0 && `conflict: ${cause}disagrees with ${rivals.join(" and ")}; ask the user which holds`,
    broken.length > 0 && `verify: ${clip(broken.join("; "), 240)}`,
  ];
  return [...marks.flatMap((mark) => (mark ? [`[${oneLine(mark)}]`] : [])), ...schemaMark(note)];
}

/** Why they no longer hold. */
export function brokenAnchorsOf(catalogue: Catalogue, { anchors, fields }: Note): string[] {
  // A pattern says when a page is due, and not that such files exist.
  if (fields[PATTERN_KEY]) return [];
  return anchors.slice(0, MOST_ANCHORS).flatMap((anchor) => catalogue.faultOf(anchor) || []);
}

export function schemaMark({ warnings }: Note): string[] {
  return warnings.length > 0 ? [`[schema warn: ${oneLine(warnings.join("; "))}]`] : [];
}

function standingMark(note: Note, { standing, status, isUnconfirmed, replacedBy }: Truth): string | undefined {
  if (isUnconfirmed) return UNCONFIRMED;
  if (standing === "background")
    return status === "upcoming" ? `not valid before ${note.validFrom}` : `${status}: not binding`;
  if (standing !== "past") return undefined;
  const [successor] = replacedBy;
  const since = status === "expired" ? note.expires : (note.invalidated ?? (successor && dateOf(successor)));
  return [status, since && /^\d/.test(since) && since, successor && `by ${successor.id}`].filter(Boolean).join(" ");
}

/** Its source and date, such as `user, 2026-02-20`. */
export function originOf(note: Note): string {
  const source = note.source && clip(withoutMarkup(note.source), 60);
  return [source, dateOf(note)].filter(Boolean).join(", ");
}

/** Its file as it is shown, in backticks. */
export function placeOf({ store }: Catalogue, note: Note): string {
  return code(oneLine(shownPath(store, note.path)));
}

/** What it says beyond its title, on one line. `whole` is false if that is not all of it. */
export function noteGist(note: Note, length: number): { text: string; whole: boolean } {
  if (!note.body && !note.description) return { text: "", whole: true };
  const lines = currentBody(note).slice(0, 20_000).split("\n");
  const sections = sectionsOf(lines);
  const isMetadata = (line: string): boolean => note.form === "page" && METADATA.test(labelIn(line)?.[0] ?? "");
  const told = ({ lines: own }: Block): string[] => {
    const text = oneLine(withoutMarkup(own.join(" ")));
    return own.every(isMetadata) || isPlaceholder(text) || comparable(text) === comparable(note.title) ? [] : [text];
  };
  const textsOf = (chosen: Section[]): string[] => chosen.flatMap((one) => blocksOf(lines, one)).flatMap(told);
  const main = sections.filter(({ heading }) => contains(heading, "mainHeading") || aspectOf(heading) === "remedy");
  const isOther = (section: Section): boolean =>
    !main.includes(section) && !(note.kind === "decision" && isJust(section.heading, "headingLabel"));
  const [opening, others] = [textsOf(main), textsOf(sections.filter(isOther))];
  const texts = opening.length > 0 ? opening : others;
  const isOpening = (description: string): boolean =>
    texts[0]?.startsWith(description.replace(BULLET, "").replace(/…$/, "")) === true;
  const described = note.description && !isOpening(note.description) ? [note.description] : [];
  const continued = (joined: string, text: string): string =>
    joined + (/^$|[.:!?。：]$/.test(joined) ? " " : "; ") + text;
  const all = [...described, ...texts].reduce(continued, "").trim();
  return { text: clip(all, length), whole: all.length <= length && (opening.length === 0 || others.length === 0) };
}

/** A note on one line, with up to `length` characters of what it says. `place` adds its file. */
export function noteLine(
  catalogue: Catalogue,
  note: Note,
  { length = 0, place = true, marks = marksOf(catalogue, note) } = {},
): string {
  const title = note.form === "page" ? note.title : withoutMarkup(note.title);
  const gist = length > 0 ? noteGist(note, length).text : "";
  const isRepeat = gist.startsWith(title.replace(/…$/, ""));
  const said = isRepeat ? gist : [title, gist].filter(Boolean).join(" — ");
  const origin = [originOf(note), place && placeOf(catalogue, note)].filter(Boolean).join("; ");
  return [withoutOpeningMarks(said), origin && `(${origin})`, ...marks].filter(Boolean).join(" ");
}

/** A note by its title and id, for a reader who can ask for the rest. */
export function titleLine(catalogue: Catalogue, note: Note): string {
  const title = clip(withoutOpeningMarks(note.form === "page" ? note.title : withoutMarkup(note.title)), TITLE_SHOWN);
  return [title, `(${note.id})`, ...marksOf(catalogue, note)].join(" ");
}

/** The fields that JSON output has for a note everywhere. */
export function noteJson(catalogue: Catalogue, note: Note): NoteJson {
  const { id, path, title, scope, kind } = note;
  const { status } = truthOf(catalogue, note);
  return { id, path, title, scope, kind, status, date: dateOf(note), marks: marksOf(catalogue, note) };
}

export interface NoteJson extends Pick<Note, "id" | "path" | "title" | "scope" | "kind" | "date"> {
  status: string;
  marks: string[];
}
