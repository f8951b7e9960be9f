import type { Fields } from "../text/front-matter.ts";

export const SCOPES = ["project", "local", "user"] as const;
export type Scope = (typeof SCOPES)[number];

/** Where two notes disagree, the lower number wins. */
export const AUTHORITY = { rules: 0, notes: 1, working: 2, history: 3 } as const;

/** What a turn of a conversation is as a note. */
export const TURN = { layout: "conversations", kind: "turn" };

/** A note's place in the briefing. */
export type Slot =
  | "constraint"
  /** A whole page that says where the work stands, such as another tool's bridge. */
  | "state"
  /** A day of another tool's journal. Only the latest is briefed. */
  | "journal"
  | "hot"
  | "question"
  /** A whole page that another tool always loads, such as a project brief. */
  | "brief"
  | "identity"
  | "preference"
  | "pitfall"
  | "decision"
  | "pattern"
  /** Any other entry of a private scope. */
  | "private"
  /** A row of the Domain Registry. */
  | "domain"
  | "index";

/** Each holds references as they were written: ids, wikilinks, paths or titles. */
export type Relations = Record<"supersededBy" | "updates" | "extends" | "derivedFrom" | "related", string[]>;

/** A command in a form in which two spellings of it compare equal. */
export interface Invocation {
  /** Empty where a note names only a flag. */
  program: string;
  operands: string[];
  flags: string[];
  /** What stands before the program, such as `sudo`, `uv run`, or `CI=` for a variable. */
  prefix: string[];
}

/** What a note does with a command that it names. */
export type Stance =
  /** It forbids it, or says outright that it matters then. */
  | "warned"
  /** It tells something about it. */
  | "subject"
  /** It wants it run with these flags or wrappers. */
  | "wanted"
  /** It only tells the reader to run it. */
  | "remedy";

export interface Mention extends Invocation {
  stance: Stance;
  /** The words of the body that name it. */
  passage?: string;
}

/** A file, or an entry in one. All its text is redacted. Dates are YYYY-MM-DD. */
export interface Note {
  id: string;
  scope: Scope;
  /** The name of the layout that read it. */
  layout: string;
  kind: string;
  title: string;
  description?: string;
  /** Without front matter and title. Empty where the title says it all. */
  body: string;

  /** For a page of our own whose body has struck lines or an archive: its text that still holds, and the rest. */
  parted?: Record<"current" | "past", string>;
  /** Absolute. */
  path: string;
  /** Its first and last line, from 1. */
  lines: [number, number];
  /** A whole file, a bullet, or a run of `**Label**: value` lines. */
  form: "page" | "bullet" | "fields";
  /** The heading that an entry stands under. */
  section?: string;
  /** For an entry in a file of its own: its list, its place there, and the versions of the texts that it replaces. */
  unfiled?: { list: string; position: number; replaces: string[] };
  /** Its file has another text under the same id. */
  isDisputed?: boolean;

  date?: string;
  updated?: string;
  validFrom?: string;
  expires?: string;
  /** A date, or whatever else was written there. */
  invalidated?: string;
  /** Higher is newer; pinned notes come above all others. */
  order: number;

  /** One lower-case word. */
  status?: string;
  tags: string[];
  /** What someone would be doing or seeing when it matters: its `when`, `symptoms` and the like. */
  when: string[];
  phase?: string;
  subject?: string;
  domain?: string;
  source?: string;
  anchors: string[];
  /** Only in the catalogue, and only if it has something to say about one of them. */
  commands?: Mention[];
  relations: Relations;

  authority: number;
  slot?: Slot;
  /** It only points at other notes, and is never a search result. */
  listing?: boolean;
  /** The host that loads it by itself, so that it is not injected there again. */
  loadedBy?: string;
  /** The host that loads an index with it in, so that it is not briefed there. It can still be recalled. */
  listedBy?: string;
  /** It is personal: found by those who search for it, and never offered unasked. */
  onRequest?: boolean;
  /** Every key as it was read, known or not. */
  fields: Fields;
  /** Its front matter is not closed, so it is never rewritten. */
  unclosed?: boolean;
  /** What its layout's schema finds wrong with it. */
  warnings: string[];
}

/** What of its body may be served as true. */
export function currentBody({ body, parted }: Note): string {
  return parted?.current ?? body;
}

/** Whether it is read from another tool's files. */
export function isForeign({ layout }: Note): boolean {
  return !["project", "private", TURN.layout].includes(layout);
}

export function isHistory({ authority }: Note): boolean {
  return authority === AUTHORITY.history;
}

/** These change with the work, and are read through `context`. */
export function isWorkingNote({ kind }: Note): boolean {
  return ["bridge", "hot", "identity"].includes(kind);
}

/** What a person means by a note, whatever its status. */
export function isPlainNote(note: Note): boolean {
  return !note.listing && !isHistory(note) && !isWorkingNote(note);
}

export const newestFirst = (left: Note, right: Note): number => right.order - left.order;

/** An id's first letter tells the kind. `s` is taken by sessions, and `w` by waiting items. */
export function idFor(kind: string, suffix: string): string {
  return `${/^[a-rt-vx-z]/.exec(kind)?.[0] ?? "n"}-${suffix}`;
}
