// A batch of parsed files in one table. It never changes: a file that does is marked dead here and parsed into a new one.
import { dirname } from "node:path";
import { buildTable, DamagedError, jsonIn, type Table } from "../../store/key-table.ts";
import { addToGroup, range } from "../../text/collections.ts";
import { textOf } from "../../text/front-matter.ts";
import { cuesOf, type Cues } from "../cues.ts";
import { originalVersionOf } from "../layouts/migrated.ts";
import { isForeign, type Note } from "../note.ts";
import type { ParsedFile, Shelf } from "./files.ts";
import { keysOf, nameIn } from "./keys.ts";

/** A file as a segment knows it. Its notes are `count` ordinals from `first` on. */
export type FileRef = [path: string, stamp: string, source: number, index: number, first: number, count: number];

/** A file or folder that could not be read. */
export type Unread = Record<"path" | "message", string>;

export interface SegmentInfo {
  name: string;
  files: number;
  notes: number;
  /** All its notes are the journal's or the bridge's. */
  isHandoff: boolean;
  /** Some of its files could not be read. */
  hasProblems: boolean;
  /** The index, first ordinal and count of each file that has changed or gone. */
  dead: [number, number, number][];
}

export const FILES_PER_CHUNK = 50;
const LIST_FILE = /[\\/](?:MEMORY|pitfalls|hot|index|implicit-contracts|brief|context|remember|now)\.md$/i;

export function buildSegment(files: ParsedFile[]): Buffer {
  const entries = new Map<string, string | Uint8Array>();
  const lists = new Map<string, unknown[]>();
  const postings = new Map<string, [number, number][]>();

  let ordinal = 0;
  files.forEach(({ path, stamp, source, notes, problem }, index) => {
    const ref: FileRef = [path, stamp, source, index, ordinal, notes.length];
    addToGroup(lists, `folder ${dirname(path)}`, ref);
    addToGroup(lists, `chunk ${Math.floor(index / FILES_PER_CHUNK)}`, ref);
    // Lists are edited in place, and an entry added to one must count at once.
    const isWatched = LIST_FILE.test(path) || notes.some(({ slot }) => slot === "state" || slot === "brief");
    if (isWatched || isVolatile(path)) addToGroup(lists, "watched", ref);
    if (problem) addToGroup(lists, "problems", [index, { path, message: problem }]);
    for (const note of notes) {
      entries.set(`note ${ordinal}`, JSON.stringify([stamp, note]));
      for (const key of keysOf(note)) addToGroup(postings, key, [ordinal, note.order]);
      for (const reference of note.relations.updates) addToGroup(lists, "updated", nameIn(reference));
      const cues = cuesOf(note);
      if (cues) addToGroup(lists, "cues", { ordinal, ...cues });
      if (isShared(note)) addToGroup(lists, "shared ids", [note.id, ordinal]);
      if (isForeign(note))
        addToGroup(lists, "foreign", { ordinal, path, layout: note.layout, version: originalVersionOf(note) });
      else if (note.tags.includes("migrated") && note.fields.migrated_from)
        addToGroup(lists, "summaries", { ordinal, of: textOf(note.fields.migrated_from) });
      ordinal++;
    }
  });
  for (const [key, list] of lists) entries.set(key, JSON.stringify(list));
  for (const [key, list] of postings) {
    const pairs = Float64Array.from(list.sort((left, right) => right[1] - left[1]).flat());
    entries.set(`key ${key}`, new Uint8Array(pairs.buffer));
  }
  return buildTable(entries);
}

/** Whether a merge can double it, or a tombstone name it. */
function isShared({ layout, form, fields, kind }: Note): boolean {
  return layout === "project" && kind !== "journal" && (form !== "page" || fields.id !== undefined);
}

/** What the hooks themselves write at every turn. */
export function isVolatile(path: string): boolean {
  return /[\\/](?:journal[\\/][^\\/]+|session-bridge\.md)$/.test(path);
}

export class Segment {
  private opened?: Table;
  private deadOrdinals?: Set<number>;
  /** One of its files is gone, and so its words should go too. */
  holdsErased = false;

  constructor(
    readonly info: SegmentInfo,
    readonly shelf: Shelf["name"],
    private readonly open: () => Table,
    /** Its file, without the extension. Nothing if it is only in memory. Files that start so go when it goes. */
    readonly stem?: string,
  ) {}

  /** Opened on its first use, since a search reads few of the segments that it ranks. */
  private get table(): Table {
    return (this.opened ??= this.open());
  }

  close(): void {
    this.opened?.close();
  }

  /** The ordinals of the notes that no longer count. */
  get dead(): Set<number> {
    return (this.deadOrdinals ??= new Set(this.info.dead.flatMap(([, first, count]) => range(count, first))));
  }

  kill([, , , index, first, count]: FileRef): void {
    this.info.dead.push([index, first, count]);
    this.deadOrdinals = undefined;
  }

  /** The living files under `folder NAME`, `chunk N` or `watched`. */
  files(key: string): FileRef[] {
    const dead = new Set(this.info.dead.map(([index]) => index));
    return (jsonIn<FileRef[]>(this.table, key) ?? []).filter((ref) => !dead.has(ref[3]));
  }

  /** The keys of its chunks of files. */
  chunks(): string[] {
    return range(Math.ceil(this.info.files / FILES_PER_CHUNK)).map((chunk) => `chunk ${chunk}`);
  }

  allFiles(): FileRef[] {
    return this.chunks().flatMap((key) => this.files(key));
  }

  /** By the index of the file. */
  problems(): Map<number, Unread> {
    const all = new Map(this.info.hasProblems ? jsonIn<[number, Unread][]>(this.table, "problems") : []);
    for (const [index] of this.info.dead) all.delete(index);
    return all;
  }

  /** Pairs of ordinal and order, the newest first. Dead notes are among them. */
  postings(key: string): Float64Array {
    const bytes = this.table.get(`key ${key}`);
    return bytes ? new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8) : new Float64Array();
  }

  /** The names that its notes, living or dead, say they update. */
  updatedNames(): string[] {
    return jsonIn<string[]>(this.table, "updated") ?? [];
  }

  /** The id and the ordinal of each living note of the project. */
  sharedIds(): [string, number][] {
    const all = this.shelf === "notes" ? jsonIn<[string, number][]>(this.table, "shared ids") : [];
    return (all ?? []).filter(([, ordinal]) => !this.dead.has(ordinal));
  }

  /** The living notes of other tools. */
  foreignNotes(): { ordinal: number; path: string; layout: string; version: string }[] {
    return this.living("foreign");
  }

  /** The living pages that `migrate` made of documents, each with its document as that is shown. */
  summaries(): { ordinal: number; of: string }[] {
    return this.living("summaries");
  }

  /** Of the living notes. */
  cues(): Cues[] {
    return this.living<Cues & { ordinal: number }>("cues");
  }

  private living<T extends { ordinal: number }>(list: string): T[] {
    const all = this.shelf === "notes" ? jsonIn<T[]>(this.table, list) : [];
    return (all ?? []).filter(({ ordinal }) => !this.dead.has(ordinal));
  }

  /** As it was parsed, whatever has happened to its file since. */
  stored(ordinal: number): [stamp: string, note: Note] {
    const found = jsonIn<[string, Note]>(this.table, `note ${ordinal}`);
    if (!found) throw new DamagedError(`a segment lacks note ${ordinal}`);
    return found;
  }

  parsedFiles(): ParsedFile[] {
    const problems = this.problems();
    return this.allFiles().map(([path, stamp, source, index, first, count]) => {
      const notes = range(count, first).map((ordinal) => this.stored(ordinal)[1]);
      return { path, stamp, source, notes, problem: problems.get(index)?.message };
    });
  }
}
