// The folders that `migrate` has copied, and that are therefore no longer read. A repository's own are listed in its
// .carryover.json, for the whole team. Those in the user's home are listed there, since a teammate has others.
import * as v from "valibot";
import { pathWithin } from "../../store/paths.ts";
import { readState, soundItems } from "../../store/read-file.ts";
import { homeFile, privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { writeState } from "../../store/write-file.ts";
import { unique } from "../../text/strings.ts";
import type { Source } from "../read/source.ts";

type SourceFolder = Pick<Source, "root" | "scope">;

/** As in the `migrated` setting. Nothing for a folder of the user's. */
export function sharedNameOf({ project }: Store, { root, scope }: SourceFolder): string | undefined {
  return scope === "project" ? pathWithin(project.root, root) : undefined;
}

/** The user scope serves every project, so what was copied into it is read in none. */
function listFor({ machine, project }: Store, { scope }: SourceFolder): string {
  return scope === "user" ? homeFile(machine, "userMigrated") : privateFile(project, "migrated");
}

function rootsIn(file: string): string[] {
  return readState(file, soundItems(v.string())) ?? [];
}

export function wasMigrated(store: Store, place: SourceFolder): boolean {
  const shared = sharedNameOf(store, place);
  if (shared !== undefined) return store.config.migrated.includes(shared);
  return rootsIn(listFor(store, place)).includes(place.root);
}

/** For a folder of the user's. */
export function markMigrated(store: Store, place: SourceFolder): void {
  const file = listFor(store, place);
  writeState(file, unique([...rootsIn(file), place.root]));
}
