// Finds a text again without keeping it: an anchor's lines in a file, or forgotten words in a transcript.
import { shortHash } from "./hash.ts";

const BASE = 16777619;

/** Length, rolling hash and a second hash, in base 36. */
export function fingerprintOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, BASE) + text.charCodeAt(index)) | 0;
  return `${text.length.toString(36)}.${(hash >>> 0).toString(36)}.${shortHash(text, 3)}`;
}

/** Where the fingerprinted text first occurs in `text`, from `from` on. */
export function findFingerprint(text: string, fingerprint: string, from = 0): [start: number, end: number] | undefined {
  const [size = "", rolled = "", check] = fingerprint.split(".");
  const [length, wanted] = [parseInt(size, 36), parseInt(rolled, 36) | 0];
  if (!(length > 0 && length <= text.length - from)) return undefined;
  let leaving = 1;
  for (let index = 0; index < length; index++) leaving = Math.imul(leaving, BASE);

  let hash = 0;
  for (let end = from + 1; end <= text.length; end++) {
    const start = end - length;
    hash = (Math.imul(hash, BASE) + text.charCodeAt(end - 1)) | 0;
    if (start > from) hash = (hash - Math.imul(leaving, text.charCodeAt(start - 1))) | 0;
    if (hash === wanted && start >= from && shortHash(text.slice(start, end), 3) === check) return [start, end];
  }
  return undefined;
}
