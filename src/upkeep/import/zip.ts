// Reads a zip that may be hostile. fflate's reader checks neither sizes nor checksums, and hides an entry's type.
import { gzipSync, inflateRawSync } from "node:zlib";
import { CarryoverError } from "../../store/errors.ts";
import { LIMITS, megabytes } from "../../store/limits.ts";
import { clip, oneLine, caseless } from "../../text/strings.ts";

export interface ZipEntry {
  /** Relative, with forward slashes, and sure to stay below its folder. */
  name: string;
  bytes: Buffer;
  modified: number;
}

/** The message is the cause alone. */
export class BadArchive extends CarryoverError {}

const SIGNATURE = { end: Buffer.from("PK\x05\x06", "latin1"), directory: 0x02014b50, entry: 0x04034b50 };
const FIXED_LENGTH = { end: 22, directory: 46, entry: 30 };
const [STORED, DEFLATED] = [0, 8];
const FILE_TYPE = { mask: 0o170000, allowed: [0, 0o100000, 0o040000] };
const [LONGEST_PART, DEEPEST] = [200, 14];

export function limitFor(name: string): number {
  return /\.(?:md|markdown)$/i.test(name) ? LIMITS.noteBytes : LIMITS.archiveBytes;
}

export function readZip(zip: Buffer): ZipEntry[] {
  try {
    const entries = entriesOf(zip);
    assertDistinct(entries.map(({ name }) => name));
    return entries;
  } catch (error) {
    // Reading past the end, or a stream that does not inflate to the size that it claims.
    throw error instanceof BadArchive ? error : new BadArchive("it is damaged, or lies about an entry's size");
  }
}

function entriesOf(zip: Buffer): ZipEntry[] {
  const end = zip.lastIndexOf(SIGNATURE.end);
  if (end < 0 || end + FIXED_LENGTH.end > zip.length) throw new BadArchive("it is not a zip, or is cut short");
  const amount = zip.readUInt16LE(end + 10);
  if (amount > LIMITS.noteFiles) throw new BadArchive(`it has more than ${LIMITS.noteFiles} entries`);

  const entries: ZipEntry[] = [];
  let [at, unpacked, packed] = [zip.readUInt32LE(end + 16), 0, 0];
  for (let index = 0; index < amount; index++) {
    const header = zip.subarray(at);
    if (header.readUInt32LE(0) !== SIGNATURE.directory) throw new BadArchive("its directory is damaged");
    const written = header.subarray(FIXED_LENGTH.directory, FIXED_LENGTH.directory + header.readUInt16LE(28));
    at += FIXED_LENGTH.directory + written.length + header.readUInt16LE(30) + header.readUInt16LE(32);
    const name = written.toString().replaceAll("\\", "/").replace(/^\.\//, "");
    const refuse = (cause: string): never => {
      throw new BadArchive(`its entry "${clip(oneLine(name), 100)}" ${cause}`);
    };
    const [method, packedSize, size] = [header.readUInt16LE(10), header.readUInt32LE(20), header.readUInt32LE(24)];
    const fault = faultIn(name);
    if (fault) refuse(fault);
    if (!FILE_TYPE.allowed.includes((header.readUInt32LE(38) >>> 16) & FILE_TYPE.mask)) refuse("is a link or a device");
    if (header.readUInt16LE(8) & 1) refuse("is encrypted");
    if (method !== STORED && method !== DEFLATED) refuse("is compressed in an unknown way");
    if (size > limitFor(name)) refuse(`is over the limit of ${megabytes(limitFor(name))}`);
    if ((unpacked += size) > LIMITS.archiveBytes) refuse(`takes it past ${megabytes(LIMITS.archiveBytes)} unpacked`);
    if ((packed += packedSize) > zip.length) refuse("overlaps another, or lies about its size");
    if (name === "" || name.endsWith("/")) continue;

    const entry = zip.subarray(header.readUInt32LE(42));
    const nameEnd = FIXED_LENGTH.entry + entry.readUInt16LE(26);
    if (entry.readUInt32LE(0) !== SIGNATURE.entry || !entry.subarray(FIXED_LENGTH.entry, nameEnd).equals(written))
      refuse("is damaged");
    const data = entry.subarray(nameEnd + entry.readUInt16LE(28)).subarray(0, packedSize);
    const bytes = method === STORED ? data : inflateRawSync(data, { maxOutputLength: size + 1 });
    if (bytes.length !== size || crc32(bytes) !== header.readUInt32LE(16)) refuse("is damaged, or lies about its size");
    entries.push({ name, bytes, modified: timeOf(header.readUInt16LE(14), header.readUInt16LE(12)) });
  }
  if (at !== zip.readUInt32LE(end + 16) + zip.readUInt32LE(end + 12)) throw new BadArchive("its directory is damaged");
  return entries;
}

export function faultIn(name: string): string | undefined {
  const parts = name.replace(/\/$/, "").split("/");
  if (/^(?:\/|[A-Za-z]:)/.test(name) || parts.some((part) => /^\.[. ]+$/.test(part))) return "leads out of the folder";
  const isOdd = (part: string): boolean => part === "" || part === "." || Buffer.byteLength(part) > LONGEST_PART;
  const hasControl = [...name].some((letter) => letter < " " || letter === "\x7f");
  return name && (hasControl || parts.length > DEEPEST || parts.some(isOdd)) ? "has an unusable name" : undefined;
}

/** Some file systems tell neither letter case nor the forms of an accent apart. */
function assertDistinct(names: string[]): void {
  const folded = names.map(caseless);
  const taken = new Set(folded.flatMap((name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))));
  const twice = folded.find((name) => taken.size === taken.add(name).size);
  if (twice) throw new BadArchive(`it holds "${clip(oneLine(twice), 100)}" twice`);
}

function timeOf(date: number, time: number): number {
  const day = [1980 + (date >> 9), ((date >> 5) & 15) - 1, date & 31] as const;
  return new Date(...day, time >> 11, (time >> 5) & 63, (time & 31) * 2).getTime();
}

/** zlib exports its own only from Node 20.15, but ends each gzip stream with it and the length. */
function crc32(bytes: Buffer): number {
  return gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE(0);
}
