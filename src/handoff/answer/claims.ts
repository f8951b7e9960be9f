// Whether what an agent says or commits settles an open item.
import { keywordsOf, overlapOf } from "../../text/similarity.ts";
import { comparable, memoize } from "../../text/strings.ts";
import { isListed, worded } from "../../wording/phrases.ts";

const FEW_MORE_WORDS = 3;
const LEAST_SHARE = 0.85;

const stemsOf = memoize((text: string) => keywordsOf(text, (word) => isListed(word, "unsaid"), "bySign"));

/** Whether `text` says all that `item` says, in any word order and tense. */
export function covers(text: string, item: string): boolean {
  if (stemsOf(item).size < 2) return comparable(text) === comparable(item);
  const { share, missing } = overlapOf(stemsOf(item), stemsOf(text));
  return share >= LEAST_SHARE && !missing.some((stem) => /\d/.test(stem));
}

/** Whether a claim says that an item was done. "The cache is in place" does "Add the cache". */
export function achieves(claim: string, item: string): boolean {
  const object = item.replace(worded`^${"making"} `, "");
  const isAboutIt = stemsOf(claim).size <= stemsOf(object).size + FEW_MORE_WORDS;
  return covers(claim, item) || (object !== item && isAboutIt && covers(claim, object));
}
