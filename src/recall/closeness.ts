// Where a query's terms stand in a note: together, side by side, and early.
import { sumOf } from "../text/collections.ts";
import { BODY_START } from "./postings.ts";
import type { Occurrence, Term } from "./query.ts";

/** Set by bench:recall. */
const TUNING = {
  passageWords: 20,
  passage: 1.1,
  pair: 0.35,
  opening: 0.75,
  openingWords: 15,
};

/** What is added to a note's BM25 score. */
export function closenessOf(found: Occurrence[]): number {
  const passage = sumOf(bestPassage(found, TUNING.passageWords), ({ value }) => value);
  const pairs = sumOf(adjacentIn(found), ({ value }) => value);
  const opening = sumOf(found, (one) => one.term.value * earlinessOf(one));
  return TUNING.passage * passage + TUNING.pair * pairs + TUNING.opening * opening;
}

/** The terms of so many consecutive words that are worth most together. */
export function bestPassage(found: Occurrence[], words: number): Term[] {
  // Position and term in one number, since a typed array sorts without calling back.
  const marks = new Float64Array(sumOf(found, ({ positions }) => positions.length));
  let filled = 0;
  found.forEach(({ positions }, index) => {
    for (let at = 0; at < positions.length; at++) marks[filled++] = (positions[at] as number) * found.length + index;
  });
  marks.sort();

  // Without spaces, a position is one character.
  const reach = words * (found.some(({ term }) => term.form === "pair") ? 2.5 : 1) * found.length;
  const inside = new Uint32Array(found.length);
  const values = found.map(({ term }) => term.value);
  let [value, start, best] = [0, 0, { value: 0, start: 0, end: 0 }];
  for (let end = 0; end < marks.length; end++) {
    const entering = (marks[end] as number) % found.length;
    if ((inside[entering] as number)++ === 0) value += values[entering] as number;
    while ((marks[end] as number) - (marks[start] as number) > reach) {
      const leaving = (marks[start++] as number) % found.length;
      if (--(inside[leaving] as number) === 0) value -= values[leaving] as number;
    }
    if (value > best.value + 1e-9) best = { value, start, end: end + 1 };
  }
  const within = new Set(marks.slice(best.start, best.end).map((mark) => mark % found.length));
  return found.filter((_, index) => within.has(index)).map(({ term }) => term);
}

/** The terms that are neighbours in the note as they are in the query, pair after pair. */
export function adjacentIn(found: Occurrence[]): Term[] {
  const pairs: Term[] = [];
  for (const { term, positions } of found) {
    for (const other of found) {
      const isBeside = (at: number): boolean => other.positions.includes(at + 1) || other.positions.includes(at - 1);
      if (term.next.includes(other.term.term) && positions.some(isBeside)) pairs.push(term, other.term);
    }
  }
  return pairs;
}

/** From 1 down to 0. A note says in its title and first lines what it is about. */
export function earlinessOf({ positions }: Occurrence): number {
  return 1 / (1 + Math.max(0, (positions[0] as number) - BODY_START) / TUNING.openingWords);
}
