import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  type Stats,
} from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { decode } from "./encoding.ts";
import { quietly, CarryoverError, errorCode } from "./errors.ts";
import { whenReleased } from "./held-files.ts";
import { LIMITS, megabytes } from "./limits.ts";
import { renewTickets } from "./tickets.ts";

const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");

export function statOf(path: string): Stats | undefined {
  return quietly(() => statSync(path, { throwIfNoEntry: false }));
}

/** What is at a path itself: a link that leads nowhere is still someone's file. */
export function entryAt(path: string): Stats | undefined {
  return quietly(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** The sorted names in a folder; none if it is missing. */
export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
}

/** The paths of a folder's own entries whose names end so. */
export function pathsEndingIn(folder: string, ending: string): string[] {
  return namesIn(folder).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));
}

/** Opens a regular file, and never waits on a FIFO. Nothing if it is missing. */
export function openRegular(path: string): { fd: number; size: number } | undefined {
  renewTickets();
  // An exception costs ten times a stat, and most optional files are missing.
  if (statOf(path) === undefined) return undefined;
  let fd: number;
  try {
    fd = whenReleased(() => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
  const stats = fstatSync(fd);
  if (stats.isFile()) return { fd, size: stats.size };
  closeSync(fd);
  throw new CarryoverError(`${path} is not a regular file. Replace it with one, or move it away.`);
}

export function readBytes(path: string, limit: number = LIMITS.noteBytes): Buffer | undefined {
  const file = openRegular(path);
  if (!file) return undefined;
  try {
    if (file.size <= limit) return readFileSync(file.fd);
    throw new CarryoverError(`${path} is ${megabytes(file.size)}, over the limit of ${megabytes(limit)}. Split it.`);
  } finally {
    closeSync(file.fd);
  }
}

/** A user's text file; nothing if it is missing. */
export function readText(path: string, limit?: number, fatal?: boolean): string | undefined {
  const bytes = readBytes(path, limit);
  return bytes && decode(bytes, path, fatal).text;
}

/** A file that only we or git write. A damaged byte costs only itself. */
export function readUtf8(path: string, limit?: number): string | undefined {
  return readBytes(path, limit)?.toString();
}

/** One of our own state files. Damaged counts as missing, since all state can be gathered again. */
export function readState<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  return quietly(() => {
    const text = readUtf8(path, LIMITS.stdinBytes);
    return text ? v.parse(schema, JSON.parse(text)) : undefined;
  });
}

/** A stored list in which a damaged item costs only itself. */
export function soundItems<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const sound = (items: unknown[]): T[] => items.filter((one): one is T => v.is(item, one));
  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(sound)), () => []);
}
