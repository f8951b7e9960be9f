import * as v from "valibot";
import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync, statSync, type Stats } from "node:fs";
import { CarryoverError, errorCode } from "./errors.ts";
import { LIMITS, megabytes } from "./limits.ts";

/** A file's text with `\n` line endings, and what it takes to write it back as it was. */
export interface Decoded {
  text: string;
  encoding: "utf8" | "utf16le" | "utf16be" | "latin1";
  bom: boolean;
  /** Each line's own ending, in order. */
  endings: () => string[];
}

const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The sorted names in a folder; none if it is missing. */
export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
}

/** Opens a regular file, and never waits on a FIFO. Nothing if it is missing. */
export function openRegular(path: string): { fd: number; size: number } | undefined {
  // An exception costs ten times a stat, and most optional files are missing.
  if (statOf(path) === undefined) return undefined;
  let fd: number;
  try {
    fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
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

export function decode(bytes: Buffer): Decoded {
  let encoding = wideEncodingOf(bytes) ?? "utf8";
  const even = bytes.subarray(0, bytes.length - (bytes.length % 2));
  let raw = encoding === "utf16be" ? Buffer.from(even).swap16().toString("utf16le") : bytes.toString(encoding);
  if (encoding === "utf8" && raw.includes("\ufffd") && !Buffer.from(raw).equals(bytes)) {
    // Latin-1 gives every byte a character, so a file in an old code page is at least written back unharmed.
    encoding = "latin1";
    raw = bytes.toString(encoding);
  }
  const bom = raw.startsWith("\ufeff");
  const endings = (): string[] => raw.match(/\r\n?|\n/g) ?? [];
  return { text: raw.slice(Number(bom)).replace(/\r\n?/g, "\n"), encoding, bom, endings };
}

function wideEncodingOf([first, second]: Buffer): Decoded["encoding"] | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf16be";
  return undefined;
}

/** A text file however it was saved; nothing if it is missing. */
export function readText(path: string, limit?: number): string | undefined {
  const bytes = readBytes(path, limit);
  return bytes && decode(bytes).text;
}

/** One of our own state files. Damaged counts as missing, since all state can be gathered again. */
export function readState<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    const bytes = readBytes(path, LIMITS.stdinBytes);
    return bytes && v.parse(schema, JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

/** A stored list in which a damaged item costs only itself. */
export function soundItems<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const sound = (items: unknown[]): T[] => items.filter((one): one is T => v.is(item, one));
  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(sound)), () => []);
}
