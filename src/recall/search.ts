import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note, Scope } from "../notes/note.ts";
import { dateOf, noteJson, type NoteJson } from "../notes/present.ts";
import { clip } from "../text/strings.ts";
import { excerptOf } from "./excerpt.ts";
import { hitsOf, type Hit } from "./hits.ts";
import { asksAboutPast } from "./intent.ts";
import { ROLE } from "./postings.ts";
import { queryOf, type Term } from "./query.ts";
import { lookUp, noteOf, rank } from "./rank.ts";
import { guessesFor } from "./spelling.ts";
import type { WordIndex } from "./word-index.ts";

export interface SearchOptions {
  limit?: number;
  /** Past notes too. A question about the past turns this on by itself. */
  history?: boolean;
  /** YYYY-MM-DD, inclusive. */
  since?: string;
  until?: string;
  kinds?: string[];
  scopes?: Scope[];
  /** Takes the place of the filters above. */
  accepts?: (note: Note) => boolean;
}

export interface SearchResult extends NoteJson {
  score: number;
  snippet: string;
  /** Where the note starts in its file. */
  line: number;
  /** The id of the outdated note that matched, if this one stands in for it. */
  replaces?: string;
}

/** What a query finds, the best first. */
export interface Found {
  hits: Hit[];
  terms: Term[];
  /** The terms that each matching note has. */
  shared: Map<Note, Term[]>;
  /** How many past notes matched and are not among the hits. */
  hidden: number;
}

export const DEFAULT_LIMIT = 10;
const POOL = 40;
const SNIPPET_LENGTH = 240;
/** Each has a pool of its own, so that thousands of turns push out no note. */
const POOLS = [[ROLE.note, ROLE.history, ROLE.bridge], [ROLE.turn]];

/** At least `limit` hits, if there are so many. */
export function find(index: WordIndex, text: string, options: SearchOptions = {}): Found {
  const { catalogue } = index;
  const { limit = DEFAULT_LIMIT } = options;
  const query = queryOf(text, catalogue.store.today, index.isMultilingual);
  const asked = lookUp(index, query.terms);
  const terms = [...asked, ...lookUp(index, guessesFor(index, asked))];
  const { accepts = filterOf(options) } = options;
  const past = options.history || asksAboutPast(text);

  // Past notes take places in the pool and give none back.
  for (let pool = Math.max(POOL, 2 * limit); ; pool *= 8) {
    const pools = POOLS.map((roles) => rank(index, query, terms, { roles, pool, accepts }));
    const matched = pools.flat().map((match) => ({ ...match, note: noteOf(index, match) }));
    matched.sort((left, right) => right.score - left.score);
    const all = hitsOf(catalogue, matched, { past }).filter(({ note }) => accepts?.(note) ?? true);
    if (all.length < limit && pools.some(({ length }) => length === pool)) continue;

    const kept = new Set(all.map(({ note }) => note));
    const hidden = matched.slice(0, limit).filter(({ note }) => !kept.has(note)).length;
    const shared = new Map(matched.map(({ note, found }) => [note, found.map(({ term }) => term)]));
    return { hits: past ? all.map((hit) => ({ ...hit, via: undefined })) : all, terms, shared, hidden };
  }
}

export function resultOf(catalogue: Catalogue, { note, score, via }: Hit, terms: Term[]): SearchResult {
  return {
    ...noteJson(catalogue, note),
    score: Number(score.toPrecision(4)),
    snippet: excerptOf(note, terms, SNIPPET_LENGTH) || clip(note.title, SNIPPET_LENGTH),
    line: note.lines[0],
    replaces: via?.id,
  };
}

function filterOf({ since, until, kinds = [], scopes = [] }: SearchOptions): ((note: Note) => boolean) | undefined {
  if (!since && !until && kinds.length + scopes.length === 0) return undefined;
  return (note) => {
    const day = dateOf(note);
    const isInTime = day ? day >= (since ?? day) && day <= (until ?? day) : !since && !until;
    const isAmong = (wanted: string[], own: string): boolean => wanted.length === 0 || wanted.includes(own);
    return isInTime && isAmong(kinds, note.kind) && isAmong(scopes, note.scope);
  };
}
