// Notes and turns as one list of results.
import { EVERY_FILE } from "../notes/catalogue/refresh.ts";
import type { Note } from "../notes/note.ts";
import { isBinding } from "../notes/truth.ts";
import type { Hit } from "../recall/hits.ts";
import { isTelling, type Term } from "../recall/query.ts";
import { DEFAULT_LIMIT, find, resultOf, type Found, type SearchOptions, type SearchResult } from "../recall/search.ts";
import { withIndex, type WordIndex } from "../recall/word-index.ts";
import type { Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { quotedLine, quotesFrom } from "./quote.ts";
import { isTurn, turnJson, turnShelf, type TurnJson, type TurnNote } from "./shelf.ts";

export interface Searched {
  results: (SearchResult | TurnResult)[];
  /** How many past notes matched and are not among the results. */
  hidden: number;
  /** Files that could not be read. */
  problems: string[];
}

/** Its title is its request, and its snippet the words that answer, each after its speaker. */
export type TurnResult = SearchResult & TurnJson;

const S: Record<string, number> = { w0: 900, w1: 700, w2: 600, w3: 500, note: 0.6, later: 0.8, cover: 0.99 };

/** Every scope and every turn, after checking every file for changes. */
export function searchProject(store: Store, query: string, options: SearchOptions = {}): Searched {
  return withIndex(store, (index) => searchIn(index, query, options), EVERY_FILE, turnShelf(store));
}

export function searchIn(index: WordIndex, text: string, options: SearchOptions = {}): Searched {
  const found = find(index, text, options);
  const hits = inOrder(withoutRetellings(found), found).slice(0, options.limit ?? DEFAULT_LIMIT);
  const told = new Set<string>();
  const results = hits.map((hit, place) =>
    isTurn(hit.note)
      ? turnResultOf(
          hit.note,
          hit.score,
          quotedLine(quotesFrom(hit.note, found.terms, S[`w${Math.min(place, 3)}`]!, told)),
        )
      : resultOf(index.catalogue, hit, found.terms),
  );
  return { results, hidden: found.hidden, problems: index.catalogue.problems() };
}

function turnResultOf(note: TurnNote, score: number, snippet: string): TurnResult {
  return {
    ...turnJson(note),
    score: Number(score.toPrecision(4)),
    snippet: snippet || note.title,
    line: note.lines[0],
  };
}

/** The journal and the bridge retell sessions. They stay only for a word that the turns of those sessions lack. */
function withoutRetellings({ hits, shared }: Found): Hit[] {
  const turns = hits.flatMap(({ note }) => (isTurn(note) ? [note] : []));
  return hits.filter(({ note }) => {
    if (note.kind !== "journal" && note.kind !== "bridge") return true;
    const retold = turns.filter(({ turn }) => note.kind === "bridge" || note.id.startsWith(`${turn.session}-`));
    const known = new Set(retold.flatMap((turn) => shared.get(turn) ?? []));
    return retold.length === 0 || (shared.get(note) ?? []).some((term) => isTelling(term) && !known.has(term));
  });
}

/** On the same matter, a current note comes before a turn, and a later turn before an earlier one. */
function inOrder(hits: Hit[], { shared }: Found): Hit[] {
  const valueOf = (terms: Term[]): number => sumOf(terms, ({ value }) => value);
  const cover = (hit: Hit, turn: Note): number => {
    const [own = [], wanted = []] = [shared.get(hit.via ?? hit.note), shared.get(turn)];
    return valueOf(wanted.filter((term) => own.includes(term))) / valueOf(wanted);
  };
  const placed = new Set<Hit>();
  for (const hit of hits) {
    const { note, score } = hit;
    if (isTurn(note)) {
      const notes = hits.filter(
        (other) => isBinding(other.truth) && other.note.kind !== "bridge" && cover(other, note) >= S.note!,
      );
      const later = hits.filter(
        (other) =>
          isTurn(other.note) &&
          other.note.order > note.order &&
          other.score >= S.later! * score &&
          cover(other, note) >= S.cover!,
      );
      for (const other of [...notes, ...later.sort((left, right) => right.note.order - left.note.order)])
        placed.add(other);
    }
    placed.add(hit);
  }
  return [...placed];
}
