// Reads a transcript on from its cursor. A hook that its host cuts off saves nothing, so every later one would be cut
// off too: where there is too much, or time runs out, the middle is skipped.
import { shortHash } from "../../store/hash.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { LIMITS } from "../../store/limits.ts";
import { bytesIn, eachLine, linesFromEnd, parseObject, withOpenFile, type ByteRange } from "../../store/read-lines.ts";
import type { Cursor } from "./record.ts";

export interface LineReader {
  take: (line: JsonObject) => void;
  isLate: () => boolean;
  /** For a session's own file, whose opening and newest requests are read however late it is. */
  requests?: { hasOpening: () => boolean; isRequest: (line: JsonObject) => boolean };
}

const MARK_BYTES = 256;
/** Of a backlog past the limit, this much is read from its start, and the rest from its end. */
const HEAD_BYTES = LIMITS.transcriptBacklogBytes / 16;
/** However late it is, this much is read of the newest turn's start, and of the file's end. */
const SURE_BYTES = 1024 * 1024;
/** How far from either end a request is looked for. Looking only parses, which costs little beside reading. */
const SEARCH = { bytes: 2 * LIMITS.transcriptBacklogBytes, lines: 50_000 };

/** Moves the cursor to the end of the last whole line. False if anything was skipped. */
export function readUnread(fd: number, size: number, cursor: Cursor, { take, isLate, requests }: LineReader): boolean {
  let isComplete = true;
  let lines = 0;
  const read = ([from, end]: ByteRange, isEnough?: (at: number) => boolean): void => {
    const start = Math.max(from, cursor.offset);
    if (start >= end) return;
    isComplete &&= start === cursor.offset;
    cursor.offset = start;
    const takeLine = (text: string | undefined, next: number, isWhole: boolean): void => {
      const line = parseObject(text);
      lines++;
      isComplete &&= text !== undefined;
      // A last line that does not parse is still being written.
      if (line || isWhole || text === undefined) cursor.offset = next;
      if (line) take(line);
    };
    eachLine(fd, [start, end], takeLine, isEnough);
  };

  const first = cursor.offset;
  const headEnd = size - first > LIMITS.transcriptBacklogBytes ? first + HEAD_BYTES : size;
  let wasStopped = false;
  read([first, size], (at) => {
    const awaitsOpening = requests?.hasOpening() === false && at - first < SEARCH.bytes && lines < SEARCH.lines;
    wasStopped = !awaitsOpening && (at >= headEnd || isLate());
    return wasStopped;
  });
  if (wasStopped) {
    const recent = size - LIMITS.transcriptBacklogBytes + HEAD_BYTES;
    const request = requests && newestRequestIn(fd, [cursor.offset, size], requests.isRequest);
    const lastLines = lastLinesIn(fd, [cursor.offset, size]);
    if (!isLate()) read([recent, (request ?? lastLines)[0]], isLate);
    if (request) read([request[0], lastLines[0]], (at) => at >= request[1] + SURE_BYTES && isLate());
    read(lastLines);
  }
  cursor.mark = markAt(fd, cursor.offset);
  return isComplete;
}

function newestRequestIn(
  fd: number,
  [start, end]: ByteRange,
  isRequest: (line: JsonObject) => boolean,
): ByteRange | undefined {
  let linesLeft = SEARCH.lines;
  for (const range of linesFromEnd(fd, [Math.max(start, end - SEARCH.bytes), end])) {
    let line: JsonObject | undefined;
    eachLine(fd, range, (text) => (line = parseObject(text)));
    if (line && isRequest(line)) return range;
    if (--linesLeft === 0) break;
  }
  return undefined;
}

/** The whole lines that reach into the last bytes. */
function lastLinesIn(fd: number, [start, end]: ByteRange): ByteRange {
  for (const [lineStart] of linesFromEnd(fd, [Math.max(start, end - SEARCH.bytes), end])) {
    if (lineStart <= end - SURE_BYTES) return [lineStart, end];
  }
  return [Math.max(start, end - SURE_BYTES), end];
}

export function wasRewritten(path: string, { offset, mark }: Cursor): boolean {
  const differs = (fd: number, size: number): boolean => {
    const isWithin = Number.isInteger(offset) && offset >= 0 && offset <= size;
    // An emptied transcript is as good as a deleted one: the record is all that is left.
    return size > 0 && (!isWithin || markAt(fd, offset) !== mark);
  };
  return withOpenFile(path, differs) ?? false;
}

export function markAt(fd: number, offset: number): string {
  return shortHash(bytesIn(fd, [Math.max(0, offset - MARK_BYTES), offset]).toString("latin1"), 8);
}
