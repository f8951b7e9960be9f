// Writes and lifts the tombstones that catalogue/tombstones.ts reads.
import { join } from "node:path";
import { runGit } from "../../store/git.ts";
import { pathWithin } from "../../store/paths.ts";
import { removeFile, updateFile, type Store } from "../../store/store.ts";
import { entriesInBlob, tombstoneFolder, tombstoneName, tombstonesOf } from "../catalogue/tombstones.ts";
import type { Note } from "../note.ts";
import { listedPath } from "../read/unfiled.ts";
import { isTracked, listNameOf } from "./branch.ts";

const RANDOM_ID = /^[a-z](-[a-z\d]{6})$/;

/** How the name of a page ends that `save` wrote under this id. */
export function idEndingOf(id: string): string | undefined {
  return RANDOM_ID.exec(id)?.[1];
}

/** Whether its tombstone tells which links led to it. */
export function isNamedForId({ form, path, id, fields }: Note): boolean {
  const ending = form === "page" && fields.id !== undefined && idEndingOf(id);
  return Boolean(ending && path.endsWith(`${ending}.md`));
}

/** False if it needs none, as no merge can bring it back, or can have none. `paths` are the files that hold it. */
export function writeTombstone(store: Store, note: Note, paths: string[]): boolean {
  const list = listNameOf(store, listedPath(store, note));
  const isOfList = list !== undefined && note.form !== "page";
  if (note.layout !== "project" || !(isOfList || isNamedForId(note))) return false;
  if (!paths.some((path) => isTracked(store, path))) return false;
  const write = (name: string, text: string): true => {
    updateFile(store, join(tombstoneFolder(store), name), () => text);
    return true;
  };
  const committed = isOfList ? committedCopy(store, note, list) : undefined;
  if (committed && committed.entry.fields.id === undefined)
    return write(`${committed.blob}-${committed.entry.lines[0]}`, `${list}\n`);
  return note.fields.id !== undefined && write(tombstoneName(note.id), "");
}

function committedCopy(store: Store, note: Note, list: string): { blob: string; entry: Note } | undefined {
  const { root } = store.project;
  const args = ["rev-parse", "--verify", `HEAD:${pathWithin(root, listedPath(store, note))}`];
  const blob = runGit(root, args, store.machine.env)?.trim();
  const entry = blob ? entriesInBlob(store, list, blob).find(({ id }) => id === note.id) : undefined;
  return blob && entry ? { blob, entry } : undefined;
}

/** For a note that is shared again under its id. */
export function liftTombstone(store: Store, id: string): void {
  const path = tombstonesOf(store).get(id);
  if (path) removeFile(store, path);
}
