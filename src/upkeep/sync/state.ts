// This machine's settings for `sync`, and how its last run went.
import * as v from "valibot";
import type { Machine } from "../../store/machine.ts";
import { readState } from "../../store/read-file.ts";
import { homeFile, privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { writeAtomic } from "../../store/write-file.ts";
import { filesIn } from "../history-files.ts";
import { shownAddress } from "./address.ts";

const STATE = v.object({
  address: v.optional(v.string()),
  conversations: v.optional(v.boolean(), true),
  lastRun: v.optional(v.string()),
  lastSuccess: v.optional(v.string()),
  error: v.optional(v.string()),
  /** It stays set if the run is killed. */
  isRunning: v.optional(v.boolean()),
});

export type SyncState = v.InferOutput<typeof STATE>;

export interface SyncStatus {
  remote: string;
  conversations: boolean;
  lastRun: string;
  lastSuccess?: string;
  /** Why the last run failed, if it did. */
  error?: string;
  /** The versions that lost, of this project's notes and the user scope's. */
  keptAside: string[];
}

const UNFINISHED = "It was cut off, or is still running. `carryover sync` finishes it.";

export function readSyncState(machine: Machine): SyncState {
  return readState(homeFile(machine, "syncState"), STATE) ?? v.getDefaults(STATE);
}

export function updateSyncState(machine: Machine, changes: Partial<SyncState>): void {
  writeAtomic(homeFile(machine, "syncState"), JSON.stringify({ ...readSyncState(machine), ...changes }), {
    mode: 0o600,
  });
}

/** Nothing until a remote has been named. */
export function syncStatusOf({ machine, project }: Store): SyncStatus | undefined {
  const { address, conversations, lastRun, lastSuccess, error, isRunning } = readSyncState(machine);
  if (!address || !lastRun) return undefined;
  const folders = [privateFile(project, "importConflicts"), homeFile(machine, "userConflicts")];
  return {
    remote: shownAddress(address),
    conversations,
    lastRun,
    lastSuccess,
    error: isRunning ? UNFINISHED : error,
    keptAside: folders.flatMap((folder) => filesIn(folder, ".md")),
  };
}
