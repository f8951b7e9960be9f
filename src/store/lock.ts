import { closeSync, mkdirSync, openSync, readdirSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { CarryoverError } from "./errors.ts";
import { identify, isRunning } from "./processes.ts";

export class LockBusyError extends CarryoverError {}

const held = new Set<string>();

/**
 * Runs `work` alone among all processes that lock this folder. Each puts a file named for its process there, and owns
 * the lock if it then finds no other living one. Breaking a dead owner's lock removes only that owner's file, so two
 * breakers cannot undo each other.
 */
export function withLock<T>(folder: string, waitMs: number, work: () => T): T {
  if (held.has(folder)) return work();
  const ticket = acquire(folder, waitMs);
  held.add(folder);
  try {
    return work();
  } finally {
    held.delete(folder);
    remove(ticket);
  }
}

function acquire(folder: string, waitMs: number): string {
  const { pid, started = "" } = identify(process.pid);
  const name = `${pid}-${started}`;
  const ticket = join(folder, name);
  const deadline = process.uptime() + waitMs / 1000;
  for (;;) {
    // The owner that we wait for may remove the folder.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    let rival = livingRival(folder, name);
    if (!rival) {
      closeSync(openSync(ticket, "w"));
      rival = livingRival(folder, name);
      if (!rival) return ticket;
      remove(ticket);
    }
    if (process.uptime() >= deadline) {
      throw new LockBusyError(`${folder} is locked by process ${parseInt(rival)}. Try again when it has finished.`);
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 + Math.random() * 15);
  }
}

function livingRival(folder: string, own: string): string | undefined {
  for (const name of readdirSync(folder)) {
    if (name === own) continue;
    const [pid, started] = name.split("-");
    if (isRunning({ pid: Number(pid), started })) return name;
    rmSync(join(folder, name), { force: true, recursive: true });
  }
  return undefined;
}

function remove(ticket: string): void {
  try {
    unlinkSync(ticket);
  } catch {
    // `forget --project` removes the folder that it has locked.
  }
}
