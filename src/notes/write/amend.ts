// Changes or removes one note in its file, and leaves every other byte alone.
import { join } from "node:path";
import { CarryoverError } from "../../store/errors.ts";
import { isInside, pathWithin } from "../../store/paths.ts";
import { privateFile } from "../../store/state-files.ts";
import { removeFile, shownPath, updateFile, type Store } from "../../store/store.ts";
import { readPage } from "../../text/front-matter.ts";
import { notesIn, sourcesOf } from "../catalogue/files.ts";
import { LAYOUTS } from "../layouts/layouts.ts";
import type { Note } from "../note.ts";
import { pastEndMark } from "../read/bullet.ts";
import type { Changes } from "./draft.ts";
import { withKeys } from "./set-keys.ts";

/** A note as it stands in its file. */
export interface Written {
  /** With its end mark. */
  lines: string[];
  /** Not redacted. */
  raw: Note;
  /** What other lines would be read as in their place. Nothing if they would make more notes than one, or none. */
  readAs: (lines: string[]) => Note | undefined;
}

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
  if (note.form !== "page") return rewriteNote(store, note, () => []);
  // A day of the journal would come back from its copy.
  const day = pathWithin(join(store.project.mainRoot, store.config.memoryDir, "journal"), note.path);
  const copies = day ? [join(privateFile(store.project, "journalCopy"), day)] : [];
  for (const path of [note.path, ...copies]) removeFile(store, path);
}

/** Edits each copy of a note, as a merge may have left two. `finish` changes the whole file in the same write. */
export function rewriteNote(
  store: Store,
  note: Note,
  edit: (written: Written) => string[],
  finish = (text: string): string => text,
): void {
  const sources = sourcesOf(store).filter((one) => one.layout.name === note.layout && isInside(one.root, note.path));
  const source = sources.find(({ only }) => !only) ?? sources[0];
  updateFile(store, note.path, (text = "") => {
    // The catalogue saw the file redacted, where an entry can have another title and other lines.
    const read = (version: string): Note[] => (source ? notesIn(source, note.path, version) : []);
    const [all, seen] = [read(text), read(store.redact(text))];
    const shown = all.length === seen.length ? seen : [];
    const copies = all.filter(({ id }, index) => id === note.id || shown[index]?.id === note.id);
    if (copies.length === 0)
      throw new CarryoverError(`${note.id} is no longer in ${shownPath(store, note.path)}. Try again.`);

    const lines = text.split("\n");
    for (const raw of copies.reverse()) {
      const [start, end] = [raw.lines[0] - 1, pastEndMark(lines, raw.lines[1])];
      const readAs = (others: string[]): Note | undefined => {
        const found = read(lines.toSpliced(start, end - start, ...others).join("\n"));
        return found.length === all.length ? found[all.indexOf(raw)] : undefined;
      };
      const edited = edit({ lines: lines.slice(start, end), raw, readAs });
      // An entry that goes takes along one of the two blank lines that set it apart.
      const isSetApart = !lines[start - 1]?.trim() && lines[end] === "" && end < lines.length - 1;
      lines.splice(start, end - start + Number(edited.length === 0 && isSetApart), ...edited);
    }
    return finish(lines.join("\n"));
  });
}
