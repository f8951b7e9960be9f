// Reads a ref from git's reftable format, which has no ref files. An older git on the hook's PATH cannot.
import { join } from "node:path";
import { quietly } from "./errors.ts";
import { readBytes, readUtf8 } from "./read-file.ts";

const LARGEST_TABLE = 256 * 1024 * 1024;
const REF_BLOCK = "r".charCodeAt(0);
/** The second version adds the name of the hash to the header. */
const HEADER_BYTES = { first: 24, second: 28 };
const BLOCK_HEADER_BYTES = 4;
const VALUE = { deleted: 0, commit: 1, peeledTag: 2, symbolic: 3 };

/** What the ref's file would hold: a commit, or `ref: ` and another ref. Nothing if there is no such ref. */
export function readReftable(gitDir: string, wanted: string): string | undefined {
  const folder = join(gitDir, "reftable");
  const newestFirst = (readUtf8(join(folder, "tables.list")) ?? "").split("\n").filter(Boolean).reverse();
  const name = Buffer.from(wanted);
  for (const file of newestFirst) {
    const value = quietly(() => valueIn(readBytes(join(folder, file), LARGEST_TABLE) ?? Buffer.of(), name));
    if (value !== undefined) return value || undefined;
  }
  return undefined;
}

/** Empty for a ref that this table deletes. The refs are sorted, and each leaves out the start of the one before. */
function valueIn(table: Buffer, wanted: Buffer): string | undefined {
  const isSecond = table[4] === 2;
  const idBytes = isSecond && table.toString("latin1", HEADER_BYTES.first, HEADER_BYTES.second) === "s256" ? 32 : 20;
  let at = isSecond ? HEADER_BYTES.second : HEADER_BYTES.first;
  const bytes = (length: number): Buffer => table.subarray(at, (at += length));
  const number = (): number => {
    let value = table.readUInt8(at) & 0x7f;
    while (table.readUInt8(at++) & 0x80) value = (value + 1) * 0x80 + (table.readUInt8(at) & 0x7f);
    return value;
  };
  const valueOf = (type: number): string => {
    if (type === VALUE.deleted) return "";
    if (type === VALUE.symbolic) return `ref: ${bytes(number()).toString()}`;
    return bytes(type === VALUE.peeledTag ? 2 * idBytes : idBytes).toString("hex", 0, idBytes);
  };

  // The first block counts the file's header as its own.
  for (let blockStart = 0; table[at] === REF_BLOCK; blockStart = at) {
    const blockEnd = blockStart + table.readUIntBE(at + 1, 3);
    const refsEnd = blockEnd - 2 - 3 * table.readUInt16BE(blockEnd - 2);
    if (refsEnd <= at) return undefined;
    at += BLOCK_HEADER_BYTES;
    for (let name = Buffer.of(); at < refsEnd;) {
      const [shared, lengthAndType] = [number(), number()];
      name = Buffer.concat([name.subarray(0, shared), bytes(Math.floor(lengthAndType / 8))]);
      // The number of the update that wrote it.
      number();
      const [value, order] = [valueOf(lengthAndType % 8), name.compare(wanted)];
      if (order >= 0) return order === 0 ? value : undefined;
    }
    for (at = blockEnd; table[at] === 0;) at++;
  }
  return undefined;
}
