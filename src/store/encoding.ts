// Between the bytes of a user's file and its text.
import { isUtf8 } from "node:buffer";
import { decode as textFrom, encode as bytesFrom } from "iconv-lite";
import { detect } from "jschardet";
import { CarryoverError } from "./errors.ts";

export interface Decoded {
  /** Without a BOM, and with `\n` line endings. */
  text: string;
  /** With its BOM and its own line endings. */
  raw: string;
  encoding: string;
  bytes: Buffer;
}

export class NotTextError extends CarryoverError {}

/** Only one code page of single bytes: between two, a text with few accents is a toss-up. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030", "big5hkscs", "cp932", "cp949"];

export function decode(bytes: Buffer, name = "The input"): Decoded {
  // The detector takes longer to load than a hook to run, so UTF-8 does without. UTF-16 passes for it, but has zeros.
  const isPlain = isUtf8(bytes) && !bytes.includes(0);
  const encoding = isPlain ? "utf-8" : detect(bytes, { detectEncodings: ENCODINGS }).encoding;
  if (!encoding) throw new NotTextError(`${name} is not text in a known encoding. Save it as UTF-8.`);
  const raw = isPlain ? bytes.toString() : textFrom(bytes, encoding, { stripBOM: false });
  return { text: raw.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), raw, encoding, bytes };
}

/** The bytes of `raw` in a file's own encoding. It throws if that would change any old byte or new letter. */
export function encode(raw: string, before: Decoded, name: string): Buffer {
  if (before.encoding === "utf-8" && isUtf8(before.bytes)) return Buffer.from(raw);
  const encoded = (text: string, encoding: string): Buffer => bytesFrom(text, encoding, { addBOM: false });
  // The detector does not name the byte order that a BOM gives.
  const own = [before.encoding, "utf-16be"].find((encoding) => encoded(before.raw, encoding).equals(before.bytes));
  if (own && textFrom(encoded(raw, own), own, { stripBOM: false }) === raw) return encoded(raw, own);
  throw new CarryoverError(`${name} is not UTF-8, so the new text cannot be added to it. Save it as UTF-8.`);
}
