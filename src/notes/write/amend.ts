// Changes or removes one note in its file, and leaves every other byte alone.
import { join } from "node:path";
import { CarryoverError } from "../../store/errors.ts";
import { isInside, pathWithin } from "../../store/paths.ts";
import { privateFile } from "../../store/state-files.ts";
import { removeFile, shownPath, updateFile, type Store } from "../../store/store.ts";
import { readPage, withFields } from "../../text/front-matter.ts";
import { blocksOf, BULLET } from "../../text/markdown.ts";
import { notesIn, sourcesOf } from "../catalogue/files.ts";
import { LAYOUTS } from "../layouts/layouts.ts";
import type { Note } from "../note.ts";
import { bulletLine, readBullet, pastEndMark } from "../read/bullet.ts";
import { labelIn } from "../read/fields.ts";
import type { Changes } from "./draft.ts";
import { fieldLine } from "./project-notes.ts";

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
  if (note.form === "bullet") return editEntry(store, note, (lines) => amendBullet(lines, note, changes));
  if (note.form === "fields") return editEntry(store, note, (lines) => amendFields(lines, changes));
  updateFile(store, note.path, (text) =>
    text === undefined || readPage(text).broken ? undefined : withFields(text, changes),
  );
}

export function removeNote(store: Store, note: Note): void {
  assertOwnLayout(store, note);
  if (note.form !== "page") return editEntry(store, note, () => []);
  // A day of the journal would come back from its copy.
  const day = pathWithin(join(store.project.mainRoot, store.config.memoryDir, "journal"), note.path);
  const copies = day ? [join(privateFile(store.project, "journalCopy"), day)] : [];
  for (const path of [note.path, ...copies]) removeFile(store, path);
}

/** Edits each copy of an entry, as a merge may have left two. */
function editEntry(store: Store, note: Note, edit: (lines: string[]) => string[]): void {
  const sources = sourcesOf(store).filter((one) => one.layout.name === note.layout && isInside(one.root, note.path));
  const source = sources.find(({ only }) => !only) ?? sources[0];
  updateFile(store, note.path, (text = "") => {
    // The catalogue saw the file redacted, where an entry can have another title and other lines.
    const read = (version: string): Note[] => (source ? notesIn(source, note.path, version) : []);
    const [raw, seen] = [read(text), read(store.redact(text))];
    const shown = raw.length === seen.length ? seen : [];
    const copies = raw.filter(({ id }, index) => id === note.id || shown[index]?.id === note.id);
    if (copies.length === 0)
      throw new CarryoverError(`${note.id} is no longer in ${shownPath(store, note.path)}. Try again.`);

    const lines = text.split("\n");
    for (const [first, last] of copies.map((copy) => copy.lines).reverse()) {
      const edited = edit(lines.slice(first - 1, last));
      // An entry that goes takes its end mark along, and one of the two blank lines that set it apart.
      const end = pastEndMark(lines, last);
      const isSetApart = !lines[first - 2]?.trim() && lines[end] === "" && end < lines.length - 1;
      lines.splice(first - 1, (edited.length > 0 ? last : end + Number(isSetApart)) - first + 1, ...edited);
    }
    return lines.join("\n");
  });
}

function amendBullet(lines: string[], note: Note, changes: Changes): string[] {
  const [block] = blocksOf(lines, { start: 0, end: lines.length });
  const { titleLines } = readBullet(block?.lines ?? []);
  const { title, fields } = readBullet(block?.lines.slice(0, titleLines) ?? []);
  // Its id would otherwise follow from its text, which a later edit may change.
  const id = /^[\w-]+$/.test(note.id) ? note.id : undefined;
  const line = bulletLine(title, { ...(id && { id }), ...fields, ...changes });
  return [`${BULLET.exec(lines[0] ?? "")?.[0] ?? ""}${line}`, ...amendFields(lines.slice(titleLines), changes, false)];
}

function amendFields(lines: string[], changes: Changes, adds = true): string[] {
  const amended = [...lines];
  for (const [key, value] of Object.entries(changes)) {
    const at = amended.findIndex((line) => labelIn(line)?.[0] === key);
    const after = amended.findLastIndex((line) => labelIn(line));
    if (at >= 0) amended[at] = (/^\s*/.exec(amended[at] ?? "")?.[0] ?? "") + fieldLine(key, value);
    // A label put before the last one cannot part that from the lines that continue it.
    else if (adds) amended.splice(after < 0 ? amended.length : after, 0, fieldLine(key, value));
  }
  return amended;
}
