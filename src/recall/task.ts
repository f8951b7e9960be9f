// A task, a prompt or an error, held against the index.
import { overlapOf } from "../text/similarity.ts";
import { confidenceFrom, signsOf, surpriseOf, WEIGHTS } from "./gate.ts";
import type { ScoredNote } from "./hits.ts";
import { subjectOf } from "./intent.ts";
import { ROLE } from "./postings.ts";
import { isTelling, queryOf, type Query, type Term, type QueryTerm } from "./query.ts";
import { lookUp, noteOf, rank, type Match } from "./rank.ts";
import type { WordIndex } from "./word-index.ts";

export interface Fitting extends ScoredNote {
  confidence: number;
  /** The terms that it shares with the task. */
  shared: Term[];
}

/** How sure the gate must be, and how near to the best match a further one. */
export interface Threshold {
  confidence: number;
  shareOfBest: number;
  /** For a note that shares one word of many, which is often a word with two meanings. */
  onOneWord?: number;
  /** Leaves out a note that adds next to nothing to a better match, or has only very frequent words. */
  sparing?: boolean;
}

/** Set by bench:recall. */
export const THRESHOLDS = {
  unasked: { confidence: 0.6, onOneWord: 0.75, shareOfBest: 0.65, sparing: true },
  /** The user points at earlier work. */
  leaning: { confidence: 0.25, shareOfBest: 0.55, sparing: true },
  asked: { confidence: 0.05, shareOfBest: 0.25 },
} satisfies Record<string, Threshold>;

/** The matches that are named by their titles. */
export const SHORTLIST = { confidence: 0.5, shareOfBest: 0.55, most: 5 };

const isMeaningful = ({ sort }: QueryTerm): boolean => sort !== "filler";

export class Task {
  readonly terms: Term[];
  private readonly known: Set<string>;
  private readonly ranked = new Map<string, Match[]>();

  constructor(
    readonly index: WordIndex,
    readonly text: string,
    /** How many matches get a closer look. */
    private readonly pool: number,
    private readonly query: Query = queryOf(subjectOf(text), index.catalogue.store.today, index.isMultilingual),
  ) {
    this.terms = lookUp(index, this.query.terms.filter(isMeaningful));
    this.known = new Set(this.terms.flatMap(({ forms }) => forms));
  }

  /** The same task, held against another index. */
  on(index: WordIndex): Task {
    return new Task(index, this.text, this.pool, this.query);
  }

  /** The best matches of one ROLE, the best first. None is read. */
  matches(role: number, quick?: boolean): Match[] {
    const key = `${role} ${Boolean(quick)}`;
    const options = { roles: [role], pool: this.pool, quick };
    const matches = this.ranked.get(key) ?? rank(this.index, this.query, this.terms, options);
    this.ranked.set(key, matches);
    return matches;
  }

  /** The notes of one ROLE that pass the bar, the best first. No other is read. */
  fitting(role: number, bar: Threshold): Fitting[] {
    const { index, terms } = this;
    const passed: Fitting[] = [];
    for (const match of this.matches(role, bar.sparing)) {
      if (match.score < (passed[0]?.score ?? 0) * bar.shareOfBest) break;
      const shared = match.found.map(({ term }) => term);
      const isEnough = saysEnough(shared, bar.sparing ? passed : []);
      const confidence = isEnough ? confidenceFrom(signsOf(match, terms, index), WEIGHTS.match) : 0;
      if (confidence >= bar.confidence)
        passed.push({ note: noteOf(index, match), score: match.score, confidence, shared });
    }
    return passed;
  }

  /** The first few notes, if one of them is likely to fit. */
  shortlist(): Fitting[] {
    const { index, terms } = this;
    const matches = this.matches(ROLE.note, true).slice(0, SHORTLIST.most);
    const [best] = matches;
    if (!best) return [];
    const confidence = confidenceFrom(signsOf(best, terms, index), WEIGHTS.shortlist);
    if (confidence < SHORTLIST.confidence) return [];
    const listed: Fitting[] = [];
    for (const match of matches.filter(({ score }) => score >= best.score * SHORTLIST.shareOfBest)) {
      const shared = match.found.map(({ term }) => term);
      if (saysEnough(shared, listed))
        listed.push({ note: noteOf(index, match), score: match.score, confidence, shared });
    }
    return listed;
  }

  /** The terms of a text that are not filler, and those of them that the task has. */
  overlapWith(text: string): { all: QueryTerm[]; shared: QueryTerm[] } {
    const all = this.termsOf(text).filter(isMeaningful);
    return { all, shared: all.filter(({ term }) => this.known.has(term)) };
  }

  /** The share of a title's weight that occurs in the task. */
  similarityTo(title: string): number {
    const own = lookUp(this.index, this.termsOf(title));
    const surprises = new Map(own.map((term) => [term.term, surpriseOf(term, this.index.size)]));
    return overlapOf(surprises.keys(), this.known, (term) => surprises.get(term) ?? 0).share;
  }

  private termsOf(text: string): QueryTerm[] {
    return queryOf(text, this.index.catalogue.store.today, this.index.isMultilingual).terms;
  }
}

/** Common words count only as the best match, and two of them; a single word, only if no better match has it too. */
function saysEnough(shared: Term[], better: Fitting[]): boolean {
  const [only, second] = shared;
  if (!shared.some(isTelling)) return second !== undefined && !better.some((other) => other.shared.some(isTelling));
  const hasItAndMore = (other: Fitting): boolean => other.shared.length > 1 && other.shared.includes(only as Term);
  return second !== undefined || !better.some(hasItAndMore);
}
