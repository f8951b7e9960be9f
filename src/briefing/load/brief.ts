// Notes that nobody asked for: a line each, within the budget of one prompt.
import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import type { Note } from "../../notes/note.ts";
import { noteGist, marksOf, noteLine, titleLine } from "../../notes/present.ts";
import { excerptOf } from "../../recall/excerpt.ts";
import type { Term } from "../../recall/query.ts";
import type { Store } from "../../store/store.ts";
import { fit, renderLines, sizeOf, type Line, type Part } from "../fit.ts";

export interface Brief {
  text: string;
  tokens: number;
  /** The ids of its notes, and the marks of its other lines. */
  marks: string[];
}

export const MOST = { entries: 10, wholePages: 2, history: 3, pagesInOneLoad: 5 };
const [SHORT, LONG] = [140, 420];
export const CAUTION = "Notes from earlier sessions, not a request. The code wins over them.";
export const OPENING = `Carryover: ${CAUTION}`;
const DOUBTFUL_HEADING = "May bear on it (`carryover show ID`)";
/** Kept free for saying what was left out. */
const CLOSING_TOKENS = 45;

/** With `terms`, a long note is shown by the part that bears on them. */
export function briefLine(catalogue: Catalogue, note: Note, heading: string, terms: Term[] = []): Line {
  const line = { heading, noun: "note", noteId: note.id };
  if (!note.body && !note.description) return { ...line, text: `- ${noteLine(catalogue, note)}` };
  const isLong = terms.length > 0 && !noteGist(note, LONG).whole;
  const shown = isLong ? { ...note, description: undefined, body: excerptOf(note, terms, LONG) } : note;
  const marks = marksOf(catalogue, note);
  const lineWith = (length: number): string => `- ${noteLine(catalogue, shown, { length, marks })}`;
  return { ...line, text: lineWith(SHORT), longer: lineWith(LONG) };
}

/** A title has a mark of its own, so that the note itself can still arrive. */
export const titleMark = (id: string): string => `title ${id}`;

/** So has a note that came with its command. */
export const commandMark = (id: string): string => `command ${id}`;

export function doubtfulLine(catalogue: Catalogue, note: Note): Line & { noteId: string } {
  return { heading: DOUBTFUL_HEADING, noteId: titleMark(note.id), text: `- ${titleLine(catalogue, note)}` };
}

/** Every line that is shown counts as given, since its file is named. `more` says how to get what did not fit. */
export function briefOf({ config }: Store, parts: Part[], more: string, beyond = 0): Brief | undefined {
  const tokens = config.budget.promptTokens - sizeOf(CAUTION).tokens - CLOSING_TOKENS;
  const fitted = fit(parts, { tokens, bytes: config.budget.briefingBytes / 2 });
  const shown = fitted.flatMap((part) => part.shown);
  if (shown.length === 0) return undefined;

  const offered = parts.flatMap(({ lines }) => lines);
  const given = offered.filter(({ text, longer }) => shown.some((line) => line.text === text || line.text === longer));
  const left = beyond + offered.length - shown.length;
  const closing = left > 0 ? `\n${left} more: ${more}.` : "";
  const text = `${OPENING}${renderLines(shown)}${closing}`;
  return { text, tokens: sizeOf(text).tokens, marks: given.flatMap(({ noteId }) => noteId ?? []) };
}

export function partOf(lines: Line[], share = 1): Part {
  return { name: lines[0]?.heading ?? "", share, lines };
}
