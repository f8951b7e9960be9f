import { closeSync, mkdirSync, openSync, readdirSync, rmSync, unlinkSync, writeSync } from "node:fs";
import { join } from "node:path";
import { quietly, CarryoverError } from "./errors.ts";
import { identify, isRunning } from "./processes.ts";
import { readUtf8 } from "./read-file.ts";

export class LockBusyError extends CarryoverError {}

interface Ticket {
  path: string;
  fd: number;
}

const PAUSE_MS = { first: 15, longest: 150 };

const held = new Map<string, Ticket>();

/**
 * Runs `work` alone among all processes that lock this folder. Each puts a file named for its process there, and owns
 * the lock if it then finds no other living one. Breaking a dead owner's lock removes only that owner's file, so two
 * breakers cannot undo each other.
 */
export function withLock<T>(folder: string, waitMs: number, work: () => T): T {
  if (isHeld(folder)) return work();
  const ticket = acquire(folder, waitMs);
  held.set(folder, ticket);
  try {
    return work();
  } finally {
    held.delete(folder);
    remove(ticket);
  }
}

export function isHeld(folder: string): boolean {
  return held.has(folder);
}

/** Where this process may put a temporary file. If it is killed, whoever breaks its lock removes the file. */
export function temporaryIn(folder: string): string {
  const [ticket] = held.values();
  // A full home folder must not stop a write to the project.
  if (ticket) quietly(() => writeSync(ticket.fd, `${folder}\n`));
  return temporaryOf(process.pid, folder);
}

function temporaryOf(pid: number, folder: string): string {
  return join(folder, `.carryover-${pid}.tmp`);
}

function acquire(folder: string, waitMs: number): Ticket {
  const { pid, started = "" } = identify(process.pid);
  const name = `${pid}-${started}`;
  const path = join(folder, name);
  const deadline = process.uptime() + waitMs / 1000;
  for (let pause = PAUSE_MS.first; ; pause = Math.min(pause * 1.2, PAUSE_MS.longest)) {
    // The owner that we wait for may remove the folder.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    let rival = livingRival(folder, name);
    if (!rival) {
      const ticket = { path, fd: openSync(path, "w") };
      rival = livingRival(folder, name);
      if (!rival) return ticket;
      remove(ticket);
    }
    if (process.uptime() >= deadline) {
      throw new LockBusyError(`${folder} is locked by process ${parseInt(rival)}. Try again when it has finished.`);
    }
    // A crowd that keeps asking takes the processor from the owner.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * pause);
  }
}

function livingRival(folder: string, own: string): string | undefined {
  for (const name of readdirSync(folder)) {
    if (name === own) continue;
    const [pid, started] = name.split("-");
    if (isRunning({ pid: Number(pid), started })) return name;
    clearUpAfter(Number(pid), join(folder, name));
  }
  return undefined;
}

function clearUpAfter(pid: number, ticket: string): void {
  const folders = new Set(quietly(() => readUtf8(ticket))?.split("\n"));
  // `lint --fix` finds what cannot be removed.
  for (const folder of folders) if (folder) quietly(() => rmSync(temporaryOf(pid, folder), { force: true }));
  rmSync(ticket, { force: true, recursive: true });
}

function remove({ path, fd }: Ticket): void {
  quietly(() => closeSync(fd));
  // `forget --project` removes the folder that it has locked.
  quietly(() => unlinkSync(path));
}
