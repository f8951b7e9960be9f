// Reads parts and lines of a JSON-lines file of any size in bounded memory.
import { closeSync, readSync } from "node:fs";
import { sumOf } from "../text/collections.ts";
import { isObject, type JsonObject } from "./jsonc.ts";
import { LIMITS } from "./limits.ts";
import { openRegular } from "./read-file.ts";
import { renewTickets } from "./tickets.ts";

const CHUNK_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;
/** Its text, then its closing quote or else what the piece ends in. */
const JSON_STRING = /"([^"\\]*(?:\\[^][^"\\]*)*)("|\\?$)/g;
/** What is kept of each string in an oversized line: 65,536 bytes or whole escapes. */
const STRING_START = /^(?:[^\\]|\\u.{0,4}|\\[^]){0,65536}/;

export type ByteRange = [start: number, end: number];

type TakeLine = (line: string | undefined, next: number, isWhole: boolean) => void;

/** Nothing if the file is missing. */
export function withOpenFile<T>(path: string, work: (fd: number, size: number) => T): T | undefined {
  const file = openRegular(path);
  try {
    return file && work(file.fd, file.size);
  } finally {
    if (file) closeSync(file.fd);
  }
}

export function bytesIn(fd: number, [start, end]: ByteRange): Buffer {
  renewTickets();
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
}

/** A file's first or last bytes. One that cannot be read has none, and is reported when it is read whole. */
export function glanceAt(path: string, edge: "start" | "end", most: number): string {
  const range = (size: number): ByteRange => (edge === "start" ? [0, most] : [Math.max(0, size - most), size]);
  try {
    return withOpenFile(path, (fd, size) => bytesIn(fd, range(size)).toString()) ?? "";
  } catch {
    return "";
  }
}

export function parseObject(text = ""): JsonObject | undefined {
  try {
    const data: unknown = JSON.parse(text.trim());
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Where each line is, the last first. */
export function* linesFromEnd(fd: number, [start, end]: ByteRange): Generator<ByteRange> {
  for (let position = end - 1; position > start; position -= CHUNK_BYTES) {
    const from = Math.max(start, position - CHUNK_BYTES);
    const bytes = bytesIn(fd, [from, position]);
    for (let at = bytes.length; at > 0 && (at = bytes.lastIndexOf(NEWLINE, at - 1)) >= 0; end = from + at + 1) {
      yield [from + at + 1, end];
    }
  }
  yield [start, end];
}

/**
 * Calls `take` with each line from `start` to `end`, the offset after it, and whether a newline ends it. A line past
 * the limit comes with its long strings cut; one that is still too long comes as nothing. It stops when `isEnough`.
 */
export function eachLine(
  fd: number,
  [start, end]: ByteRange,
  take: TakeLine,
  isEnough?: (at: number) => boolean,
): void {
  const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - start));
  let line = new LineBuffer();
  let position = start;
  while (position < end) {
    renewTickets();
    const length = readSync(fd, chunk, 0, Math.min(chunk.length, end - position), position);
    if (length === 0) break;
    const bytes = chunk.subarray(0, length);
    let from = 0;
    for (let newline; (newline = bytes.indexOf(NEWLINE, from)) >= 0; from = newline + 1) {
      take(line.finish(bytes.subarray(from, newline)), position + newline + 1, true);
      line = new LineBuffer();
    }
    if (from < length) line.add(bytes.subarray(from));
    position += length;
    if (position < end && isEnough?.(position)) return;
  }
  if (line.size > 0) take(line.finish(Buffer.of()), position, false);
}

class LineBuffer {
  size = 0;
  private parts: Buffer[] = [];
  private kept = 0;
  private cutter?: (bytes: Buffer) => Buffer;

  add(bytes: Buffer): void {
    this.size += bytes.length;
    if (!this.cutter && this.size > LIMITS.transcriptLineBytes) {
      this.cutter = stringCutter();
      this.parts = this.parts.map(this.cutter);
      this.kept = sumOf(this.parts, (part) => part.length);
    }
    if (this.kept > LIMITS.transcriptLineBytes) return;
    const part = this.cutter ? this.cutter(bytes) : Buffer.from(bytes);
    this.parts.push(part);
    this.kept += part.length;
  }

  finish(bytes: Buffer): string | undefined {
    if (this.size === 0) return bytes.toString();
    this.add(bytes);
    return this.kept > LIMITS.transcriptLineBytes ? undefined : Buffer.concat(this.parts).toString();
  }
}

/** Passes JSON through in pieces, and drops the end of each long string. Such a string is mostly an image. */
function stringCutter(): (bytes: Buffer) => Buffer {
  let unclosed = "";
  const cut = (_string: string, text: string, end: string): string => {
    const kept = `"${STRING_START.exec(text)?.[0]}${end}`;
    unclosed = end === '"' ? "" : kept;
    return unclosed ? "" : kept;
  };
  return (bytes) => Buffer.from((unclosed + bytes.toString("latin1")).replace(JSON_STRING, cut), "latin1");
}
