// Every note of a store, parsed once and found by key. It can always be rebuilt from the Markdown.
import { DamagedError } from "../../store/key-table.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { range, sumOf } from "../../text/collections.ts";
import { checkAnchor } from "../anchors.ts";
import type { Note } from "../note.ts";
import { sourcesOf, stampOf, type Shelf } from "./files.ts";
import { isOfTurns } from "./keys.ts";
import { EVERY_FILE, GONE, refresh, type Freshness } from "./refresh.ts";
import { SegmentStore } from "./segment-store.ts";
import type { Segment, Unread } from "./segment.ts";
import { settleMigrated, withHostOfOriginal, type SettledCopies } from "./settle-migrated.ts";
import { settle, type Settled } from "./settle.ts";

class StaleError extends Error {}

const ATTEMPTS = 5;

/**
 * Runs `use` on an up-to-date catalogue. If a note turns out to have changed, or a file of the catalogue to be
 * damaged, that is mended and `use` runs again; so it must not write until it has read all that it needs.
 * Turns are in it only if their shelf is given.
 */
export function withCatalogue<T>(
  store: Store,
  use: (catalogue: Catalogue) => T,
  freshness: Freshness = EVERY_FILE,
  turns?: Shelf,
): T {
  const shelves: Shelf[] = [{ name: "notes", sources: sourcesOf(store) }, ...(turns ? [turns] : [])];
  const deadline = process.uptime() * 1000 + freshness.budgetMs;
  let [suspect, anew] = [undefined as string | undefined, false];
  for (let attempt = 1; ; attempt++) {
    const opened: SegmentStore[] = [];
    try {
      for (const shelf of shelves) opened.push(new SegmentStore(store, shelf, anew));
      const wanted = { ...(attempt > 2 ? EVERY_FILE : freshness), ...(suspect && { history: true }) };
      const refreshed = opened.map((one) =>
        refresh(one, { ...wanted, budgetMs: deadline - process.uptime() * 1000 }, suspect),
      );
      const segments = opened.flatMap((segmentStore) => segmentStore.segments);
      const [complete, unread] = [refreshed.every((one) => one.complete), refreshed.flatMap((one) => one.unread)];
      // Files that other processes keep writing must not keep this one from answering.
      return use(new Catalogue(store, segments, complete, unread, attempt < ATTEMPTS - 1, opened[0]?.folders ?? {}));
    } catch (error) {
      if (attempt === ATTEMPTS || !(error instanceof StaleError || error instanceof DamagedError)) throw error;
      // A segment that another process has just merged away is missing too, and then the manifest is newer.
      anew = error instanceof DamagedError && attempt > 1;
      suspect = error instanceof StaleError ? error.message : undefined;
    } finally {
      for (const segmentStore of opened) segmentStore.close();
    }
  }
}

export class Catalogue {
  private readonly read = new Map<string, Note>();
  private updated?: Set<string>;
  private overlooked?: string;
  /** The stamp of each file that a note has been read from. */
  readonly stamps = new Map<string, string>();
  /** What is wrong with each anchor that has been checked. Empty if it holds. */
  readonly anchorFaults = new Map<string, string>();
  readonly settled: Settled;
  readonly migrated: SettledCopies;

  constructor(
    readonly store: Store,
    readonly segments: readonly Segment[],
    /** False while a first build is still under way. */
    readonly complete: boolean,
    private readonly unlisted: Unread[],
    private readonly verifies: boolean,
    private readonly folders: SegmentStore["folders"],
  ) {
    this.settled = settle(this);
    this.migrated = settleMigrated(this);
  }

  /** The folders of notes that are there, and each file that is a source by itself. */
  places(): string[] {
    return Object.entries(this.folders).flatMap(([path, [, stamp]]) => (stamp === GONE ? [] : path));
  }

  /** The files that could not be read, each with its cause. */
  unread(): Unread[] {
    return [...this.unlisted, ...this.segments.flatMap((segment) => [...segment.problems().values()])];
  }

  problems(): string[] {
    return this.unread().map(({ message }) => message);
  }

  /** For a file whose notes will not be served: a change to it is then no reason to parse it again. */
  overlook(path: string): void {
    this.overlooked = path;
  }

  /** The same note is always the same object, and its file has been seen to be unchanged. */
  noteAt(segment: Segment, ordinal: number): Note {
    const key = `${segment.info.name} ${ordinal}`;
    const known = this.read.get(key);
    if (known) return known;
    const [stamp, stored] = segment.stored(ordinal);
    const note = withHostOfOriginal(this, stored, this.migrated);
    if (note.path !== this.overlooked && !this.stamps.has(note.path)) {
      if (this.verifies && stampOf(statOf(note.path)) !== stamp) throw new StaleError(note.path);
      this.stamps.set(note.path, stamp);
    }
    this.read.set(key, note);
    return note;
  }

  /** Every note that has been read. */
  notesRead(): Note[] {
    return [...this.read.values()];
  }

  faultOf(anchor: string): string {
    const fault = this.anchorFaults.get(anchor) ?? checkAnchor(this.store, anchor) ?? "";
    this.anchorFaults.set(anchor, fault);
    return fault;
  }

  /** The notes with a key of KEYS, the newest first. Each is read only when it is reached. */
  *newest(key: string): Generator<Note> {
    const heads = this.segments
      .filter(({ shelf }) => shelf === "notes" || isOfTurns(key))
      .map((segment) => ({ segment, pairs: segment.postings(key), at: 0 }));
    const orderAt = ({ pairs, at }: (typeof heads)[number]): number => pairs[at + 1] ?? 0;
    for (;;) {
      const open = heads.filter(({ pairs, at }) => at < pairs.length);
      if (open.length === 0) return;
      const head = open.reduce((best, other) => (orderAt(other) > orderAt(best) ? other : best));
      const ordinal = head.pairs[head.at] ?? 0;
      head.at += 2;
      if (!head.segment.dead.has(ordinal)) yield this.noteAt(head.segment, ordinal);
    }
  }

  /** Every name that some note may update. Most notes are not among them, which saves a look-up for each name. */
  get updatedNames(): ReadonlySet<string> {
    return (this.updated ??= new Set(this.segments.flatMap((segment) => segment.updatedNames())));
  }

  find(key: string, most = Infinity): Note[] {
    const notes: Note[] = [];
    for (const note of this.newest(key)) if (notes.push(note) >= most) break;
    return notes;
  }

  count(key: string): number {
    return sumOf(this.segments, (segment) => {
      const [pairs, { dead }] = [segment.postings(key), segment];
      const isLiving = (ordinal: number, index: number): boolean => index % 2 === 0 && !dead.has(ordinal);
      return dead.size === 0 ? pairs.length / 2 : pairs.filter(isLiving).length;
    });
  }

  /** In no order, and with listings. */
  all(): Note[] {
    return this.segments.flatMap((segment) => {
      const living = range(segment.info.notes).filter((ordinal) => !segment.dead.has(ordinal));
      return living.map((ordinal) => this.noteAt(segment, ordinal));
    });
  }
}
