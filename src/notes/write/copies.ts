// The copies of a note as they stand in the files, for those who write them.
import { isInside } from "../../store/paths.ts";
import { readFile, removeFile, type Store } from "../../store/store.ts";
import { headingIn, sectionsOf } from "../../text/markdown.ts";
import { notesIn, sourcesOf } from "../catalogue/files.ts";
import type { Note } from "../note.ts";
import { pastEndMark } from "../read/bullet.ts";
import { countingCopies } from "../read/copies.ts";
import { listedPath } from "../read/unfiled.ts";
import { isOffLimits, isTracked, listNameOf } from "./branch.ts";
import { unfiledPathsOf, writeUnfiled } from "./unfiled.ts";

export interface Written {
  /** With its end mark. */
  lines: string[];
  /** Not redacted. */
  raw: Note;
  /** As the catalogue has it. */
  seen: Note;
  /** The whole file. */
  text: string;
  /** What other lines would be read as in their place. Nothing if they would make more notes than one, or none. */
  readAs: (lines: string[]) => Note | undefined;
}

export function copiesIn(store: Store, { id, layout, path }: Note, text: string): Written[] {
  const sources = sourcesOf(store).filter((one) => one.layout.name === layout && isInside(one.root, path));
  const source = sources.find(({ only }) => !only) ?? sources[0];
  const read = (version: string): Note[] => (source ? notesIn(source, path, version) : []);
  // The catalogue saw the file redacted, where an entry can have another title and other lines.
  const [all, redacted] = [read(text), read(store.redact(text))];
  const lines = text.split("\n");
  return all.flatMap((raw, index) => {
    const seen = (all.length === redacted.length && redacted[index]) || raw;
    if (raw.id !== id && seen.id !== id) return [];
    const [start, end] = [raw.lines[0] - 1, pastEndMark(lines, raw.lines[1])];
    const readAs = (others: string[]): Note | undefined => {
      const found = read(lines.toSpliced(start, end - start, ...others).join("\n"));
      return found.length === all.length ? found[index] : undefined;
    };
    return { lines: lines.slice(start, end), raw, seen, text, readAs };
  });
}

/** Those of an entry of the project: in its list, and unfiled. */
export function allCopiesOf(store: Store, note: Note): Written[] {
  const paths = new Set([listedPath(store, note), note.path, ...unfiledPathsOf(store, note.id)]);
  return [...paths].flatMap((path) => copiesIn(store, { ...note, path }, readFile(store, path) ?? ""));
}

/** The copies that count, if a change to them must be a file of its own. A row cannot be read without its table. */
export function copiesToRevise(store: Store, note: Note): Written[] {
  if (note.form === "page" || !(note.unfiled || isOffLimits(store, note.path))) return [];
  const counting = countingAmong(allCopiesOf(store, note));
  return counting.some(({ lines }) => lines[0]?.trimStart().startsWith("|")) ? [] : counting;
}

export function countingAmong(copies: Written[]): Written[] {
  const counting = countingCopies(copies.map(({ seen }) => seen));
  return counting.flatMap((note) => copies.filter(({ seen }) => seen === note));
}

/** Puts `lines` in the place of `copy`, and of its `rivals`. */
export function writeRevision(store: Store, copy: Written, lines: string[], rivals: Written[] = []): void {
  const { seen } = copy;
  const replaced = [seen, ...rivals.map((rival) => rival.seen)];
  const list = listNameOf(store, listedPath(store, seen)) ?? "";
  const [headings, saved] = [headingsAbove(copy), store.machine.now().toISOString()];
  const isNewDomain = /^new_domain:/m.test(copy.text);
  writeUnfiled(store, { id: seen.id, list, headings, lines, saved, replaced, isNewDomain });
  for (const { path, unfiled } of replaced) if (unfiled && !isTracked(store, path)) removeFile(store, path);
}

function headingsAbove({ text, raw, lines }: Written): string[] {
  let level = headingIn(lines[0] ?? "")?.level ?? Infinity;
  const above = sectionsOf(text.split("\n")).filter(({ start }) => start < raw.lines[0]);
  const headings: string[] = [];
  for (const section of above.reverse()) {
    if (section.level >= level || section.level === 0) continue;
    level = section.level;
    headings.unshift(`${"#".repeat(level)} ${section.heading}`);
  }
  return headings;
}
