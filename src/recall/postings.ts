// The words of a shard of notes as a table: for each term, the notes that have it and where.
import { basename } from "node:path";
import { shownAnchor } from "../notes/anchors.ts";
import { isHistory, TURN, type Note } from "../notes/note.ts";
import { dateOf } from "../notes/present.ts";
import { passagesOf, valuesOf, type Aspect } from "../notes/read/aspects.ts";
import { buildTable, DamagedError, type Table } from "../store/key-table.ts";
import { LIMITS } from "../store/limits.ts";
import { sumOf } from "../text/collections.ts";
import { DAY_MS } from "../text/dates.ts";
import { listOf } from "../text/front-matter.ts";
import { WordForms } from "./word-forms.ts";

/** What a note is to a search, known without reading it. A listing has no words. */
export const ROLE = { listing: 0, note: 1, history: 2, bridge: 3, turn: 4 } as const;

/** One entry for each note of the shard. `days` are counted since 1970, or 0. `totals` are of
 * those that can be found: their number, then their words. */
export type Facts = Record<"lengths" | "days" | "roles" | "totals", Uint32Array>;

/** One entry for each note that has the term. A note's positions end at its `ends`, and start at the one before. */
export type Postings = Record<"notes" | "counts" | "ends" | "positions", Uint32Array>;

/** A note's title and labels have the positions below this. */
export const BODY_START = 1000;
const FILING_START = 10_000_000;
/** How many times a word of the title counts. Set by bench:recall. */
const TITLE_COUNT = 3;
const ASPECT_LENGTH = 600;
const MOST_POSITIONS = 40;
/** A term takes about 2 KB while it is indexed, so a shard ends after this many. */
const TERMS_IN_SHARD = 30_000;
/** Terms are listed by this many first letters, for completing and correcting a word. */
const INITIALS = 2;

export function dayNumberOf(day: string | undefined): number {
  return Math.max(0, Math.round(Date.parse(day ?? "") / DAY_MS) || 0);
}

function searchRoleOf(note: Note): number {
  if (note.listing) return ROLE.listing;
  if (note.layout === TURN.layout) return ROLE.turn;
  if (isHistory(note)) return ROLE.history;
  return note.kind === "bridge" ? ROLE.bridge : ROLE.note;
}

/** A prompt tells what someone does or sees, so what a note says of its occasion and its cause counts once more. */
function occasionAndCause(note: Note): string[] {
  if (note.layout === TURN.layout || isHistory(note)) return [];
  const passages = passagesOf(note.body);
  const textUnder = (wanted: Aspect): string =>
    passages.flatMap(({ aspect, text }) => (aspect === wanted ? text : [])).join("\n");
  const causes = valuesOf(note.fields, "cause").flatMap(listOf);
  return [textUnder("occasion"), textUnder("cause"), causes.join("\n")].map((text) => text.slice(0, ASPECT_LENGTH));
}

/** What a note is filed under can be searched for, but is neither part of its text nor of its length. */
function textsOf(note: Note): [head: string, body: string, filing: string] {
  const { title, description, tags, when, subject, fields, body, domain, kind, anchors, form, path } = note;
  const names = [...listOf(fields.aliases), ...listOf(fields.keywords)];
  const labels = [...tags, ...when, subject, ...names];
  const name = form === "page" ? basename(path).replace(/^[\d-]+|\.\w+$/g, "") : "";
  const extras = [domain, kind !== "note" && kind, name, ...anchors.map(shownAnchor), ...occasionAndCause(note)];
  return [[title, description, ...labels].join("\n"), body, extras.filter(Boolean).join("\n")];
}

/** Of as many of the notes as fit in a shard. */
export function buildPostings(notes: Iterable<Note>): Buffer {
  const lists = new Map<string, Record<keyof Postings, number[]>>();
  const facts: Record<Exclude<keyof Facts, "totals">, number[]> = { lengths: [], days: [], roles: [] };
  const forms = new WordForms();
  let mostTerms = 0;
  const add = (term: string, note: number, position: number, count: number): void => {
    let list = lists.get(term);
    if (!list && lists.size >= mostTerms) return;
    if (!list) lists.set(term, (list = { notes: [], counts: [], ends: [], positions: [] }));
    if (list.notes[list.notes.length - 1] !== note) {
      list.notes.push(note);
      list.counts.push(0);
    }
    const last = list.notes.length - 1;
    const total = (list.counts[last] = (list.counts[last] as number) + count);
    if (total <= MOST_POSITIONS) list.ends[last] = list.positions.push(position);
  };

  for (const note of notes) {
    if (lists.size >= TERMS_IN_SHARD) break;
    mostTerms = lists.size + LIMITS.noteWords;
    const { words, aside } = forms.read(note.listing ? [] : textsOf(note));
    const [head = [], body = [], filing = []] = words;
    const index = facts.roles.push(searchRoleOf(note)) - 1;
    for (const { term, position } of head) add(term, index, Math.min(position, BODY_START / 2), TITLE_COUNT);
    for (const { term, position } of body) add(term, index, BODY_START + position, 1);
    for (const { term, position } of filing) add(term, index, FILING_START + position, 1);
    for (const term of aside) add(term, index, FILING_START, 1);
    facts.lengths.push((head.at(-1)?.position ?? 0) + (body.at(-1)?.position ?? 0) + 1);
    facts.days.push(dayNumberOf(dateOf(note)));
  }

  const found = facts.lengths.filter((_, index) => facts.roles[index] !== ROLE.listing);
  const totals = [found.length, sumOf(found, (length) => length)];
  const entries = new Map<string, string | Uint8Array>(forms.entries());
  entries.set("facts", packed([facts.lengths, facts.days, facts.roles, totals]));
  for (const [term, { notes: own, counts, ends, positions }] of lists) {
    entries.set(`=${term}`, packed([own, counts, ends, positions]));
    const key = `~${term.slice(0, INITIALS)}`;
    if (/^[a-z]{3,}$/.test(term)) entries.set(key, `${(entries.get(key) as string | undefined) ?? ""}${term} `);
  }
  return buildTable(entries);
}

/** The first column's length, then the columns. Only the fourth may have another length. */
function packed(columns: number[][]): Uint8Array {
  const words = new Uint32Array(1 + sumOf(columns, ({ length }) => length));
  words[0] = columns[0]?.length ?? 0;
  let end = 1;
  for (const column of columns) {
    words.set(column, end);
    end += column.length;
  }
  return new Uint8Array(words.buffer);
}

function unpacked(bytes: Buffer): [Uint32Array, Uint32Array, Uint32Array, Uint32Array] {
  const words = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const size = words[0] as number;
  const column = (index: number): Uint32Array => words.subarray(1 + index * size, 1 + (index + 1) * size);
  return [column(0), column(1), column(2), words.subarray(1 + 3 * size)];
}

export function factsIn(table: Table): Facts & { table: Table } {
  const bytes = table.get("facts");
  if (!bytes) throw new DamagedError("not a table of words");
  const [lengths, days, roles, totals] = unpacked(bytes);
  return { table, lengths, days, roles, totals };
}

/** Of the terms as if they were one. */
export function postingsIn(table: Table, ...terms: string[]): Postings | undefined {
  const lists = terms.flatMap((term) => postingsOf(table, term) ?? []);
  return lists.length > 1 ? merged(lists) : lists[0];
}

function merged(lists: Postings[]): Postings {
  const byNote = new Map<number, { count: number; positions: number[] }>();
  for (const { notes, counts, ends, positions } of lists) {
    notes.forEach((note, at) => {
      const own = byNote.get(note) ?? { count: 0, positions: [] };
      own.count += counts[at] as number;
      own.positions.push(...positions.subarray(at > 0 ? ends[at - 1] : 0, ends[at]));
      byNote.set(note, own);
    });
  }
  const all = [...byNote.values()];
  let end = 0;
  return {
    notes: Uint32Array.from(byNote.keys()),
    counts: Uint32Array.from(all, ({ count }) => count),
    ends: Uint32Array.from(all, ({ positions }) => (end += positions.length)),
    positions: Uint32Array.from(all.flatMap(({ positions }) => positions.sort((left, right) => left - right))),
  };
}

function postingsOf(table: Table, term: string): Postings | undefined {
  const bytes = table.get(`=${term}`);
  if (!bytes) return undefined;
  const [notes, counts, ends, positions] = unpacked(bytes);
  return { notes, counts, ends, positions };
}

/** The terms that start as this one does. */
export function termsLike(table: Table, term: string): string[] {
  const listed = table.get(`~${term.slice(0, INITIALS)}`)?.toString();
  return listed?.trim().split(" ") ?? [];
}
