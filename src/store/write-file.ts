import { closeSync, fchmodSync, fsyncSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decode, encode, type Decoded } from "./encoding.ts";
import { CarryoverError } from "./errors.ts";
import { removePath, renamePath } from "./held-files.ts";
import { LIMITS, megabytes } from "./limits.ts";
import { realPath } from "./paths.ts";
import { isElsewhere, isRunning } from "./processes.ts";
import { entryAt, namesIn, readBytes, statOf } from "./read-file.ts";
import type { Redact } from "./redact.ts";
import { replaceIfAsRead } from "./replace-file.ts";
import { assertTicketsHeld, processOf, temporaryIn, writerOfTemporary } from "./tickets.ts";

export interface WriteOptions {
  /** For a new file. An existing one keeps its mode. */
  mode?: number;
  /** Skips the flush to disk, for a file that can be made again. */
  rebuildable?: boolean;
}

/** After this long, the temporary file of a writer that is elsewhere is one that was left. */
const ABANDONED_MS = 60_000;
/** How often a change is made again because someone else has just changed the file. */
const ATTEMPTS = { beforeAppendsAreCarried: 3, most: 10 };

/**
 * Replaces a file in one step, through any symlink. write-file-atomic does the same, but loading it costs a hook
 * 0.3 of a Node start.
 */
export function writeAtomic(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  withTemporary(path, data, options, renamePath);
}

/** Writes a file beside the real one. `place` renames it, or removes it. */
function withTemporary<T>(
  path: string,
  data: string | Uint8Array,
  options: WriteOptions,
  place: (temporary: string, target: string) => T,
): T {
  const target = realPath(path);
  const existing = statOf(target);
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  const temporary = temporaryIn(dirname(target));
  try {
    if (entryAt(temporary)) removePath(temporary);
    const fd = openSync(temporary, "wx", options.mode);
    try {
      writeFileSync(fd, data);
      if (existing) fchmodSync(fd, existing.mode);
      if (!options.rebuildable) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    assertTicketsHeld();
    return place(temporary, target);
  } catch (error) {
    if (statOf(temporary)) removePath(temporary);
    throw Object.assign(error as Error, { path });
  }
}

export function writeState(path: string, data: unknown): void {
  writeAtomic(path, JSON.stringify(data), { mode: 0o600, rebuildable: true });
}

/** Removes what a killed writer left in a folder. */
export function sweepTemporaries(folder: string): void {
  for (const name of namesIn(folder)) {
    const writer = writerOfTemporary(name);
    if (!writer) continue;
    const [path, owner] = [join(folder, name), processOf(writer)];
    const isLeft = isElsewhere(owner) ? Date.now() - (statOf(path)?.mtimeMs ?? 0) > ABANDONED_MS : !isRunning(owner);
    if (isLeft) removePath(path, { force: true });
  }
}

export type Change = (text: string | undefined) => string | undefined;

/**
 * Changes a text file and keeps its encoding, BOM and line endings. New lines are redacted; the user's own are not
 * touched. `change` gets nothing for a missing file, and returns nothing to leave it be. It is called again if the
 * file is edited meanwhile. True if a byte changed.
 */
export function rewrite(path: string, redact: Redact, change: Change, options: WriteOptions = {}): boolean {
  for (let attempt = 1; attempt <= ATTEMPTS.most; attempt++) {
    const bytes = readBytes(path);
    const data = changedBytes(path, bytes, redact, change);
    if (!data) return false;
    const allowsGrowth = attempt > ATTEMPTS.beforeAppendsAreCarried;
    const place = (temporary: string, target: string): boolean =>
      replaceIfAsRead(temporary, target, bytes, allowsGrowth);
    if (withTemporary(path, data, options, place)) return true;
  }
  throw new CarryoverError(`Another program keeps changing ${path}, so it is left alone. Try again.`);
}

/** Nothing if no byte would change. */
export function changedBytes(
  path: string,
  bytes: Buffer | undefined,
  redact: Redact,
  change: Change,
): Buffer | undefined {
  const before = bytes && decode(bytes, path);
  const wanted = change(before?.text);
  if (wanted === undefined || wanted === before?.text) return undefined;
  const text = redactNewLines(before?.text ?? "", wanted, redact);
  if (text === before?.text) return undefined;

  const data = before ? bytesInKind(text, before) : Buffer.from(text);
  if (data.length > LIMITS.noteBytes) {
    throw new CarryoverError(`${path} would pass the limit of ${megabytes(LIMITS.noteBytes)}. Split it or write less.`);
  }
  return data;
}

/** How many lines at the top, and how many further ones at the bottom, a change leaves as they were. */
function untouched(before: string[], after: string[]): { head: number; tail: number } {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head, tail };
}

function redactNewLines(before: string, after: string, redact: Redact): string {
  const [old, lines] = [before.split("\n"), after.split("\n")];
  const { head, tail } = untouched(old, lines);
  // A line that occurs more often than it did is new too: a `---` inside a private block must not end the block.
  const gained = new Map<string, number>();
  for (const line of lines) gained.set(line, (gained.get(line) ?? 0) + 1);
  for (const line of old) gained.set(line, (gained.get(line) ?? 0) - 1);

  const runs: { isNew: boolean; lines: string[] }[] = [];
  lines.forEach((line, index) => {
    const isNew = index >= head && index < lines.length - tail && (!line.trim() || (gained.get(line) ?? 0) > 0);
    const last = runs.at(-1);
    if (last?.isNew === isNew) last.lines.push(line);
    else runs.push({ isNew, lines: [line] });
  });
  return runs.map((run) => (run.isNew ? redact(run.lines.join("\n")) : run.lines.join("\n"))).join("\n");
}

/** Endings can be mixed on purpose: the usual .gitignore for macOS has a line that ends in two returns. */
function withEndings(text: string, before: Decoded): string {
  const endings: string[] = before.raw.match(/\r\n?|\n/g) ?? [];
  if (endings.every((ending) => ending === "\n")) return text;
  const [old, lines] = [before.text.split("\n"), text.split("\n")];
  const { head, tail } = untouched(old, lines);
  const usual = endings.filter((ending) => ending === "\r\n").length * 2 > endings.length ? "\r\n" : "\n";
  const endingOf = (index: number): string | undefined => {
    if (index === lines.length - 1) return "";
    if (index < head) return endings[index];
    return index >= lines.length - tail ? endings[index + old.length - lines.length] : undefined;
  };
  return lines.map((line, index) => line + (endingOf(index) ?? usual)).join("");
}

/** A file's new text, with the encoding, BOM and line endings of the old. */
export function bytesInKind(text: string, before: Decoded): Buffer {
  return encode((before.raw.startsWith("\ufeff") ? "\ufeff" : "") + withEndings(text, before), before.encoding);
}
