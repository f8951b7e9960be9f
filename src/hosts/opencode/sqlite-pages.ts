// An SQLite file's pages. The newest state of one may be in the write-ahead log beside the file.
import { CarryoverError } from "../../store/errors.ts";
import { bytesIn, withOpenFile } from "../../store/read-lines.ts";

export interface Pages {
  path: string;
  /** The bytes of each that hold data. */
  usable: number;
  /** They count from 1. */
  read: (number: number) => Buffer;
  damage: () => Error;
}

const MAGIC = "SQLite format 3\0";
const BYTES = { fileHeader: 100, logHeader: 32, frameHeader: 24, smallestPage: 512, largestPage: 65_536 };

/** Nothing if there is no such file, or it is still empty. */
export function withPages<T>(path: string, work: (pages: Pages) => T): T | undefined {
  const damage = (): Error => new CarryoverError(`${path} is damaged, or was changed while it was read.`);
  return withOpenFile(path, (fd, fileSize) => {
    if (fileSize === 0) return undefined;
    const header = bytesIn(fd, [0, BYTES.fileHeader]);
    if (header.length < BYTES.fileHeader || !header.toString("latin1").startsWith(MAGIC)) throw damage();
    const size = header.readUInt16BE(16) === 1 ? BYTES.largestPage : header.readUInt16BE(16);
    if (size < BYTES.smallestPage) throw damage();

    const workWith = (log: number, logged: Map<number, number>): [T] => {
      const read = (number: number): Buffer => {
        const start = logged.get(number) ?? (number - 1) * size;
        const page = start < 0 ? undefined : bytesIn(logged.has(number) ? log : fd, [start, start + size]);
        if (page?.length !== size) throw damage();
        return page;
      };
      try {
        return [work({ path, usable: size - header.readUInt8(20), read, damage })];
      } catch (error) {
        // An offset that leads out of its page.
        throw error instanceof RangeError ? damage() : error;
      }
    };
    const withLog = withOpenFile(`${path}-wal`, (log, logSize) => workWith(log, committedIn(log, logSize, size)));
    return (withLog ?? workWith(fd, new Map()))[0];
  });
}

/** Where each page is in the log. Frames of an earlier round have another salt, and a transaction's last has a size. */
function committedIn(log: number, logSize: number, pageSize: number): Map<number, number> {
  const salt = bytesIn(log, [16, 24]);
  const frames: [page: number, start: number][] = [];
  let committed = 0;
  const step = BYTES.frameHeader + pageSize;
  for (let at = BYTES.logHeader; at + step <= logSize; at += step) {
    const frame = bytesIn(log, [at, at + BYTES.frameHeader]);
    if (!frame.subarray(8, 16).equals(salt)) break;
    frames.push([frame.readUInt32BE(0), at + BYTES.frameHeader]);
    if (frame.readUInt32BE(4) !== 0) committed = frames.length;
  }
  return new Map(frames.slice(0, committed));
}
