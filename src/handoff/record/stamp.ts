// A comment that lists the lines which Carryover wrote, by hash. Any other line was written by hand, and a hash
// without its line was deleted by hand. It travels with the text, so a checkout or a stash looks like neither.
import { shortHash } from "../../store/hash.ts";
import { memoize } from "../../text/strings.ts";

export interface Stamp {
  /** The record that the text is about. */
  id: string;
  at: number;
  hashes: string[];
}

const HASH_LENGTH = 4;
const STAMP = /^\s*<!-- carryover (\S+) (\w+) ?(\w*) -->\s*$/;

export const lineHash = memoize(hashOf);

function hashOf(line: string): string {
  // An editor or a formatter may change a line's indentation, bullet or escapes.
  return shortHash(
    line
      .replace(/^\s*(?:[-*+]|\d+\.) +/, "")
      .replaceAll(" ", "")
      .replace(/[\s\\]+/g, ""),
    HASH_LENGTH,
  );
}

export function stampLine(id: string, at: number, lines: string[]): string {
  return stampOfHashes({ id, at, hashes: lines.map(lineHash) });
}

export function stampOfHashes({ id, at, hashes }: Stamp): string {
  return `<!-- carryover ${id} ${at.toString(36)} ${[...new Set(hashes)].join("")} -->`;
}

export function readStamp(line: string): Stamp | undefined {
  const [, id, at = "", hashes = ""] = (line.includes("<!-- carryover ") && STAMP.exec(line)) || [];
  return id ? { id, at: parseInt(at, 36), hashes: hashes.match(/.{4}/g) ?? [] } : undefined;
}
