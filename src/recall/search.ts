import type { Note, Scope } from "../notes/note.ts";
import { dateOf, noteJson, type NoteJson } from "../notes/present.ts";
import type { Store } from "../store/store.ts";
import { clip } from "../text/strings.ts";
import { excerptOf } from "./excerpt.ts";
import { hitsOf } from "./hits.ts";
import { asksAboutPast } from "./intent.ts";
import { ROLE } from "./postings.ts";
import { queryOf } from "./query.ts";
import { lookUp, noteOf, rank } from "./rank.ts";
import { guessesFor } from "./spelling.ts";
import { withIndex, type WordIndex } from "./word-index.ts";

export interface SearchOptions {
  limit?: number;
  /** Past notes too. A question about the past turns this on by itself. */
  history?: boolean;
  /** YYYY-MM-DD, inclusive. */
  since?: string;
  until?: string;
  kinds?: string[];
  scopes?: Scope[];
}

export interface SearchResult extends NoteJson {
  score: number;
  snippet: string;
  /** Where the note starts in its file. */
  line: number;
  /** The id of the outdated note that matched, if this one stands in for it. */
  replaces?: string;
}

export interface Searched {
  results: SearchResult[];
  /** How many past notes matched and are not among the results. */
  hidden: number;
  /** Files that could not be read. */
  problems: string[];
}

export const DEFAULT_LIMIT = 10;
const POOL = 40;
const SNIPPET_LENGTH = 240;

/** Searches every scope, after checking every file for changes. */
export function searchNotes(store: Store, query: string, options: SearchOptions = {}): Searched {
  return withIndex(store, (index) => searchIn(index, query, options));
}

export function searchIn(index: WordIndex, text: string, options: SearchOptions = {}): Searched {
  const { catalogue } = index;
  const { limit = DEFAULT_LIMIT } = options;
  const query = queryOf(text, catalogue.store.today);
  const asked = lookUp(index, query.terms);
  const terms = [...asked, ...lookUp(index, guessesFor(index, asked))];
  const accepts = filterOf(options);
  const past = options.history || asksAboutPast(text);

  // Past notes take places in the pool and give none back.
  for (let pool = Math.max(POOL, 2 * limit); ; pool *= 8) {
    const matches = rank(index, query, terms, { roles: [ROLE.note, ROLE.history, ROLE.bridge], pool, accepts });
    const matched = matches.map((match) => ({ note: noteOf(index, match), score: match.score }));
    const all = hitsOf(catalogue, matched, { past }).filter(({ note }) => accepts?.(note) ?? true);
    if (all.length < limit && matches.length === pool) continue;

    const results = all.slice(0, limit).map(({ note, score, via }) => ({
      ...noteJson(catalogue, note),
      score: Number(score.toPrecision(4)),
      snippet: excerptOf(note, terms, SNIPPET_LENGTH) || clip(note.title, SNIPPET_LENGTH),
      line: note.lines[0],
      replaces: past ? undefined : via?.id,
    }));
    const kept = new Set(all.map(({ note }) => note));
    const hidden = matched.slice(0, limit).filter(({ note }) => !kept.has(note)).length;
    return { results, hidden, problems: catalogue.problems() };
  }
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
