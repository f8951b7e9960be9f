// Ranks notes by their words: BM25 over all, then a closer look at where the words stand in the best.
import type { Note } from "../notes/note.ts";
import { BODY_START, postingsIn, type Postings } from "./postings.ts";
import type { Query, QueryTerm } from "./query.ts";
import type { Run, WordIndex } from "./word-index.ts";

/** A query's term as the index knows it. */
export interface Term extends QueryTerm {
  /** How many notes have it. */
  notes: number;
  /** Its weight in the query times its rarity. */
  value: number;
  /** By run. */
  postings: (Postings | undefined)[];
}

/** A term in one note. */
export interface Occurrence {
  term: Term;
  count: number;
  positions: Uint32Array;
}

export interface Match {
  run: Run;
  /** Within the run. */
  note: number;
  score: number;
  found: Occurrence[];
  /** The terms of its best passage. */
  passage: Term[];
}

export interface RankOptions {
  /** The values of ROLE that may be found. */
  roles: number[];
  /** How many get the closer look, and are given. */
  pool: number;
  accepts?: (note: Note) => boolean;
}

/** Set by bench:recall. */
const TUNING = {
  /** In a small memory a word that most notes have is still worth something. */
  leastRarity: 1.2,
  saturation: 1.5,
  lengthEffect: 0.85,
  /** Among notes of a line or two, a word more or less means nothing. */
  leastLength: 50,
  passageWords: 20,
  passage: 1.1,
  pair: 0.35,
  opening: 0.75,
  openingWords: 15,
  namedDay: 1.5,
  /** A note tells of the days before it was written. */
  daysLate: 7,
  lateShare: 0.6,
};

export function lookUp({ runs, size }: WordIndex, { terms }: Query): Term[] {
  return terms.map((term) => {
    const postings = runs.map(({ table }) => postingsIn(table, term.term));
    let notes = 0;
    postings.forEach((list, index) => {
      const { roles, segment } = runs[index] as Run;
      notes += (segment.dead.size > 0 ? list?.notes.filter((note) => roles[note]) : list?.notes)?.length ?? 0;
    });
    return { ...term, postings, notes, value: term.weight * rarityOf(notes, size) };
  });
}

function rarityOf(notes: number, size: number): number {
  return TUNING.leastRarity + Math.log(1 + (size - notes + 0.5) / (notes + 0.5));
}

export function noteOf({ catalogue }: WordIndex, { run, note }: Pick<Match, "run" | "note">): Note {
  return catalogue.noteAt(run.segment, run.first + note);
}

/** The best first. */
export function rank(index: WordIndex, query: Query, terms: Term[], options: RankOptions): Match[] {
  const { roles, pool, accepts } = options;
  const scored = index.runs.map((run, number) => scoresIn(run, number, terms, index.averageLength));
  if (query.days) scored.forEach((scores, number) => favourDays(scores, index.runs[number] as Run, query.days));

  const matches: Match[] = [];
  for (const [number, note] of bestOf(scored, index.runs, roles, accepts ? Infinity : pool)) {
    const run = index.runs[number] as Run;
    if (accepts && !accepts(noteOf(index, { run, note }))) continue;
    const found = occurrencesIn(number, note, terms);
    const passage = bestPassage(found);
    const closeness =
      TUNING.passage * sumOf(passage) + TUNING.pair * pairsIn(found) + TUNING.opening * openingOf(found);
    const score = (scored[number]?.[note] ?? 0) + closeness * dayFactor(run.days[note] as number, query.days);
    if (matches.push({ run, note, score, found, passage }) >= pool) break;
  }
  return matches.sort((left, right) => right.score - left.score);
}

function sumOf(terms: Term[]): number {
  return terms.reduce((sum, { value }) => sum + value, 0);
}

function scoresIn({ lengths }: Run, number: number, terms: Term[], averageLength: number): Float64Array {
  const { saturation, lengthEffect } = TUNING;
  const [fixed, perWord] = [
    saturation * (1 - lengthEffect),
    (saturation * lengthEffect) / Math.max(averageLength, TUNING.leastLength),
  ];
  const scores = new Float64Array(lengths.length);
  for (const { postings, value } of terms) {
    const { notes = [], counts = [] } = postings[number] ?? {};
    const most = value * (saturation + 1);
    for (let at = 0; at < notes.length; at++) {
      const note = notes[at] as number;
      const count = counts[at] as number;
      scores[note] = (scores[note] as number) + (most * count) / (count + fixed + perWord * (lengths[note] as number));
    }
  }
  return scores;
}

function dayFactor(day: number, days: Query["days"]): number {
  const named = days?.find(([first, last]) => day >= first - 1 && day <= last + TUNING.daysLate);
  return named ? 1 + TUNING.namedDay * (day > named[1] + 1 ? TUNING.lateShare : 1) : 1;
}

function favourDays(scores: Float64Array, run: Run, days: Query["days"]): void {
  scores.forEach((score, note) => (scores[note] = score * dayFactor(run.days[note] as number, days)));
}

/** Pairs of run and note, the best first. */
function bestOf(scored: Float64Array[], runs: Run[], roles: number[], most: number): [number, number, number][] {
  let best: [number, number, number][] = [];
  let floor = 0;
  const trim = (): void => void (best = best.sort((left, right) => right[2] - left[2]).slice(0, most));
  scored.forEach((scores, number) => {
    const { roles: own, days } = runs[number] as Run;
    for (let note = 0; note < scores.length; note++) {
      if ((scores[note] as number) <= floor || !roles.includes(own[note] as number)) continue;
      // Of many that match alike, the newest stay in the pool.
      if (best.push([number, note, (scores[note] as number) * (1 + (days[note] as number) * 1e-12)]) < 2 * most)
        continue;
      trim();
      floor = (best.at(-1)?.[2] ?? 0) * (1 - 1e-7);
    }
  });
  trim();
  return best;
}

function occurrencesIn(number: number, note: number, terms: Term[]): Occurrence[] {
  const found: Occurrence[] = [];
  for (const term of terms) {
    const list = term.postings[number];
    const at = list?.notes.indexOf(note) ?? -1;
    if (!list || at < 0) continue;
    const positions = list.positions.subarray(at > 0 ? list.ends[at - 1] : 0, list.ends[at]);
    found.push({ term, count: list.counts[at] as number, positions });
  }
  return found;
}

/** The terms of the few consecutive words that are worth most together. */
function bestPassage(found: Occurrence[]): Term[] {
  // Position and term in one number, since a typed array sorts without calling back.
  const marks = new Float64Array(found.reduce((sum, { positions }) => sum + positions.length, 0));
  let filled = 0;
  found.forEach(({ positions }, index) => {
    for (let at = 0; at < positions.length; at++) marks[filled++] = (positions[at] as number) * found.length + index;
  });
  marks.sort();

  const inside = new Uint32Array(found.length);
  const values = found.map(({ term }) => term.value);
  let [value, start, best] = [0, 0, { value: 0, start: 0, end: 0 }];
  for (let end = 0; end < marks.length; end++) {
    const entering = (marks[end] as number) % found.length;
    if ((inside[entering] as number)++ === 0) value += values[entering] as number;
    while ((marks[end] as number) - (marks[start] as number) > TUNING.passageWords * found.length) {
      const leaving = (marks[start++] as number) % found.length;
      if (--(inside[leaving] as number) === 0) value -= values[leaving] as number;
    }
    if (value > best.value + 1e-9) best = { value, start, end: end + 1 };
  }
  const within = new Set(marks.slice(best.start, best.end).map((mark) => mark % found.length));
  return found.filter((_, index) => within.has(index)).map(({ term }) => term);
}

/** The terms that are neighbours in the note as they are in the query. */
export function adjacentIn(found: Occurrence[]): [Term, Term][] {
  const pairs: [Term, Term][] = [];
  for (const { term, positions } of found) {
    for (const other of found) {
      const isBeside = (at: number): boolean => other.positions.includes(at + 1) || other.positions.includes(at - 1);
      if (term.next.includes(other.term.term) && positions.some(isBeside)) pairs.push([term, other.term]);
    }
  }
  return pairs;
}

function pairsIn(found: Occurrence[]): number {
  return sumOf(adjacentIn(found).flat());
}

/** From 1 down to 0. A note says in its title and first lines what it is about. */
export function earlinessOf({ positions }: Occurrence): number {
  return 1 / (1 + Math.max(0, (positions[0] as number) - BODY_START) / TUNING.openingWords);
}

function openingOf(found: Occurrence[]): number {
  return found.reduce((sum, one) => sum + one.term.value * earlinessOf(one), 0);
}
