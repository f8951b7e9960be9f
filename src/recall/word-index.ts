// The word index: beside each segment of the catalogue, the postings of its notes. It goes when the segment goes.
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Shelf } from "../notes/catalogue/files.ts";
import { EVERY_FILE, type Freshness } from "../notes/catalogue/refresh.ts";
import { SEGMENT_NOTES } from "../notes/catalogue/segment-store.ts";
import type { Segment } from "../notes/catalogue/segment.ts";
import type { Note } from "../notes/note.ts";
import { errorCode } from "../store/errors.ts";
import { DamagedError, openTable, tableIn, type Table } from "../store/key-table.ts";
import { statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { sumOf } from "../text/collections.ts";
import { compareText } from "../text/strings.ts";
import { buildPostings, factsIn, ROLE, type Facts } from "./postings.ts";
import { languagesIn } from "./word-forms.ts";

/** The postings of a segment's notes from `first` on. A segment has several if time or room ran out. */
export interface Shard extends Facts {
  segment: Segment;
  first: number;
  table: Table;
  /** Those of its notes, besides English. */
  languages: string[];
  /** It was built in this call. */
  isNew: boolean;
  /** How many of its notes can be found, and their words. */
  size: number;
  words: number;
}

export interface WordIndex {
  catalogue: Catalogue;
  shards: Shard[];
  /** The notes that can be found. */
  size: number;
  averageLength: number;
  /** Some note or turn, on any shelf, is in another language than English. */
  isMultilingual: boolean;
  /** False while some notes are still to be read. */
  complete: boolean;
}

/** Each shard costs every later search a little, and there can be ten thousand turns. */
const LEAST_IN_SHARD = { notes: 50, turns: 200 };

/** Like `withCatalogue`. Building the index takes up to the budget once more, and goes on in the next call. */
export function withIndex<T>(
  store: Store,
  use: (index: WordIndex) => T,
  freshness: Freshness = EVERY_FILE,
  turns?: Shelf,
): T {
  const deadline = process.uptime() + (2 * freshness.budgetMs) / 1000;
  const open = (catalogue: Catalogue): T => {
    const shards: Shard[] = [];
    try {
      const wanted = catalogue.segments.filter(({ info }) => freshness.history || !info.isHandoff);
      // Notes come before turns.
      const bySize = wanted.sort(
        (left, right) => compareText(left.shelf, right.shelf) || left.info.notes - right.info.notes,
      );
      const indexed = progressOver(store, bySize);
      const covered = bySize.map((segment) => {
        const isCovered = addShards(store, segment, shards, deadline);
        indexed(segment);
        return isCovered;
      });
      const isMultilingual = shards.some(({ languages }) => languages.length > 0);
      const complete = catalogue.complete && covered.every(Boolean);
      return use({ catalogue, shards, ...totalOf(shards), isMultilingual, complete });
    } finally {
      for (const { table } of shards) table.close();
    }
  };
  return withCatalogue(store, open, freshness, turns);
}

/** Tells of the segments that have no words yet, where those are many. */
function progressOver({ progress }: Store, segments: Segment[]): (indexed: Segment) => void {
  const fresh = progress ? segments.filter(({ stem }) => !stem || !statOf(`${stem}.words`)) : [];
  const total = sumOf(fresh, ({ info }) => info.notes);
  let done = 0;
  return (segment) => {
    if (total > SEGMENT_NOTES && fresh.includes(segment))
      progress?.((done += segment.info.notes), total, "notes indexed");
  };
}

/** The part of an index that is on one shelf. How rare a word is among notes says nothing of turns. */
export function shelfOf(index: WordIndex, name: Shelf["name"]): WordIndex {
  const shards = index.shards.filter(({ segment }) => segment.shelf === name);
  return { ...index, shards, ...totalOf(shards) };
}

/** Whether they cover the segment. */
function addShards(store: Store, segment: Segment, shards: Shard[], deadline: number): boolean {
  for (let first = 0; first < segment.info.notes;) {
    const path = segment.stem && `${segment.stem}${first > 0 ? `.${first}` : ""}.words`;
    let words = path ? readWords(path) : undefined;
    const isNew = !words;
    if (!words) {
      if (process.uptime() > deadline && shards.some((shard) => shard.isNew)) return false;
      const bytes = buildPostings(notesOf(segment, first, deadline));
      if (path && !store.frozen) keep(path, bytes);
      words = factsIn(tableIn(bytes));
    }
    const languages = languagesIn(words.table);
    shards.push({ ...words, segment, first, isNew, languages, ...measured(words, segment, first) });
    first += words.roles.length;
  }
  return true;
}

function readWords(path: string): (Facts & { table: Table }) | undefined {
  let table: Table | undefined;
  try {
    table = openTable(path);
    return factsIn(table);
  } catch (error) {
    table?.close();
    if (error instanceof DamagedError || errorCode(error)) return undefined;
    throw error;
  }
}

function* notesOf(segment: Segment, first: number, deadline: number): Generator<Note> {
  for (let ordinal = first; ordinal < segment.info.notes; ordinal++) {
    // Each call gets somewhere, however slow the machine.
    if (ordinal - first >= LEAST_IN_SHARD[segment.shelf] && process.uptime() > deadline) return;
    yield segment.stored(ordinal)[1];
  }
}

/** An index that cannot be kept still serves this call. */
function keep(path: string, bytes: Buffer): void {
  try {
    writeAtomic(path, bytes, { mode: 0o600, rebuildable: true });
  } catch (error) {
    if (!errorCode(error)) throw error;
  }
}

/** Also takes the notes that are dead in their segment out of the search. */
function measured({ roles, lengths, totals }: Facts, { dead }: Segment, first: number): Pick<Shard, "size" | "words"> {
  let [size = 0, words = 0] = totals;
  for (const ordinal of dead) {
    if (!roles[ordinal - first]) continue;
    roles[ordinal - first] = ROLE.listing;
    size--;
    words -= lengths[ordinal - first] as number;
  }
  return { size, words };
}

function totalOf(shards: Shard[]): Pick<WordIndex, "size" | "averageLength"> {
  const size = sumOf(shards, (shard) => shard.size);
  return { size, averageLength: sumOf(shards, ({ words }) => words) / Math.max(1, size) };
}
