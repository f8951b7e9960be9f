// Changes or removes one note in its file, and leaves every other byte alone.
import { join } from "node:path";
import { CarryoverError } from "../../store/errors.ts";
import { pathWithin } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { readFile, removeFile, shownPath, updateFile, type Store } from "../../store/store.ts";
import { readPage } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";
import { LAYOUTS } from "../layouts/layouts.ts";
import type { Note } from "../note.ts";
import { listedPath } from "../read/unfiled.ts";
import { mayRepair } from "./branch.ts";
import { allCopiesOf, copiesIn, copiesToRevise, writeRevision, type Written } from "./copies.ts";
import type { Changes } from "./draft.ts";
import { withKeys } from "./set-keys.ts";
import { writeTombstone } from "./tombstone.ts";

export function isWritable(note: Note): boolean {
  return LAYOUTS.some(({ name, writable }) => name === note.layout && writable);
}

export function assertOwnLayout(store: Store, note: Note): void {
  if (isWritable(note)) return;
  const cause = `${shownPath(store, note.path)} belongs to another tool (${note.layout})`;
  throw new CarryoverError(`${cause}, and Carryover never writes there. Edit the file itself.`);
}

export function assertAmendable(store: Store, note: Note): void {
  if (!note.unclosed) return;
  const cause = `${shownPath(store, note.path)} is left alone, since its front matter is not closed`;
  throw new CarryoverError(`${cause}. Add the closing --- line.`);
}

export function amendNote(store: Store, note: Note, changes: Changes): void {
  assertAmendable(store, note);
  assertOwnLayout(store, note);
  if (note.form !== "page") return rewriteNote(store, note, ({ lines }) => withKeys(lines, note, changes));
  updateFile(store, note.path, (text) =>
    text === undefined || readPage(text).broken ? undefined : withKeys(text.split("\n"), note, changes).join("\n"),
  );
}

export function removeNote(store: Store, note: Note): void {
  assertOwnLayout(store, note);
  const holders = note.form === "page" ? [] : allCopiesOf(store, note).map(({ raw }) => raw.path);
  const hasTombstone = writeTombstone(store, note, unique([note.path, ...holders].filter(statOf)));
  if (note.form !== "page") {
    // Its tombstone hides the line that has to stay.
    const staying = (path: string): boolean => hasTombstone && !mayRepair(store, path);
    for (const path of unique(holders)) if (!staying(path)) dropFrom(store, note, path);
    return;
  }
  // A day of the journal would come back from its copy.
  const day = pathWithin(join(store.project.mainRoot, store.config.memoryDir, "journal"), note.path);
  const copies = day ? [join(privateFile(store.project, "journalCopy"), day)] : [];
  for (const path of [note.path, ...copies]) removeFile(store, path);
}

/** Takes a note out of the one file that it was read from, if it is still there. */
export function dropCopies(store: Store, note: Note): void {
  const isThere = copiesIn(store, note, readFile(store, note.path) ?? "").length > 0;
  if (isThere && note.form === "page") removeFile(store, note.path);
  else if (isThere) dropFrom(store, note, note.path);
}

function dropFrom(store: Store, note: Note, path: string): void {
  if (path === listedPath(store, note)) rewriteInPlace(store, { ...note, path }, () => []);
  else removeFile(store, path);
}

/** Edits each copy of a note, as a merge may have left two. Where its list is off limits, a revision is written. */
export function rewriteNote(store: Store, note: Note, edit: (written: Written) => string[]): void {
  const copies = copiesToRevise(store, note);
  if (copies.length === 0) rewriteInPlace(store, note, edit);
  for (const copy of copies) {
    const lines = edit(copy);
    if (lines.join("\n") !== copy.lines.join("\n")) writeRevision(store, copy, lines);
  }
}

/** From the last copy to the first. `finish` changes the whole file in the same write. */
export function rewriteInPlace(
  store: Store,
  note: Note,
  edit: (written: Written, index: number) => string[],
  finish = (text: string): string => text,
): void {
  updateFile(store, note.path, (text = "") => {
    const copies = copiesIn(store, note, text);
    if (copies.length === 0)
      throw new CarryoverError(`${note.id} is no longer in ${shownPath(store, note.path)}. Try again.`);

    const lines = text.split("\n");
    for (const [index, copy] of [...copies.entries()].reverse()) {
      const start = copy.raw.lines[0] - 1;
      const [end, edited] = [start + copy.lines.length, edit(copy, index)];
      // An entry that goes takes along one of the two blank lines that set it apart.
      const isSetApart = !lines[start - 1]?.trim() && lines[end] === "" && end < lines.length - 1;
      lines.splice(start, end - start + Number(edited.length === 0 && isSetApart), ...edited);
    }
    return finish(lines.join("\n"));
  });
}
