// Ranks notes by their words: BM25 over all, then a closer look at where the words stand in the best.
import type { Note } from "../notes/note.ts";
import { sumOf } from "../text/collections.ts";
import { unique } from "../text/strings.ts";
import { closenessOf } from "./closeness.ts";
import { postingsIn } from "./postings.ts";
import type { Query, Occurrence, Term, QueryTerm } from "./query.ts";
import { formsIn } from "./word-forms.ts";
import { shelfOf, type Shard, type WordIndex } from "./word-index.ts";

export interface Match {
  shard: Shard;
  /** Within the shard. */
  note: number;
  score: number;
  found: Occurrence[];
}

export interface RankOptions {
  /** The values of ROLE that may be found. */
  roles: number[];
  /** How many get the closer look, and are given. */
  pool: number;
  accepts?: (note: Note) => boolean;
  /** Very frequent terms then only order the notes that the others found. */
  quick?: boolean;
}

/** Set by bench:recall. */
const TUNING = {
  /** In a small memory a word that most notes have is still worth something. */
  leastRarity: 1.2,
  saturation: 1.5,
  lengthEffect: 0.85,
  /** Among notes of a line or two, a word more or less means nothing. */
  leastLength: 50,
  namedDay: 1.5,
  /** A note tells of the days before it was written. */
  daysLate: 7,
  lateShare: 0.6,
};

/** A term is very frequent above both. */
const FREQUENT = { notes: 300, share: 0.1 };

const DEAD_SHARE = 20;

export function lookUp({ shards, size }: WordIndex, terms: QueryTerm[]): Term[] {
  const foreign = shards.filter(({ languages }) => languages.length > 0);
  // A note's word counts once, though the query has it in two forms.
  const taken = new Set(terms.map(({ term }) => term));
  return terms.map((term) => {
    const { spelling } = term;
    const related = spelling ? foreign.flatMap(({ table, languages }) => formsIn(table, spelling, languages)) : [];
    const forms = [term.term, ...unique(related).filter((form) => !taken.has(form))];
    for (const form of forms) taken.add(form);
    const postings = shards.map(({ table }) => postingsIn(table, ...forms));
    const notes = sumOf(shards, ({ roles, segment }, index) => {
      const listed = postings[index]?.notes ?? [];
      // Among many, the few that are dead change nothing.
      const isExact = segment.dead.size * DEAD_SHARE > listed.length;
      return isExact ? listed.filter((note) => roles[note]).length : listed.length;
    });
    const rarity = TUNING.leastRarity + Math.log(1 + (size - notes + 0.5) / (notes + 0.5));
    return { ...term, forms, postings, notes, value: term.weight * rarity };
  });
}

export function noteOf({ catalogue }: WordIndex, { shard, note }: Pick<Match, "shard" | "note">): Note {
  return catalogue.noteAt(shard.segment, shard.first + note);
}

/** The best first. */
export function rank(index: WordIndex, { days }: Query, terms: Term[], options: RankOptions): Match[] {
  const { roles, pool, accepts, quick } = options;
  const rare = terms.filter(({ notes }) => notes <= Math.max(FREQUENT.notes, FREQUENT.share * index.size));
  const leading = quick && rare.length > 0 ? rare : terms;
  // A turn is long beside a note, and must not lose for that.
  const saturations = { notes: saturationIn(shelfOf(index, "notes")), turns: saturationIn(shelfOf(index, "turns")) };
  const scored = index.shards.map((shard, number) =>
    scoresIn(shard, number, leading, saturations[shard.segment.shelf]),
  );

  const matches: Match[] = [];
  for (const [number, note] of bestOf(scored, index.shards, roles, days, accepts ? Infinity : pool)) {
    const shard = index.shards[number] as Shard;
    if (accepts && !accepts(noteOf(index, { shard, note }))) continue;
    const found = occurrencesIn(number, note, terms);
    const length = shard.lengths[note] as number;
    const saturated = saturations[shard.segment.shelf];
    const matching = sumOf(found, ({ term, count }) => term.value * saturated(count, length));
    const score = (matching + closenessOf(found)) * dayFactor(shard.days[note] as number, days);
    if (matches.push({ shard, note, score, found }) >= pool) break;
  }
  return matches.sort((left, right) => right.score - left.score);
}

/** What a term is worth in a note of some length that has it so many times. */
type Saturation = (count: number, length: number) => number;

function saturationIn({ averageLength }: WordIndex): Saturation {
  const { saturation, lengthEffect, leastLength } = TUNING;
  const perWord = (saturation * lengthEffect) / Math.max(averageLength, leastLength);
  const fixed = saturation * (1 - lengthEffect);
  return (count, length) => ((saturation + 1) * count) / (count + fixed + perWord * length);
}

/** `matching` are the notes that have a score. */
type Scores = { scores: Float64Array; matching: number[] };

function scoresIn({ lengths }: Shard, number: number, terms: Term[], saturated: Saturation): Scores {
  const [scores, matching] = [new Float64Array(lengths.length), [] as number[]];
  for (const { postings, value } of terms) {
    const { notes = [], counts = [] } = postings[number] ?? {};
    for (let at = 0; at < notes.length; at++) {
      const note = notes[at] as number;
      if (scores[note] === 0) matching.push(note);
      scores[note] = (scores[note] as number) + value * saturated(counts[at] as number, lengths[note] as number);
    }
  }
  return { scores, matching };
}

function dayFactor(day: number, days: Query["days"]): number {
  const named = days?.find(([first, last]) => day >= first - 1 && day <= last + TUNING.daysLate);
  return named ? 1 + TUNING.namedDay * (day > named[1] + 1 ? TUNING.lateShare : 1) : 1;
}

type Candidate = [shard: number, note: number, score: number];

/** The best first. */
function bestOf(scored: Scores[], shards: Shard[], roles: number[], named: Query["days"], most: number): Candidate[] {
  let best: Candidate[] = [];
  let floor = 0;
  const trim = (): void => void (best = best.sort((left, right) => right[2] - left[2]).slice(0, most));
  scored.forEach(({ scores, matching }, number) => {
    const { roles: own, days } = shards[number] as Shard;
    for (const note of matching) {
      const matched = (scores[note] as number) * (named ? dayFactor(days[note] as number, named) : 1);
      if (matched <= floor || !roles.includes(own[note] as number)) continue;
      // Of many that match alike, the newest stay in the pool.
      const score = matched * (1 + (days[note] as number) * 1e-12);
      if (best.push([number, note, score]) < 2 * most) continue;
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
