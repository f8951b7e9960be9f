// How likely it is that a match bears on a prompt, and is not there by chance. A ranking's score cannot tell: it grows
// with the prompt's length and the memory's size.
import { sumOf } from "../text/collections.ts";
import { unique } from "../text/strings.ts";
import { adjacentIn, earlinessOf } from "./closeness.ts";
import type { Occurrence, Term } from "./query.ts";
import type { Match } from "./rank.ts";
import type { WordIndex } from "./word-index.ts";

/** Word frequencies are taken as if this many ordinary notes stood beside the real ones. */
const IMAGINED_NOTES = 200;
const USUAL_SHARE = { specific: 0.004, trade: 0.03, common: 0.15, filler: 1 };
const FORM_SHARE = { word: 1, whole: 0.6, part: 0.6, pair: 1, sign: 0.5 };
/** A word counts for less in a note that is longer than this. */
const USUAL_LENGTH = 60;

/** A prompt with more terms than this has more chances to match by accident. */
const USUAL_TERMS = 20;
/** A clause of one or two words is covered too easily. */
const LEAST_CLAUSE = 3;

export interface Signs {
  base: number;
  /** How long the prompt runs on. */
  sprawl: number;
  /** How much text there is to match by chance. */
  volume: number;
  /** How surprising the shared words are, and how often the note has them. */
  evidence: number;
  /** The same, of the words that are on no list. */
  specific: number;
  /** How early the note has them. */
  opening: number;
  /** Whether they are neighbours in both. */
  adjacent: number;
  /** How much of one clause the note covers, since a prompt may say much besides. */
  clause: number;
  /** Words that a large memory lacks show that the prompt is about something else. */
  unknown: number;
}

/** Two logistic models, each with the signs that it goes by. `npm run bench:gate` fits them. */
export const WEIGHTS = {
  /** Whether a match bears on the prompt. */
  match: {
    base: -2.84,
    sprawl: -3.63,
    volume: -3.9,
    evidence: 1.48,
    specific: 1.48,
    opening: 0.84,
    adjacent: 0.6,
    clause: 3.41,
    unknown: -0.4,
  },
  /** Whether one of the first few matches does, going by the best. That is easier to tell than which. */
  shortlist: { base: -5.34, sprawl: -7.12, volume: -5.07, evidence: 3.03, opening: 2.05, clause: 2.91 },
} satisfies Record<string, Partial<Signs>>;

type Memory = Pick<WordIndex, "size" | "averageLength">;

/** How surprising it is to meet the term in a note. */
export function surpriseOf({ notes, sort, form, share }: Term, size: number): number {
  if (sort === "filler") return 0;
  return -share * FORM_SHARE[form] * Math.log((notes + IMAGINED_NOTES * USUAL_SHARE[sort]) / (size + IMAGINED_NOTES));
}

export function signsOf({ shard, note, found }: Match, terms: Term[], { size, averageLength }: Memory): Signs {
  const total = (some: Term[]): number => sumOf(some, (term) => surpriseOf(term, size));
  const weighed = (some: Occurrence[], share: (one: Occurrence) => number): number =>
    Math.log1p(sumOf(some, (one) => surpriseOf(one.term, size) * share(one)));
  const strength = ({ count }: Occurrence): number =>
    count / (count + 0.3 + (0.9 * (shard.lengths[note] as number)) / USUAL_LENGTH);
  const matched = found.map(({ term }) => term);
  const clauses = unique(matched.flatMap((term) => term.clauses)).map((clause) => {
    const isIn = (term: Term): boolean => term.clauses.includes(clause);
    return total(matched.filter(isIn)) / (total(terms.filter(isIn)) + LEAST_CLAUSE);
  });
  const specific = found.filter(({ term }) => term.sort === "specific");
  const volume = Math.log(size * averageLength) / 10;
  return {
    base: 1,
    sprawl: Math.log(Math.max(1, terms.length / USUAL_TERMS)),
    volume,
    evidence: weighed(found, strength),
    specific: weighed(specific, strength),
    opening: weighed(found, earlinessOf),
    adjacent: Math.log1p(total(adjacentIn(found))),
    clause: volume * Math.max(0, ...clauses),
    unknown: volume * Math.log1p(total(terms.filter(({ notes }) => notes === 0))),
  };
}

/** From 0 to 1. */
export function confidenceFrom(signs: Signs, weights: Partial<Signs>): number {
  const odds = sumOf(Object.entries(weights), ([name, weight]) => weight * signs[name as keyof Signs]);
  return 1 / (1 + Math.exp(-odds));
}
