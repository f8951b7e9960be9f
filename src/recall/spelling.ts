// Stand-ins for a word that no note has: the same as a function word of another language, its completions, and the
// words that are one slip of the finger away.
import { isSlip } from "../text/slips.ts";
import { unique } from "../text/strings.ts";
import { postingsIn, termsLike } from "./postings.ts";
import { isTelling, type QueryTerm, type Term } from "./query.ts";
import { setAside } from "./word-forms.ts";
import type { WordIndex } from "./word-index.ts";

const GUESS_WEIGHT = 0.5;
const MOST_GUESSES = 5;
const SHORTEST_COMPLETED = 3;

export function guessesFor({ shards }: WordIndex, terms: Term[]): QueryTerm[] {
  const asked = new Set(terms.map(({ term }) => term));
  const unknown = terms.filter((one) => one.notes === 0 && isTelling(one) && one.term.length >= SHORTEST_COMPLETED);
  return unknown.flatMap((original) => {
    const { term } = original;
    if (shards.some(({ table }) => postingsIn(table, setAside(term)))) return { ...original, term: setAside(term) };
    const known = unique(shards.flatMap(({ table }) => termsLike(table, term))).sort();
    const guesses = known
      .filter((other) => !asked.has(other) && (other.startsWith(term) || isSlip(term, other)))
      .sort((left, right) => left.length - right.length)
      .slice(0, MOST_GUESSES);
    for (const guess of guesses) asked.add(guess);
    return guesses.map((guess) => ({ ...original, term: guess, weight: original.weight * GUESS_WEIGHT }));
  });
}
