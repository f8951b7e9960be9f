import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { CarryoverError } from "./errors.ts";
import { LIMITS, megabytes } from "./limits.ts";
import { realPath } from "./paths.ts";
import { isRunning } from "./processes.ts";
import { decode, namesIn, readBytes, statOf, type Decoded } from "./read-file.ts";
import type { Redact } from "./redact.ts";

export interface WriteOptions {
  /** For a new file. An existing one keeps its mode. */
  mode?: number;
  /** Skips the flush to disk, for a file that can be made again. */
  rebuildable?: boolean;
}

const TEMPORARY = /^\.carryover-(\d+)\.tmp$/;

/**
 * Replaces a file in one step, through any symlink. write-file-atomic does the same, but loading it costs a hook
 * 0.3 of a Node start.
 */
export function writeAtomic(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  const target = realPath(path);
  const existing = statOf(target);
  if (!existing) fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.carryover-${process.pid}.tmp`);
  try {
    if (fs.lstatSync(temporary, { throwIfNoEntry: false })) fs.unlinkSync(temporary);
    const fd = fs.openSync(temporary, "wx", options.mode);
    try {
      fs.writeFileSync(fd, data);
      if (existing) fs.fchmodSync(fd, existing.mode);
      if (!options.rebuildable) fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    if (statOf(temporary)) fs.unlinkSync(temporary);
    throw Object.assign(error as Error, { path });
  }
}

export function writeState(path: string, data: unknown): void {
  writeAtomic(path, JSON.stringify(data), { mode: 0o600, rebuildable: true });
}

/** Removes what a killed writer left in a folder. */
export function sweepTemporaries(folder: string): void {
  for (const name of namesIn(folder)) {
    const pid = TEMPORARY.exec(name)?.[1];
    if (pid && !isRunning({ pid: Number(pid) })) fs.rmSync(join(folder, name), { force: true });
  }
}

export type Change = (text: string | undefined) => string | undefined;

/**
 * Changes a text file and keeps its encoding, BOM and line endings. New lines are redacted; the user's own are not
 * touched. `change` gets nothing for a missing file, and returns nothing to leave it be. True if a byte changed.
 */
export function rewrite(path: string, redact: Redact, change: Change, options?: WriteOptions): boolean {
  const bytes = readBytes(path);
  const before = bytes && decode(bytes);
  const wanted = change(before?.text);
  if (wanted === undefined || wanted === before?.text) return false;
  const text = redactNewLines(before?.text ?? "", wanted, redact);
  if (text === before?.text) return false;

  const data = before ? encode({ ...before, text }, path) : Buffer.from(text);
  if (data.length > LIMITS.noteBytes) {
    throw new CarryoverError(`${path} would pass the limit of ${megabytes(LIMITS.noteBytes)}. Split it or write less.`);
  }
  writeAtomic(path, data, options);
  return true;
}

function redactNewLines(before: string, after: string, redact: Redact): string {
  const known = new Set(before.split("\n").filter((line) => line.trim()));
  const result: string[] = [];
  let fresh: string[] = [];
  const flush = (): void => {
    if (fresh.length > 0) result.push(redact(fresh.join("\n")));
    fresh = [];
  };
  for (const line of after.split("\n")) {
    if (known.has(line)) {
      flush();
      result.push(line);
    } else fresh.push(line);
  }
  flush();
  return result.join("\n");
}

function encode({ text, encoding, bom, crlf }: Decoded, path: string): Buffer {
  const raw = (bom ? "\ufeff" : "") + (crlf ? text.replaceAll("\n", "\r\n") : text);
  if (encoding === "latin1" && /[\u0100-\uffff]/.test(raw)) {
    throw new CarryoverError(`${path} is not UTF-8, so the new text cannot be added to it. Save it as UTF-8.`);
  }
  return encoding === "utf16be" ? Buffer.from(raw, "utf16le").swap16() : Buffer.from(raw, encoding);
}
