// What no single file can tell: which notes of the project have a tombstone, and which copies of an entry count.
import type { Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import type { Note } from "../note.ts";
import { countingCopies } from "../read/copies.ts";
import { listedPath } from "../read/unfiled.ts";
import { KEYS } from "./keys.ts";
import type { Segment } from "./segment.ts";
import { tombstonesOf } from "./tombstones.ts";

export interface Settled {
  /** Still in a file, though they have a tombstone. */
  forgotten: Note[];
  /** Copies that a later one has replaced, or that say the same as another. */
  outdated: Note[];
  /** For a note whose id has several texts: all of them, in a lasting order. */
  texts: Map<Note, Note[]>;
}

interface Shelves {
  store: Store;
  segments: readonly Segment[];
  count: (key: string) => number;
  noteAt: (segment: Segment, ordinal: number) => Note;
}

/** Hides from this catalogue what does not count. */
export function settle(catalogue: Shelves): Settled {
  const { store, segments } = catalogue;
  const settled: Settled = { forgotten: [], outdated: [], texts: new Map() };
  const tombstones = tombstonesOf(store);
  if (tombstones.size === 0 && catalogue.count(KEYS.unsettled) === 0) return settled;

  const places = segments.flatMap((segment) => segment.sharedIds().map(([id, ordinal]) => ({ id, segment, ordinal })));
  for (const [id, own] of groupBy(places, (place) => place.id)) {
    if (own.length === 1 && !tombstones.has(id)) continue;
    const found = new Map(own.map((place) => [catalogue.noteAt(place.segment, place.ordinal), place]));
    for (const copies of groupBy([...found.keys()], (note) => listedPath(store, note)).values()) {
      const counting = tombstones.has(id) ? [] : countingCopies(copies);
      if (counting.length > 1) for (const note of counting) settled.texts.set(note, counting);
      for (const [note, { segment, ordinal }] of found) {
        if (!copies.includes(note) || counting.includes(note)) continue;
        segment.dead.add(ordinal);
        settled[tombstones.has(id) ? "forgotten" : "outdated"].push(note);
      }
    }
  }
  return settled;
}
