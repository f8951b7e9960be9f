// A file of values by key that never changes once it is written. A look-up reads only its own few bytes, which is what
// keeps a hook's cost flat as memory grows. Every piece has a checksum.
import { closeSync, readSync } from "node:fs";
import { openRegular } from "./read-file.ts";

/** A rebuildable file is missing or damaged. */
export class DamagedError extends Error {}

export interface Table {
  /** Aligned to 8 bytes, so that typed arrays can view it. */
  get: (key: string) => Buffer | undefined;
  close: () => void;
}

type Extent = [offset: number, length: number, checksum: number];

// Layout: the head (magic, buckets, size, checksum), an Extent for each bucket, the values, then each bucket as JSON.
const MAGIC = 0x31766f43;
const [HEAD_BYTES, EXTENT_BYTES, ALIGNMENT] = [16, 12, 8];
const KEYS_PER_BUCKET = 8;
const POLYNOMIAL = 0x04c11db7;

function bucketOf(key: string, buckets: number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return (hash >>> 0) % buckets;
}

const padded = (length: number): number => Math.ceil(length / ALIGNMENT) * ALIGNMENT;

/** Like a CRC, but by whole words and within 32 bits: a hook runs this before it is compiled. */
function checksumOf(bytes: Buffer, offset: number, length: number): number {
  const count = padded(length) / 4;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + offset, count);
  let sum = length + 1;
  for (let index = 0; index < count; index++) sum = (sum << 1) ^ ((sum >> 31) & POLYNOMIAL) ^ (words[index] as number);
  return sum >>> 0;
}

export function buildTable(entries: ReadonlyMap<string, string | Uint8Array>): Buffer {
  const count = Math.ceil((entries.size + 1) / KEYS_PER_BUCKET);
  const lengthOf = (value: string | Uint8Array): number => Buffer.byteLength(value);
  let room = HEAD_BYTES + padded(count * EXTENT_BYTES) + count * 2 * ALIGNMENT;
  for (const [key, value] of entries) room += padded(lengthOf(value)) + key.length * 6 + 48;
  const file = Buffer.alloc(room);

  let end = HEAD_BYTES + padded(count * EXTENT_BYTES);
  const put = (value: string | Uint8Array): Extent => {
    const [offset, length] = [end, lengthOf(value)];
    if (typeof value === "string") file.write(value, offset);
    else file.set(value, offset);
    end += padded(length);
    return [offset, length, checksumOf(file, offset, length)];
  };
  const buckets = Array.from({ length: count }, (): [string, ...Extent][] => []);
  for (const [key, value] of entries) buckets[bucketOf(key, count)]?.push([key, ...put(value)]);
  const places = buckets.flatMap((bucket) => put(JSON.stringify(bucket)));
  [MAGIC, count, end, (count ^ end) >>> 0, ...places].forEach((word, index) => file.writeUInt32LE(word, index * 4));
  return file.subarray(0, end);
}

export function openTable(path: string): Table {
  const file = openRegular(path);
  if (!file) throw new DamagedError(`${path} is missing`);
  try {
    return tableOver(
      (into, offset) => readSync(file.fd, into, 0, into.length, offset),
      file.size,
      () => closeSync(file.fd),
    );
  } catch (error) {
    closeSync(file.fd);
    throw error;
  }
}

/** For a table that cannot be written, or just was. */
export function tableIn(bytes: Buffer): Table {
  return tableOver(
    (into, offset) => bytes.copy(into, 0, offset),
    bytes.length,
    () => {},
  );
}

function tableOver(readInto: (into: Buffer, offset: number) => number, size: number, close: () => void): Table {
  const read = (offset: number, length: number): Buffer => {
    const bytes = offset + length <= size ? Buffer.allocUnsafe(length) : undefined;
    if (!bytes || readInto(bytes, offset) < length) throw new DamagedError("a table is cut short");
    return bytes;
  };
  const checked = (offset: number, length: number, checksum: number): Buffer => {
    const bytes = read(offset, padded(length));
    if (checksumOf(bytes, 0, length) !== checksum) throw new DamagedError("a table is garbled");
    return bytes.subarray(0, length);
  };
  const head = read(0, HEAD_BYTES);
  const [count, length] = [head.readUInt32LE(4), head.readUInt32LE(8)];
  if (head.readUInt32LE(0) !== MAGIC || length !== size || head.readUInt32LE(12) !== (count ^ length) >>> 0) {
    throw new DamagedError("not a table");
  }
  let places: Buffer | undefined;
  return {
    close,
    get(key) {
      places ??= read(HEAD_BYTES, count * EXTENT_BYTES);
      const at = bucketOf(key, count) * EXTENT_BYTES;
      const bucket = checked(
        places.readUInt32LE(at),
        places.readUInt32LE(at + 4),
        places.readUInt32LE(at + 8),
      ).toString();
      // Only the one entry is parsed. A key's quotes are escaped, so its opening occurs nowhere else.
      const opening = `[${JSON.stringify(key)},`;
      const start = bucket.indexOf(opening) + opening.length;
      if (start < opening.length) return undefined;
      const place = bucket.slice(start, bucket.indexOf("]", start)).split(",");
      return checked(Number(place[0]), Number(place[1]), Number(place[2]));
    },
  };
}

export function jsonIn<T>(table: Table, key: string): T | undefined {
  const bytes = table.get(key);
  return bytes && (JSON.parse(bytes.toString()) as T);
}
