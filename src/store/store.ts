import { dayOf } from "../text/dates.ts";
import { loadConfig, type LoadedConfig } from "./config.ts";
import { EncodingError } from "./encoding.ts";
import { quietly, CarryoverError, isReadOnly } from "./errors.ts";
import { exclusionTest } from "./exclusions.ts";
import { isCorgispecV4 } from "./foreign-tree.ts";
import { removePath } from "./held-files.ts";
import { isHeld, withLock } from "./lock.ts";
import type { Machine } from "./machine.ts";
import { assertInside, isInside, pathWithin, realPath } from "./paths.ts";
import { claimPrivateFolder } from "./private-folder.ts";
import { findProject, hasSettings, type Project } from "./project.ts";
import { readBytes, readState, readText, statOf } from "./read-file.ts";
import { redactor, type Redact } from "./redact.ts";
import { homeFile, FORMAT_VERSION, privateFile } from "./state-files.ts";
import { strandedNotices } from "./stranded.ts";
import { changedBytes, rewrite, writeAtomic, type Change, type WriteOptions } from "./write-file.ts";
import { join, resolve } from "node:path";
import * as v from "valibot";

/** One project's memory, as this user has it on this machine. Opening it writes nothing. */
export interface Store extends LoadedConfig {
  machine: Machine;
  project: Project;
  /** Where the command or the session is. A real path. */
  folder: string;
  redact: Redact;
  today: string;
  /** Whether this worktree has a .carryover.json, from anyone's init. One written by hand claims no other tool's tree. */
  initialised: boolean;
  paths: {
    memory: string;
    wiki: string;
    /** The scope "local". */
    local: string;
    /** The scope "user". */
    user: string;
    skills: string;
    state: string;
  };
  /** Someone waits for a hook, so it leaves for later what it cannot do at once. */
  isHook: boolean;
  /** How long a writer waits for another. */
  lockWaitMs: number;
  /** The processor time for reading a transcript, and again for those of its subagents together. */
  readingMs: number;
  /** Hears how far the catalogue has got with much that is new, such as 2500 of 50000 "files read". */
  progress?: (done: number, total: number, what: string) => void;
  /** The user has asked for the shared lists to be written, whatever the branch. */
  foldsAnywhere?: boolean;
  /** For work that tells which files it changes. In a dry run they are only noted. */
  changes?: { paths: Set<string>; isDryRun: boolean };
}

const TIME_LIMITS = {
  hook: { lockWaitMs: 1000, readingMs: 3000 },
  command: { lockWaitMs: 30_000, readingMs: 18_000 },
};

/** This user's leave for hooks to write in the project, given by `init`. */
const CONSENT = v.object({ share: v.boolean() });

export type Consent = v.InferOutput<typeof CONSENT>;

export function openStore(folder: string, machine: Machine, isHook = false): Store {
  return { ...storeOf(findProject(folder, machine), machine, isHook), folder: realPath(folder) };
}

export function storeOf(project: Project, machine: Machine, isHook = false): Store {
  const loaded = loadConfig(machine, project.root);
  const isNew = !statOf(privateFile(project, "sessionCount"));
  return {
    ...loaded,
    problems: [...loaded.problems, ...(isNew ? strandedNotices(project, machine) : [])],
    machine,
    project,
    folder: project.root,
    redact: redactor(loaded.config.redact),
    today: dayOf(machine.now()),
    initialised: hasSettings(project.root) && (loaded.namesFolders || !isCorgispecV4(project.root, loaded.config)),
    paths: {
      memory: join(project.root, loaded.config.memoryDir),
      wiki: join(project.root, loaded.config.wikiDir),
      local: privateFile(project, "notes"),
      user: homeFile(machine, "userNotes"),
      skills: privateFile(project, "skills"),
      state: join(project.privateDir, "state"),
    },
    isHook,
    ...TIME_LIMITS[isHook ? "hook" : "command"],
  };
}

/** Whether the user's `exclude` setting covers this folder or the project. */
export function isExcluded({ config, machine, project }: Store, folder: string): boolean {
  return [folder, project.mainRoot].some(exclusionTest(config.exclude, machine));
}

/**
 * Runs `work` as the project's only writer. It can be nested. One lock is in the private folder, which all worktrees
 * share. The other is in the work tree, which is all that a sandbox or a container with its own home folder shares;
 * hooks write no notes there, and do without it.
 */
export function withProjectLock<T>(store: Store, work: () => T): T {
  if (store.isHook || isHeld(privateFile(store.project, "lock"))) return withPrivateLock(store, work);
  if (isHeld(store.project.root)) return work();
  const inHome = (then: () => T): T => lockHome(store, then);
  return afterTreeLock(store, () => unlessReadOnly(inHome, work, () => lockTree(store, work)));
}

/** For work that needs the private folder. Where that is read-only, it fails before anything is written. */
export function withPrivateLock<T>(store: Store, work: () => T): T {
  return afterTreeLock(store, () => lockHome(store, work));
}

/** Commands queue there, so that a hook meets at most one of them. It is never taken second, or two could block each other. */
function afterTreeLock<T>(store: Store, work: () => T): T {
  if (store.frozen) throw new CarryoverError(store.frozen);
  if (store.isHook || !store.initialised || isHeld(privateFile(store.project, "lock"))) return work();
  return unlessReadOnly((then) => lockTree(store, then), work, work);
}

function lockTree<T>({ project, lockWaitMs }: Store, work: () => T): T {
  return withLock(project.root, lockWaitMs, work, { queues: true, amongOtherFiles: true });
}

function lockHome<T>({ project, machine, lockWaitMs, isHook }: Store, work: () => T): T {
  const lock = privateFile(project, "lock");
  if (!isHeld(lock)) claimPrivateFolder(project, machine);
  const result = withLock(lock, lockWaitMs, work, { queues: !isHook });
  // The command may have saved a note, which the launcher would not know of before the next prompt.
  if (!isHook) quietly(() => removePath(homeFile(machine, "cueLists"), { recursive: true, force: true }));
  return result;
}

/** Where a lock cannot be written, nothing that it guards can be. */
function unlessReadOnly<T>(locked: (work: () => T) => T, work: () => T, instead: () => T): T {
  let started = false;
  try {
    return locked(() => {
      started = true;
      return work();
    });
  } catch (error) {
    if (started || !isReadOnly(error)) throw error;
    return instead();
  }
}

/** A dry run writes nothing, not even the lock. */
export function lockedUnlessDry<T>(store: Store, dryRun: boolean | undefined, work: () => T): T {
  return dryRun ? work() : withProjectLock(store, work);
}

/** The one way to write Markdown: confined, locked, redacted and atomic. True if a byte changed. */
export function updateFile(store: Store, path: string, change: Change, options?: WriteOptions): boolean {
  const { machine, project, changes } = store;
  const write = (): boolean => rewrite(path, store.redact, change, options);
  assertOurs(store, path);
  const isSharedByProjects = isInside(machine.carryoverHome, path) && !isInside(project.privateDir, path);
  const isChanged = changes?.isDryRun
    ? changedBytes(path, readBytes(path), store.redact, change) !== undefined
    : withProjectLock(store, () => (isSharedByProjects ? withUserLock(store, write) : write()));
  if (isChanged) changes?.paths.add(path);
  return isChanged;
}

/** For a change to a file that is not made by `updateFile`. */
export function changing(store: Store, path: string, write: () => void): void {
  if (!store.changes?.isDryRun) withProjectLock(store, write);
  store.changes?.paths.add(path);
}

/** A file, or a folder with all in it. */
export function removeFile(store: Store, path: string): void {
  if (!statOf(path)) return;
  assertOurs(store, path);
  changing(store, path, () => removePath(path, { recursive: true, force: true }));
}

/** Runs `work` as the only writer of the user scope. Take the project's lock first. */
export function withUserLock<T>(store: Store, work: () => T): T {
  return withLock(homeFile(store.machine, "userLock"), store.lockWaitMs, work, { queues: !store.isHook });
}

/** Reads a file of the project or the user's memory, but not through a link that leads out. */
export function readFile(store: Store, path: string, fatal?: boolean): string | undefined {
  if (!statOf(path)) return undefined;
  assertOurs(store, path);
  return readText(path, undefined, fatal);
}

/** For work on several files, which is better refused than left half done. */
export function assertDecodable(store: Store, paths: string[]): void {
  for (const path of paths) {
    try {
      readFile(store, path);
    } catch (error) {
      if (error instanceof EncodingError) throw error;
    }
  }
}

export function assertOurs({ machine, project }: Store, path: string): void {
  if (isInside(machine.carryoverHome, resolve(path))) return;
  assertInside(isInside(project.root, path) ? project.root : project.mainRoot, path);
}

/** A path as it is shown: from the project's top, else from `~`. */
export function shownPath({ machine, project }: Store, path: string): string {
  const fromTop = pathWithin(project.root, path);
  if (fromTop !== undefined) return fromTop;
  const fromHome = pathWithin(machine.home, path);
  return fromHome === undefined ? path : `~/${fromHome}`;
}

// The git folder is the one place that no clone or pull carries.
function consentFile({ checkout, privateDir }: Project): string {
  return checkout ? join(checkout.commonDir, "carryover.json") : privateFile({ privateDir }, "consent");
}

export function readConsent({ project }: Store): Consent | undefined {
  // The second place serves a folder that was put under git after init.
  return readState(consentFile(project), CONSENT) ?? readState(privateFile(project, "consent"), CONSENT);
}

export function writeConsent(store: Store, { share }: Consent): void {
  const text = `${JSON.stringify({ version: FORMAT_VERSION, share })}\n`;
  withProjectLock(store, () => writeAtomic(consentFile(store.project), text));
}
