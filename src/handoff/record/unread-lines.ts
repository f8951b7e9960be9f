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
/** Always read: the last bytes of the file, and the last lines of the newest turn. */
const LAST = { bytes: 1024 * 1024, lines: 1000 };
/** How far from either end a request is looked for. Looking only parses, which costs little beside reading. */
const SEARCH = { bytes: 2 * LIMITS.transcriptBacklogBytes, lines: 50_000 };

/** Moves the cursor to the end of the last whole line. False if anything was skipped. */
export function readUnread(fd: number, size: number, cursor: Cursor, { take, isLate, requests }: LineReader): boolean {
  let [isComplete, lines] = [true, 0];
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
    return (wasStopped = !awaitsOpening && (at >= headEnd || isLate()));
  });
  const recent = size - LIMITS.transcriptBacklogBytes + HEAD_BYTES;
  for (const range of wasStopped ? newestTurnIn(fd, [cursor.offset, size], requests?.isRequest) : []) {
    if (!isLate()) read([recent, range[0]], isLate);
    read(range);
  }
  cursor.mark = markAt(fd, cursor.offset);
  return isComplete;
}

/** The newest request, where it lies before the last lines, and those lines. */
function newestTurnIn(fd: number, [start, end]: ByteRange, isRequest?: (line: JsonObject) => boolean): ByteRange[] {
  let request: ByteRange | undefined;
  let [tail, lines] = [end, 0];
  for (const range of linesFromEnd(fd, [Math.max(start, end - SEARCH.bytes), end])) {
    const [isLast, isSearching] = [range[1] > end - LAST.bytes, isRequest && !request && ++lines <= SEARCH.lines];
    if (!isLast && !isSearching) break;
    if (isLast || lines <= LAST.lines) tail = range[0];
    if (isSearching) eachLine(fd, range, (text) => void (isRequest?.(parseObject(text) ?? {}) && (request = range)));
  }
  return [...(request && request[0] < tail ? [request] : []), [tail, end]];
}

export function wasRewritten(path: string, { offset, mark }: Cursor): boolean {
  const differs = (fd: number, size: number): boolean => {
    const isWithin = Number.isInteger(offset) && offset >= 0 && offset <= size;
    // An emptied transcript is as good as a deleted one: the record is all that is left.
    return size > 0 && (!isWithin || markAt(fd, offset) !== mark);
  };
  return withOpenFile(path, differs) ?? false;
}

function markAt(fd: number, offset: number): string {
  return shortHash(bytesIn(fd, [Math.max(0, offset - MARK_BYTES), offset]).toString("latin1"), 8);
}
