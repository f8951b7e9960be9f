// How likely it is that a match bears on a prompt, and is not there by chance. A ranking's score cannot tell: it grows
// with the prompt's length and the memory's size.
import { adjacentIn, isInOpening, type Match, type Occurrence, type Term } from "./rank.ts";

/** Word frequencies are taken as if this many ordinary notes stood beside the real ones. */
const IMAGINED_NOTES = 200;
const USUAL_SHARE = { specific: 0.004, common: 0.1, filler: 1 };
const FORM_SHARE = { word: 1, whole: 0.6, part: 0.6, pair: 0.7, sign: 0.5 };
/** A word counts for less in a note that is longer than this. */
const USUAL_LENGTH = 60;

/** The weights of a logistic model. Set by bench:recall, on its tuning half. */
const WEIGHTS = {
  base: -4,
  evidence: 2,
  specific: 1,
  coverage: 2,
  clause: 2,
  passage: 0,
  adjacent: 0.3,
  opening: 0,
  unmatched: -0.3,
  size: -0.7,
  length: 0,
};

export type Signs = Record<keyof typeof WEIGHTS, number>;

/** How surprising it is to meet the term in a note. */
export function surpriseOf({ notes, sort, form }: Term, size: number): number {
  if (sort === "filler") return 0;
  return -FORM_SHARE[form] * Math.log((notes + IMAGINED_NOTES * USUAL_SHARE[sort]) / (size + IMAGINED_NOTES));
}

export function signsOf({ run, note, found, passage }: Match, terms: Term[], size: number): Signs {
  const total = (some: Term[]): number => some.reduce((sum, term) => sum + surpriseOf(term, size), 0);
  const length = run.lengths[note] as number;
  const strength = ({ term, count }: Occurrence): number =>
    (surpriseOf(term, size) * count) / (count + 0.3 + (0.9 * length) / USUAL_LENGTH);
  const evidenceOf = (some: Occurrence[]): number => Math.log1p(some.reduce((sum, one) => sum + strength(one), 0));
  const matched = found.map(({ term }) => term);

  // A prompt may say much besides the one thing that a note is about.
  const clauses = [...new Set(matched.flatMap(({ clauses: own }) => own))].map((clause) => {
    const isIn = (term: Term): boolean => term.clauses.includes(clause);
    return total(matched.filter(isIn)) / (total(terms.filter(isIn)) + 3);
  });
  return {
    base: 1,
    evidence: evidenceOf(found),
    specific: evidenceOf(found.filter(({ term }) => term.sort === "specific")),
    coverage: total(matched) / (total(terms) || 1),
    clause: Math.max(0, ...clauses),
    passage: Math.log1p(total(passage)),
    adjacent: Math.log1p(total(adjacentIn(found).flat())),
    opening: Math.log1p(total(found.filter(isInOpening).map(({ term }) => term))),
    unmatched: Math.log1p(Math.max(0, total(terms) - total(matched))),
    size: Math.log(size),
    length: Math.log(length),
  };
}

/** From 0 to 1. */
export function confidenceIn(match: Match, terms: Term[], size: number): number {
  const signs = signsOf(match, terms, size);
  const odds = Object.entries(WEIGHTS).reduce((sum, [name, weight]) => sum + weight * signs[name as keyof Signs], 0);
  return 1 / (1 + Math.exp(-odds));
}
