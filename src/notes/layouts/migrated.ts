// The folders in the user's home that `migrate` has copied, and that are therefore no longer read. This is kept
// apart from .carryover.json, which would turn the reader off for the whole team.
import { join } from "node:path";
import { readState } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { unique } from "../../store/text.ts";
import { writeState } from "../../store/write-file.ts";
import type { Source } from "./layout.ts";

type Place = Pick<Source, "root" | "scope">;

/** The user scope serves every project, so what was copied into it is read in none. */
function listFor({ machine, paths }: Store, { scope }: Place): string {
  return join(scope === "user" ? join(machine.carryoverHome, "user") : paths.state, "migrated.json");
}

function rootsIn(file: string): string[] {
  return readState<string[]>(file, Array.isArray) ?? [];
}

export function wasMigrated(store: Store, place: Place): boolean {
  return rootsIn(listFor(store, place)).includes(place.root);
}

export function markMigrated(store: Store, place: Place): void {
  const file = listFor(store, place);
  writeState(file, unique([...rootsIn(file), place.root]));
}
