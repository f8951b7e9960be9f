// This process as a writer: the name that it goes by, and the tickets by which it holds locks.
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { CarryoverError, errorCode, quietly } from "./errors.ts";
import { randomId } from "./hash.ts";
import { whenReleased } from "./held-files.ts";
import { identify, type ProcessId } from "./processes.ts";

const RENEW_MS = 500;
const TEMPORARY = /^\.carryover-(\d[\w-]*)\.tmp$/;

/** The ticket of each lock that this process holds, by the lock's folder. */
export const heldTickets = new Map<string, string>();

let ownName: string | undefined;
let renewedAt = 0;

/** No other writer has it: not in another PID namespace, on another machine, or in another thread. */
export function writerName(): string {
  if (ownName) return ownName;
  const { pid, started = "", space } = identify(process.pid);
  return (ownName = [pid, started, space, randomId(6)].join("-"));
}

export function processOf(writer: string): ProcessId {
  const [pid, started, space] = writer.split("-");
  return { pid: Number(pid), started, space };
}

export function temporaryOf(writer: string, folder: string): string {
  return join(folder, `.carryover-${writer}.tmp`);
}

/** The writer whose temporary file has this name. */
export function writerOfTemporary(name: string): string | undefined {
  return TEMPORARY.exec(name)?.[1];
}

/** Where this process may put a temporary file. Its tickets list the folder, so whoever breaks one removes the file. */
export function temporaryIn(folder: string): string {
  // A full home folder must not stop a write to the project.
  for (const ticket of heldTickets.values()) quietly(() => appendTo(ticket, `${folder}\n`));
  return temporaryOf(writerName(), folder);
}

/** Shows those who cannot ask after this process that it is at work. Reading calls it, as long work is mostly that. */
export function renewTickets(): void {
  if (heldTickets.size === 0 || Math.abs(Date.now() - renewedAt) < RENEW_MS) return;
  renewedAt = Date.now();
  for (const ticket of heldTickets.values()) quietly(() => appendTo(ticket, "\n"));
}

/**
 * For the moment between writing a temporary file and renaming it. If a ticket is broken after this, the file is
 * removed before the next owner begins, so the rename either comes first or fails.
 */
export function assertTicketsHeld(): void {
  for (const [folder, ticket] of heldTickets) {
    try {
      appendTo(ticket, "");
    } catch (error) {
      if (errorCode(error) !== "ENOENT") throw error;
      throw new CarryoverError(`The lock in ${folder} was taken over while this process stood still. Try again.`);
    }
  }
}

/** It never makes the file. Opening and closing it each time is what lets other machines see the change. */
function appendTo(ticket: string, text: string): void {
  const fd = whenReleased(() => openSync(ticket, constants.O_WRONLY | constants.O_APPEND));
  try {
    if (text) writeSync(fd, text);
  } finally {
    closeSync(fd);
  }
}
