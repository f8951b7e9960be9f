// Tells when two of a user's sentences are about the same.
import { keywordsOf, overlapOf } from "../../text/similarity.ts";
import { isListed } from "../../wording/phrases.ts";

const SAME = { words: 2, share: 0.66 };

export function subjectOf(text: string): Set<string> {
  return keywordsOf(text, (word) => isListed(word, "steering") || isListed(word, "unruled"), "byPair");
}

export function isSameSaying(one: string, other: string): boolean {
  const [left, right] = [subjectOf(one), subjectOf(other)];
  const { shared } = overlapOf(left, right);
  return shared.length >= SAME.words && shared.length >= SAME.share * Math.max(left.size, right.size);
}
