import { dayOf } from "../text/dates.ts";
import { loadConfig, type LoadedConfig } from "./config.ts";
import { EncodingError } from "./encoding.ts";
import { CarryoverError, isReadOnly } from "./errors.ts";
import { isCorgispecV4 } from "./foreign-tree.ts";
import { isHeld, withLock } from "./lock.ts";
import { expandHome, type Machine } from "./machine.ts";
import { ancestorsOf, assertInside, isInside, pathWithin, realPath, withSlashes } from "./paths.ts";
import { claimPrivateFolder } from "./private-folder.ts";
import { findProject, hasSettings, type Project } from "./project.ts";
import { readState, readText, statOf } from "./read-file.ts";
import { redactor, type Redact } from "./redact.ts";
import { FORMAT_VERSION, homeFile, privateFile } from "./state-files.ts";
import { rewrite, writeAtomic, type Change, type WriteOptions } from "./write-file.ts";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import picomatch from "picomatch";
import * as v from "valibot";

/** One project's memory, as this user has it on this machine. Opening it writes nothing. */
export interface Store extends LoadedConfig {
  machine: Machine;
  project: Project;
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
  /** How long a writer waits for another. */
  lockWaitMs: number;
}

/** This user's leave for hooks to write in the project, given by `init`. */
const CONSENT = v.object({ share: v.boolean() });

export type Consent = v.InferOutput<typeof CONSENT>;

export function openStore(folder: string, machine: Machine, lockWaitMs = 30_000): Store {
  const project = findProject(folder, machine);
  const loaded = loadConfig(machine, project.root);
  return {
    ...loaded,
    machine,
    project,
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
    lockWaitMs,
  };
}

/** Whether the user's `exclude` setting covers this folder or the project. */
export function isExcluded({ config, machine, project }: Store, folder: string): boolean {
  return config.exclude.some((entry) => {
    const pattern = entry.startsWith("*") ? entry : realPath(expandHome(entry, machine.home));
    const places = [realPath(folder), project.mainRoot];
    if (places.some((place) => isInside(pattern, place))) return true;
    if (!/[*?{[]/.test(pattern)) return false;
    const matches = picomatch(withSlashes(pattern), { dot: true });
    return places.flatMap(ancestorsOf).some((place) => matches(withSlashes(place)));
  });
}

/** Runs `work` as the project's only writer. It can be nested. */
export function withProjectLock<T>(store: Store, work: () => T): T {
  if (store.frozen) throw new CarryoverError(store.frozen);
  const lock = privateFile(store.project, "lock");
  if (isHeld(lock)) return work();
  let started = false;
  const start = (): T => {
    started = true;
    return work();
  };
  try {
    claimPrivateFolder(store.project, store.machine);
    return withLock(lock, store.lockWaitMs, start);
  } catch (error) {
    if (started || !isReadOnly(error)) throw error;
    // In a sandbox the home folder is read-only while the project can still be written.
    const folder = store.machine.env.TMPDIR ?? tmpdir();
    return withLock(join(folder, `carryover-${basename(store.project.privateDir)}.lock`), store.lockWaitMs, work);
  }
}

/** A dry run writes nothing, not even the lock. */
export function lockedUnlessDry<T>(store: Store, dryRun: boolean | undefined, work: () => T): T {
  return dryRun ? work() : withProjectLock(store, work);
}

/** The one way to write Markdown: confined, locked, redacted and atomic. True if a byte changed. */
export function updateFile(store: Store, path: string, change: Change, options?: WriteOptions): boolean {
  const { machine, project } = store;
  const write = (): boolean => rewrite(path, store.redact, change, options);
  assertOurs(store, path);
  return withProjectLock(store, () => {
    const isSharedByProjects = isInside(machine.carryoverHome, path) && !isInside(project.privateDir, path);
    return isSharedByProjects ? withUserLock(store, write) : write();
  });
}

/** Runs `work` as the only writer of the user scope. Take the project's lock first. */
export function withUserLock<T>(store: Store, work: () => T): T {
  return withLock(homeFile(store.machine, "userLock"), store.lockWaitMs, work);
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
