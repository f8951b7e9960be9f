import { CJK, comparable, memoize } from "../../text/strings.ts";

const SENTENCE_END = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|\d)\.)\s+(?=[^a-z])|(?<=[。！？])/;
const FILLER = new Set(
  "a an the it its this that these those to of in on for and or with is are be as at by we i you also then still".split(
    " ",
  ),
);
const CJK_CHARACTER = new RegExp(`[${CJK}]`, "g");
const MAKING = /^(?:add|implement|create|write|make|build|set up|wire up|finish|complete|fix|update) /i;
const FEW_MORE_WORDS = 3;
const STEM_LENGTH = 8;
const SHARE_MISSING = 0.15;

const stemsOf = memoize(stemmed);

export function sentencesOf(line: string): string[] {
  return line
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** Whether `text` says all that `item` says, in any word order and tense. */
export function covers(text: string, item: string): boolean {
  const [have, wanted] = [stemsOf(text), stemsOf(item)];
  if (wanted.length < 2) return comparable(text) === comparable(item);
  const missing = wanted.filter((stem) => !have.includes(stem));
  return missing.length <= wanted.length * SHARE_MISSING && !missing.some((stem) => /\d/.test(stem));
}

/** Whether a claim says that an item was done. "The cache is in place" does "Add the cache". */
export function achieves(claim: string, item: string): boolean {
  const object = item.replace(MAKING, "");
  const isAboutIt = stemsOf(claim).length <= stemsOf(object).length + FEW_MORE_WORDS;
  return covers(claim, item) || (object !== item && isAboutIt && covers(claim, object));
}

function stemmed(text: string): string[] {
  return comparable(text)
    .replace(CJK_CHARACTER, " $& ")
    .split(" ")
    .filter((word) => word !== "" && !FILLER.has(word))
    .map((word) => (/\d/.test(word) ? word : word.replace(/(?<=...)(?:ing|e?d|e?s|e)$/, "").slice(0, STEM_LENGTH)));
}
