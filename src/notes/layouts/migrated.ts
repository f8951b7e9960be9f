// What `migrate` has copied. The copies in a repository are listed in its wiki, for the whole team, and private ones in
// the user's home.
import { join } from "node:path";
import * as v from "valibot";
import { shortHash } from "../../store/hash.ts";
import { pathWithin } from "../../store/paths.ts";
import { readState, soundItems } from "../../store/read-file.ts";
import { homeFile, privateFile } from "../../store/state-files.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { SCOPES, type Note, type Scope } from "../note.ts";
import { textVersionOf } from "../read/copies.ts";
import type { Source } from "../read/source.ts";

type SourceFolder = Pick<Source, "root" | "scope">;

const COPY = v.object({
  id: v.string(),
  /** The copy as it was written. Nothing if no note was written, as for one that the user had forgotten. */
  version: v.optional(v.string()),
  /** The notes that it stands for, as they were then. */
  originals: v.array(v.string()),
});
const MIGRATION = v.object({ layout: v.string(), folder: v.string(), copies: soundItems(COPY) });

export type Copy = v.InferOutput<typeof COPY>;
/** The copies in one scope of one folder, which is named as it is shown. */
export type Migration = v.InferOutput<typeof MIGRATION>;

export function migrationsFile({ machine, project, paths }: Store, scope: Scope): string {
  if (scope === "project") return join(paths.wiki, "meta", "migrated.json");
  return scope === "user" ? homeFile(machine, "userMigrations") : privateFile(project, "migrations");
}

export function migrationsOf(store: Store, scopes: readonly Scope[] = SCOPES): Migration[] {
  const kept = scopes.filter((scope) => scope !== "project" || store.initialised);
  return kept.flatMap((scope) => readState(migrationsFile(store, scope), soundItems(MIGRATION)) ?? []);
}

/** Changes when the note is edited, but not when an entry is only moved to another list. */
export function copyVersionOf(note: Note): string {
  return shortHash(JSON.stringify([note.id, textVersionOf(note), note.form === "page" && note.fields]), 8);
}

/** Changes also when its tool describes it anew in an index, or moves it to an archive. */
export function originalVersionOf(note: Note): string {
  return shortHash(JSON.stringify([copyVersionOf(note), note.description, note.slot]), 8);
}

/** As in the `migrated` setting. Nothing for a folder of the user's. */
export function sharedNameOf({ project }: Store, { root, scope }: SourceFolder): string | undefined {
  return scope === "project" ? pathWithin(project.root, root) : undefined;
}

/** 0.1.0 listed only the folder. Its copies cannot be told from what is new there, so the folder is not read. */
export function isClosed(store: Store, place: SourceFolder): boolean {
  const shared = sharedNameOf(store, place);
  const file =
    place.scope === "user" ? homeFile(store.machine, "userMigrated") : privateFile(store.project, "migrated");
  const isListed =
    shared === undefined
      ? readState(file, soundItems(v.string()))?.includes(place.root)
      : store.config.migrated.includes(shared);
  return Boolean(isListed) && !migrationsOf(store).some(({ folder }) => folder === shownPath(store, place.root));
}
