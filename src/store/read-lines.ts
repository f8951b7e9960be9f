// Reads the lines of a file of any size in bounded memory.
import { readSync } from "node:fs";
import { LIMITS } from "./limits.ts";

const CHUNK_BYTES = 1024 * 1024;
/** What is kept of each string in an oversized line. */
const STRING_BYTES = 64 * 1024;
const [NEWLINE, QUOTE, BACKSLASH] = [0x0a, 0x22, 0x5c];
const LONGEST_ESCAPE = "\\u0000".length;

export type TakeLine = (line: string | undefined, next: number, isWhole: boolean) => void;

/**
 * Calls `take` with each line from `start` to `end`, the offset after it, and whether a newline ends it. A line past
 * the limit comes with its long strings cut; one that is still too long comes as nothing. It stops when `isLate`.
 */
export function eachLine(fd: number, [start, end]: [number, number], take: TakeLine, isLate?: () => boolean): void {
  const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - start));
  let line = new LineBuffer();
  let position = start;
  while (position < end) {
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
    if (position < end && isLate?.()) return;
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
      this.kept = this.parts.reduce((sum, part) => sum + part.length, 0);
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
  let [inString, escaped, dropping] = [false, false, false];
  let [length, sinceEscape] = [0, 0];
  const kept = Buffer.allocUnsafe(CHUNK_BYTES);
  return (bytes) => {
    let size = 0;
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] ?? 0;
      const opensEscape: boolean = byte === BACKSLASH && !escaped;
      if (byte === QUOTE && !escaped) {
        inString = !inString;
        dropping = false;
        length = 0;
      } else if (inString && ++length > STRING_BYTES && (opensEscape || sinceEscape >= LONGEST_ESCAPE)) dropping = true;
      sinceEscape = opensEscape ? 1 : sinceEscape + 1;
      escaped = opensEscape;
      if (!dropping) kept[size++] = byte;
    }
    return Buffer.from(kept.subarray(0, size));
  };
}
