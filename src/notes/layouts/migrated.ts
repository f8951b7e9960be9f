// The folders that `migrate` has copied, and that are therefore no longer read. A repository's own are listed in its
// .carryover.json, for the whole team. Those in the user's home are listed there, since a teammate has others.
import { join } from "node:path";
import { pathWithin } from "../../store/paths.ts";
import { readState } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { unique } from "../../store/text.ts";
import { writeState } from "../../store/write-file.ts";
import type { Source } from "./layout.ts";

type Place = Pick<Source, "root" | "scope">;

/** As in the `migrated` setting. Nothing for a folder of the user's. */
export function sharedNameOf({ project }: Store, { root, scope }: Place): string | undefined {
  return scope === "project" ? pathWithin(project.root, root) : undefined;
}

/** The user scope serves every project, so what was copied into it is read in none. */
function listFor({ machine, paths }: Store, { scope }: Place): string {
  return join(scope === "user" ? join(machine.carryoverHome, "user") : paths.state, "migrated.json");
}

function rootsIn(file: string): string[] {
  return readState<string[]>(file, Array.isArray) ?? [];
}

export function wasMigrated(store: Store, place: Place): boolean {
  const shared = sharedNameOf(store, place);
  return shared === undefined
    ? rootsIn(listFor(store, place)).includes(place.root)
    : store.config.migrated.includes(shared);
}

/** For a folder of the user's. */
export function markMigrated(store: Store, place: Place): void {
  const file = listFor(store, place);
  writeState(file, unique([...rootsIn(file), place.root]));
}
