// A lock among all processes that share a folder, in any container and on any machine.
import { closeSync, fstatSync, mkdirSync, openSync, readdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { CarryoverError, quietly } from "./errors.ts";
import { removePath, renamePath, whenReleased } from "./held-files.ts";
import { pause } from "./pause.ts";
import { isElsewhere, isRunning } from "./processes.ts";
import { entryAt, readUtf8 } from "./read-file.ts";
import { heldTickets, processOf, renewTickets, temporaryOf, writerName } from "./tickets.ts";

export class LockBusyError extends CarryoverError {
  /** `isStuck` if its owner lives and has long done nothing, as when it was suspended. */
  constructor(
    message: string,
    readonly isStuck: boolean,
  ) {
    super(message);
  }
}

export interface LockOptions {
  /** The wait begins again with each new owner, so a queue of any length is waited out. */
  queues?: boolean;
  /** The folder is the user's. Tickets have names that `init` has git ignore, and all else is left alone. */
  amongOtherFiles?: boolean;
}

interface Lock {
  folder: string;
  /** What stands around a writer's name in its ticket's. */
  prefix: string;
  suffix: string;
  /** The time by the clock that dates the folder's files, which may be another machine's. */
  now: () => number;
}

/** An owner that is elsewhere counts as dead once its ticket has not changed for this long. */
export const LEASE_MS = 8000;
/** Windows soon gives a dead process's id to another, and does not tell when a process started. */
const WINDOWS_LEASE_MS = 10 * 60_000;
const PAUSE_MS = { first: 15, longest: 150 };
const BROKEN = "broken-";

let totalLeftMs = Infinity;

/**
 * Runs `work` alone among all processes that lock this folder. Each puts a ticket there, a file with its name, and owns
 * the lock if it then finds no other living one. Breaking a dead owner's lock removes only that owner's ticket, so two
 * breakers cannot undo each other. An owner that was wrongly taken for dead can replace no file after that.
 */
export function withLock<T>(folder: string, waitMs: number, work: () => T, options: LockOptions = {}): T {
  if (isHeld(folder)) return work();
  const ticket = acquire(lockIn(folder, options), waitMs, options);
  heldTickets.set(folder, ticket);
  try {
    return work();
  } finally {
    heldTickets.delete(folder);
    quietly(() => whenReleased(() => unlinkSync(ticket)));
  }
}

/** Runs `work`, whose waits for locks take no longer than this together, however many it asks for. */
export function withTotalWait<T>(waitMs: number, work: () => T): T {
  totalLeftMs = waitMs;
  try {
    return work();
  } finally {
    totalLeftMs = Infinity;
  }
}

export function isHeld(folder: string): boolean {
  return heldTickets.has(folder);
}

function lockIn(folder: string, { amongOtherFiles }: LockOptions): Lock {
  const [prefix, suffix] = amongOtherFiles ? [".carryover-lock-", ".tmp"] : ["", ""];
  let skewMs: number | undefined;
  const lock: Lock = { folder, prefix, suffix, now: () => (skewMs ??= clockSkewIn(lock)) + Date.now() };
  return lock;
}

function ticketOf({ folder, prefix, suffix }: Lock, writer: string): string {
  return join(folder, prefix + writer + suffix);
}

/** By a file that is no one's ticket, and that anyone may remove. */
function clockSkewIn(lock: Lock): number {
  const probe = ticketOf(lock, `clock-${writerName()}`);
  const fd = openSync(probe, "w");
  const skewMs = fstatSync(fd).mtimeMs - Date.now();
  closeSync(fd);
  removePath(probe, { force: true });
  return skewMs;
}

function acquire(lock: Lock, waitMs: number, { queues }: LockOptions): string {
  const ticket = ticketOf(lock, writerName());
  let [since, waitedFor] = [process.uptime(), ""];
  for (let pauseMs = PAUSE_MS.first; ; pauseMs = Math.min(pauseMs * 1.2, PAUSE_MS.longest)) {
    // The owner that we wait for may remove the folder.
    mkdirSync(lock.folder, { recursive: true, mode: 0o700 });
    let rival = livingRival(lock);
    if (!rival) {
      closeSync(whenReleased(() => openSync(ticket, "w")));
      rival = livingRival(lock);
      if (!rival) return ticket;
      removePath(ticket, { force: true });
    }
    if (queues && rival !== waitedFor) [since, waitedFor] = [process.uptime(), rival];
    const leftMs = Math.min(totalLeftMs, waitMs - (process.uptime() - since) * 1000);
    if (leftMs < 1) throw busyError(lock, rival);
    // It may hold another lock meanwhile.
    renewTickets();
    const pausedAt = process.uptime();
    // A crowd that keeps asking takes the processor from the owner.
    pause(Math.min(leftMs, 2 + Math.random() * pauseMs));
    totalLeftMs -= (process.uptime() - pausedAt) * 1000;
  }
}

function busyError(lock: Lock, rival: string): LockBusyError {
  const owner = processOf(rival);
  const where = isElsewhere(owner) ? " in another container or on another machine" : "";
  const message = `${lock.folder} is locked by process ${owner.pid}${where}. Try again when it has finished.`;
  return new LockBusyError(message, hasLapsed(lock, rival));
}

function livingRival(lock: Lock): string | undefined {
  const { folder, prefix, suffix } = lock;
  for (const name of readdirSync(folder)) {
    const writer = name.slice(prefix.length, name.length - suffix.length);
    if (name !== prefix + writer + suffix || writer === writerName()) continue;
    if (isAlive(lock, writer)) return writer;
    breakTicket(lock, writer.replace(BROKEN, ""));
  }
  return undefined;
}

function isAlive(lock: Lock, writer: string): boolean {
  const owner = processOf(writer);
  if (!(owner.pid > 0)) return false;
  if (isElsewhere(owner)) return !hasLapsed(lock, writer);
  return isRunning(owner) && !(process.platform === "win32" && hasLapsed(lock, writer, WINDOWS_LEASE_MS));
}

function hasLapsed(lock: Lock, writer: string, leaseMs = LEASE_MS): boolean {
  const ticket = entryAt(ticketOf(lock, writer));
  return ticket !== undefined && Math.abs(lock.now() - ticket.mtimeMs) > leaseMs;
}

/** Renamed first, so that its owner can list no more folders in it, and others who come meanwhile clear up too. */
function breakTicket(lock: Lock, writer: string): void {
  const broken = ticketOf(lock, BROKEN + writer);
  quietly(() => renamePath(ticketOf(lock, writer), broken));
  const folders = new Set(quietly(() => readUtf8(broken))?.split("\n"));
  // `lint --fix` finds what cannot be removed.
  for (const folder of folders) if (folder) quietly(() => removePath(temporaryOf(writer, folder), { force: true }));
  removePath(broken, { force: true, recursive: true });
}
