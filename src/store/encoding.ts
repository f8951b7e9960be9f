// Between the bytes of a user's file and its text: UTF-8, or UTF-16 where a BOM says so. No code page is guessed.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CarryoverError, quietly } from "./errors.ts";

export class EncodingError extends CarryoverError {}

export interface Decoded {
  /** Without a BOM, and with `\n` line endings. */
  text: string;
  /** With its BOM and its own line endings. */
  raw: string;
  encoding: string;
}

/** Unless `fatal`, a bad byte becomes U+FFFD. That is for text that is only searched, and never written back. */
export function decode(bytes: Buffer, name = "The input", fatal = true): Decoded {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  const raw = quietly(() => new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes));
  if (raw === undefined) throw new EncodingError(`${name} is not UTF-8, so it cannot be read. Save it as UTF-8.`);
  if (fatal && raw.includes("\0"))
    throw new EncodingError(`${name} is not text, or is UTF-16 without a BOM. Save it as UTF-8.`);
  return { text: raw.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), raw, encoding };
}

export function encode(raw: string, encoding: string): Buffer {
  const bytes = Buffer.from(raw, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
