// In an agent's sandbox the home folder is read-only, and a hook may not see the same temporary folder. So what a
// command cannot finish waits in the work tree: each request in a folder of its own, which has git ignore it.
import { mkdirSync, rmdirSync, type Stats } from "node:fs";
import { basename, join } from "node:path";
import type * as v from "valibot";
import { quietly } from "./errors.ts";
import { randomId, shortHash } from "./hash.ts";
import { removePath, renamePath } from "./held-files.ts";
import { ancestorsOf, isInside } from "./paths.ts";
import { entryAt, namesIn, readState } from "./read-file.ts";
import type { Store } from "./store.ts";
import { writeAtomic } from "./write-file.ts";

const REQUEST = "request.json";
const DRAFT_PREFIX = ".draft-";
/** Where a file system keeps no time of birth, that of the last change stands for it, which is a little later. */
const BIRTH_SLACK_MS = 10_000;
const ABANDONED_MS = 60_000;

/** Two home folders that share a work tree have one each. */
export function inboxIn({ machine }: Store, folder: string): string {
  return join(folder, `.carryover-inbox-${shortHash(machine.carryoverHome, 6)}`);
}

/** The project's top first. A sandbox that began in a subfolder can write only there. */
function inboxesOf(store: Store): string[] {
  const { root } = store.project;
  const below = ancestorsOf(store.folder).filter((folder) => folder !== root && isInside(root, folder));
  return [root, ...below.reverse()].map((folder) => inboxIn(store, folder));
}

/** The request's folder, which also holds `files`; nothing if the work tree cannot be written either. */
export function leaveRequest(store: Store, request: object, files: Record<string, string> = {}): string | undefined {
  for (const inbox of inboxesOf(store)) {
    const folder = quietly(() => leaveIn(inbox, { ...files, [REQUEST]: JSON.stringify(request) }));
    if (folder) return folder;
  }
  return undefined;
}

function leaveIn(inbox: string, files: Record<string, string>): string | undefined {
  if (entryAt(inbox)?.isDirectory() === false) return undefined;
  const draft = join(inbox, DRAFT_PREFIX + randomId(10));
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  try {
    writeAtomic(join(draft, ".gitignore"), "*\n");
    for (const [name, text] of Object.entries(files)) writeAtomic(join(draft, name), text, { mode: 0o600 });
    const stats = entryAt(join(draft, REQUEST));
    if (!stats || !isOwn(stats)) return undefined;
    const folder = join(inbox, `${Math.round(createdAt(stats))}-${stats.ino}`);
    renamePath(draft, folder);
    return folder;
  } finally {
    removePath(draft, { recursive: true, force: true });
  }
}

function createdAt({ birthtimeMs, ctimeMs }: Stats): number {
  return birthtimeMs || ctimeMs;
}

function isOwn({ uid }: Stats): boolean {
  return uid === (process.getuid?.() ?? uid);
}

/**
 * Whether this user made the request here. Its folder is named for the inode and the birth of its file, which no one
 * can foresee for a file that comes with a clone, an archive or a copy.
 */
export function isOwnRequest(folder: string): boolean {
  const [born, inode] = basename(folder).split("-").map(Number);
  const [own, request] = [entryAt(folder), entryAt(join(folder, REQUEST))];
  if (!own?.isDirectory() || !request?.isFile() || !isOwn(own) || !isOwn(request)) return false;
  return request.ino === inode && Math.abs(createdAt(request) - (born ?? 0)) < BIRTH_SLACK_MS;
}

export function isInInbox(store: Store, path: string): boolean {
  return inboxesOf(store).some((inbox) => isInside(inbox, path));
}

/** The folders of this user's requests, the oldest first. */
export function requestFolders(store: Store): string[] {
  const inboxes = inboxesOf(store).filter((inbox) => entryAt(inbox)?.isDirectory());
  return inboxes
    .flatMap((inbox) => quietly(() => namesIn(inbox).map((name) => join(inbox, name))) ?? [])
    .filter(isOwnRequest);
}

export function readRequest<T>(folder: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  return readState(join(folder, REQUEST), schema);
}

function isAbandoned(draft: string): boolean {
  const stats = entryAt(draft);
  return stats !== undefined && stats.isDirectory() && isOwn(stats) && Date.now() - stats.mtimeMs > ABANDONED_MS;
}

/** The last one takes its inbox along, with what killed writers left there. */
export function removeRequest(folder: string): void {
  const inbox = join(folder, "..");
  const drafts = namesIn(inbox).flatMap((name) => (name.startsWith(DRAFT_PREFIX) ? join(inbox, name) : []));
  for (const path of [folder, ...drafts.filter(isAbandoned)]) {
    // Its .gitignore goes last.
    for (const name of namesIn(path).reverse()) removePath(join(path, name), { recursive: true, force: true });
    removePath(path, { recursive: true, force: true });
  }
  quietly(() => rmdirSync(inbox));
}
