// Notes and turns as one list of results.
import { EVERY_FILE } from "../notes/catalogue/refresh.ts";
import { newestFirst } from "../notes/note.ts";
import { sessionOfBlock } from "../notes/read/journal.ts";
import { isBinding } from "../notes/truth.ts";
import type { Hit } from "../recall/hits.ts";
import { isTelling, type Term } from "../recall/query.ts";
import { DEFAULT_LIMIT, find, resultOf, type Found, type SearchOptions, type SearchResult } from "../recall/search.ts";
import { withIndex, type WordIndex } from "../recall/word-index.ts";
import type { Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { unique } from "../text/strings.ts";
import { quoteFrom } from "./quote.ts";
import { isTurn, turnJson, turnShelf, type TurnJson } from "./shelf.ts";

export interface Searched {
  results: (SearchResult | TurnResult)[];
  /** How many past notes matched and are not among the results. */
  hidden: number;
  /** Files that could not be read. */
  problems: string[];
}

/** Its title is its request, and its snippet the words that answer, each after its speaker. */
export type TurnResult = SearchResult & TurnJson;

/** Of the quote, by a result's place. Five results then take about 1,000 tokens. */
const WIDTHS = [900, 750, 650, 550];
/** When two results are on the same matter. Set by bench:history. */
const SAME_MATTER = {
  /** The share of a turn's matching words that a note has too. */
  note: 0.6,
  /** The share of a turn's score that a later turn with all its words has. */
  turn: 0.8,
};

/** Every scope and every turn, after checking every file for changes. */
export function searchProject(store: Store, query: string, options: SearchOptions = {}): Searched {
  return withIndex(store, (index) => searchIn(index, query, options), EVERY_FILE, turnShelf(store));
}

export function searchIn(index: WordIndex, text: string, options: SearchOptions = {}): Searched {
  return resultsOf(index, find(index, text, options), options);
}

export function resultsOf(index: WordIndex, found: Found, options: SearchOptions): Searched {
  const hits = inOrder(withoutRetellings(found), found).slice(0, options.limit ?? DEFAULT_LIMIT);
  const told = new Set<string>();
  const results = hits.map((hit, place): SearchResult | TurnResult => {
    const { note, score } = hit;
    if (!isTurn(note)) return resultOf(index.catalogue, hit, found.terms);
    const { text: quote } = quoteFrom(
      note,
      found.terms,
      { width: WIDTHS[Math.min(place, WIDTHS.length - 1)] ?? 0 },
      told,
    );
    return {
      ...turnJson(note),
      score: Number(score.toPrecision(4)),
      snippet: quote || note.title,
      line: note.lines[0],
    };
  });
  return { results, hidden: found.hidden, problems: index.catalogue.problems() };
}

/** The journal and the bridge retell sessions. They stay only for a word that the turns of those sessions lack. */
function withoutRetellings({ hits, shared }: Found): Hit[] {
  const turns = hits.flatMap(({ note }) => (isTurn(note) ? [note] : []));
  return hits.filter(({ note }) => {
    if (note.kind !== "journal" && note.kind !== "bridge") return true;
    const retold = turns.filter(({ turn }) => note.kind === "bridge" || turn.session === sessionOfBlock(note));
    const known = new Set(retold.flatMap((turn) => shared.get(turn) ?? []));
    return retold.length === 0 || (shared.get(note) ?? []).some((term) => isTelling(term) && !known.has(term));
  });
}

/** On the same matter, a current note comes before a turn, and a later turn before an earlier one. */
function inOrder(hits: Hit[], { shared }: Found): Hit[] {
  const valueOf = (terms: Term[]): number => sumOf(terms, ({ value }) => value);
  const goesBefore = (hit: Hit, turn: Hit): boolean => {
    const [own = [], wanted = []] = [shared.get(hit.via ?? hit.note), shared.get(turn.note)];
    const both = wanted.filter((term) => own.includes(term));
    if (!isTurn(hit.note))
      return isBinding(hit.truth) && hit.note.kind !== "bridge" && valueOf(both) >= SAME_MATTER.note * valueOf(wanted);
    const isLater = hit.note.order > turn.note.order && !hit.note.turn.takenBack;
    return isLater && both.length === wanted.length && hit.score >= SAME_MATTER.turn * turn.score;
  };
  const notesThenLatest = ({ note: left }: Hit, { note: right }: Hit): number =>
    Number(isTurn(left)) - Number(isTurn(right)) || (isTurn(left) ? newestFirst(left, right) : 0);
  const before = (hit: Hit): Hit[] => hits.filter((other) => goesBefore(other, hit)).sort(notesThenLatest);
  return unique(hits.flatMap((hit) => (isTurn(hit.note) ? [...before(hit), hit] : [hit])));
}
