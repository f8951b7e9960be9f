// `sync`: fetch, make each private folder and its copy the same, push. If another machine pushed meanwhile, again.
import { chmodSync, cpSync, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CarryoverError, describeError, noting, UsageError } from "../store/errors.ts";
import { removePath } from "../store/held-files.ts";
import { withLock } from "../store/lock.ts";
import type { Machine } from "../store/machine.ts";
import { storeOfFolder } from "../store/other-projects.ts";
import { statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { addressOf, assertNoProjectRemote, shownAddress } from "./sync/address.ts";
import { PROJECT_AREAS, USER_AREAS } from "./sync/areas/areas.ts";
import { conversations } from "./sync/areas/conversations.ts";
import { exchange } from "./sync/exchange.ts";
import { LocalFolder } from "./sync/local-folder.ts";
import { Mirror, RemoteError } from "./sync/mirror.ts";
import { awaitingClone, clonesOf, followLatestOrigin, paired } from "./sync/projects.ts";
import { RemoteFolder } from "./sync/remote-folder.ts";
import { Remote } from "./sync/remote.ts";
import type { Report } from "./sync/report.ts";
import { readSyncState, updateSyncState } from "./sync/state.ts";

export interface SyncOptions {
  /** It is remembered, and so is `conversations`. */
  url?: string;
  conversations?: boolean;
  dryRun?: boolean;
  /** Someone is there to give git a password. */
  mayPrompt?: boolean;
}

export interface Synced extends Report {
  remote: string;
  conversations: boolean;
  /** Why a project could not be synced. The others were. */
  problems: string[];
  dryRun: boolean;
}

const MOST_PUSHES = 8;
const NO_REMOTE =
  "No remote is named yet. Make an empty private git repository, and give its address once: `carryover sync URL`.";

export function sync(store: Store, options: SyncOptions = {}): Synced {
  const { machine } = store;
  const state = readSyncState(machine);
  const address = options.url === undefined ? state.address : addressOf(options.url, store);
  if (!address) throw new UsageError(NO_REMOTE);
  const { frozen } = userStore(machine);
  if (frozen) throw new CarryoverError(frozen);
  const result: Synced = {
    remote: shownAddress(address),
    conversations: options.conversations ?? state.conversations,
    ...{ sent: [], received: [], conflicts: [], skipped: [], problems: [] },
    dryRun: options.dryRun ?? false,
  };
  const run = (folder: string): void => {
    const stores = clonesOf(store).map((clone) => clone.store);
    assertNoProjectRemote(address, store, stores);
    const mirror = new Mirror(folder, address, machine, options.mayPrompt ?? false);
    try {
      syncThrough(mirror, store, result, address);
    } finally {
      if (mirror.holdsErased) removePath(folder, { recursive: true, force: true });
    }
  };
  if (result.dryRun) withCopyOfMirror(machine, run);
  else withRecordedRun(store, result, address, run);
  return withoutRepeats(result);
}

function withCopyOfMirror(machine: Machine, run: (folder: string) => void): void {
  const [mirror, copy] = [homeFile(machine, "syncMirror"), mkdtempSync(join(tmpdir(), "carryover-"))];
  try {
    if (statOf(mirror) && !readSyncState(machine).isRunning) cpSync(mirror, copy, { recursive: true });
    run(copy);
  } finally {
    removePath(copy, { recursive: true, force: true });
  }
}

function withRecordedRun(store: Store, result: Synced, address: string, run: (folder: string) => void): void {
  const { machine } = store;
  const mirror = homeFile(machine, "syncMirror");
  const dropMirror = (): void => removePath(mirror, { recursive: true, force: true });
  mkdirSync(machine.carryoverHome, { recursive: true });
  chmodSync(machine.carryoverHome, 0o700);
  withLock(homeFile(machine, "syncLock"), store.lockWaitMs, () => {
    const [before, lastRun] = [readSyncState(machine), machine.now().toISOString()];
    // A git that was killed leaves its locks behind.
    if (before.isRunning || before.address !== address) dropMirror();
    updateSyncState(machine, { conversations: result.conversations, isRunning: true });
    try {
      run(mirror);
      const [error] = result.problems;
      updateSyncState(machine, { lastRun, isRunning: false, error, ...(!error && { lastSuccess: lastRun }) });
    } catch (error) {
      const isNamed = readSyncState(machine).address === address;
      if (!isNamed || !(error instanceof RemoteError)) dropMirror();
      updateSyncState(machine, { isRunning: false, ...(isNamed && { lastRun, error: describeError(error) }) });
      throw error;
    }
  });
}

function syncThrough(mirror: Mirror, store: Store, result: Synced, address: string): void {
  let remote = new Remote(mirror, result.remote);
  // An address that is mistyped or refused never takes the place of one that works.
  if (!result.dryRun) updateSyncState(store.machine, { address, lastRun: store.machine.now().toISOString() });
  for (let pushes = 1; ; pushes++) {
    Object.assign(result, { sent: [], skipped: [], problems: [] });
    exchangeAll(remote, store, result);
    const refusal = result.dryRun || remote.changes.size === 0 ? undefined : mirror.push(remote.branch, remote.changes);
    if (!refusal) return;
    const { commit } = remote.branch;
    remote = new Remote(mirror, result.remote);
    if (remote.branch.commit === commit || pushes === MOST_PUSHES) throw refusal;
  }
}

function exchangeAll(remote: Remote, here: Store, result: Synced): void {
  const { machine } = here;
  const watched = (store: Store): Store => ({ ...store, changes: { paths: new Set(), isDryRun: result.dryRun } });
  const clones = clonesOf(here);
  const { pairs, unclaimed } = paired(clones, remote);
  if (!result.dryRun) for (const [store, folder] of pairs) followLatestOrigin(store, remote, folder);
  for (const folder of unclaimed) {
    const store = awaitingClone(machine, remote, folder, result.dryRun);
    if (store) pairs.push([store, folder]);
  }

  const user = watched(userStore(machine));
  const told = clones.flatMap(({ store, isKnown }) => (isKnown && !store.frozen ? [watched(store)] : []));
  exchange(new LocalFolder(user, USER_AREAS, result), new RemoteFolder(remote, "user"), [...told, user]);

  const areas = PROJECT_AREAS.filter((area) => result.conversations || area !== conversations);
  // Of two clones on this machine, the first has not seen what the second brought.
  const behind = pairs.filter(([, folder], place) => pairs.findLastIndex(([, other]) => other === folder) > place);
  for (const [opened, folder] of [...pairs, ...(result.dryRun ? [] : behind)]) {
    const store = watched(opened);
    noting(result.problems, () => {
      if (store.frozen) throw new CarryoverError(store.frozen);
      exchange(new LocalFolder(store, areas, result, store.project.name), new RemoteFolder(remote, folder), [store]);
    });
  }
  remote.saveLists();
}

/** The user scope by itself, so that a sync from any folder makes no project of that. */
function userStore(machine: Machine): Store {
  const store = storeOfFolder(dirname(homeFile(machine, "userState")), "user", machine);
  return { ...store, paths: { ...store.paths, local: join(store.paths.state, "memory") } };
}

function withoutRepeats(result: Synced): Synced {
  const once = <T extends { project?: string; name: string }>(files: T[]): T[] => [
    ...new Map(files.map((file) => [`${file.project}/${file.name}`, file])).values(),
  ];
  return { ...result, sent: once(result.sent), received: once(result.received), skipped: once(result.skipped) };
}
