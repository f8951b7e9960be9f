import { sumOf } from "./collections.ts";
import { stemOf } from "./stems.ts";
import { CJK, comparable } from "./strings.ts";

const WORD = {
  bySign: new RegExp(`[${CJK}]|[^ ${CJK}]+`, "g"),
  byPair: new RegExp(`[${CJK}]{1,2}|[^ ${CJK}]+`, "g"),
};

/** The stems of a short text's words. In a script without spaces, each character or each pair counts as a word. */
export function keywordsOf(text: string, isIgnored: (word: string) => boolean, cut: keyof typeof WORD): Set<string> {
  const words = comparable(text).match(WORD[cut]) ?? [];
  const stems = words.filter((word) => !isIgnored(word)).map(stemOf);
  // The stemmer makes "ad" of "added", which must still meet "add".
  return new Set(stems.map((stem) => (stem === "ad" ? "add" : stem)));
}

export interface Overlap {
  shared: string[];
  missing: string[];
  /** From 0 to 1: how much of the weight is shared. */
  share: number;
}

/** The one measure of similarity: how much of `wanted` is in `other`. Each caller says how much is enough. */
export function overlapOf(
  wanted: Iterable<string>,
  other: ReadonlySet<string>,
  weightOf: (term: string) => number = () => 1,
): Overlap {
  const [shared, missing]: [string[], string[]] = [[], []];
  for (const term of wanted) (other.has(term) ? shared : missing).push(term);
  const weight = sumOf(shared, weightOf);
  return { shared, missing, share: weight / (weight + sumOf(missing, weightOf) || 1) };
}
