// The types of the package's API. They stand apart from the source, so that its insides can change and they do not.

export type Scope = "project" | "local" | "user";

export type Kind =
  | "constraint"
  | "preference"
  | "pitfall"
  | "contract"
  | "decision"
  | "pattern"
  | "research"
  | "rule"
  | "user"
  | "feedback"
  | "project"
  | "reference";

export interface NoteSummary {
  id: string;
  /** Absolute. */
  path: string;
  title: string;
  scope: Scope;
  kind: string;
  /** Such as `current`, `accepted`, `candidate`, `superseded`, `expired` or `history`. */
  status: string;
  /** YYYY-MM-DD. */
  date?: string;
  /** Reasons to doubt it, such as `[verify: src/a.ts no longer exists]`. */
  marks: string[];
}

export interface SearchOptions {
  limit?: number;
  /** Past notes too. */
  history?: boolean;
  /** YYYY-MM-DD, or `7d` for a week ago. Inclusive. */
  since?: string;
  until?: string;
  kinds?: string[];
  scopes?: Scope[];
  /** The user's other projects too. */
  allProjects?: boolean;
}

export interface TimelineOptions {
  /** YYYY-MM-DD, or `7d` for a week ago. Inclusive. */
  since?: string;
  until?: string;
  /** Only sessions that edited this file, or one in this folder. From the project's top. */
  file?: string;
  branch?: string;
  /** Of sessions. */
  limit?: number;
  allProjects?: boolean;
}

/** What one session did on one day. */
export interface SessionSummary {
  id: string;
  /** The name of its project, if that is another one. */
  project?: string;
  branch?: string;
  goal: string;
  /** In the agent's words. */
  outcome?: string;
  /** The request that the outcome answers, if that is not the goal. */
  outcomeOf?: string;
  files: string[];
  commits: { sha?: string; subject: string }[];
  open: string[];
}

export interface Why {
  /** From the project's top. */
  path: string;
  /** For a line: the commit that last changed it. */
  commit?: { sha: string; date: string; subject: string };
  notes: NoteSummary[];
  /** The latest first. A title is the request, and a reason is quoted from the turn. */
  turns: (NoteSummary & { reason: string })[];
}

export interface NewNote {
  /** Or a word of your own. */
  kind: Kind | (string & {});
  title: string;
  /** Markdown. */
  body?: string;
  scope?: Scope;
  /** Anchors from the project's top: `path`, a glob, `path#name` or `path:10-24`. */
  files?: string[];
  tags?: string[];
  /** What someone would be doing when it matters, in their words. It is found by these. */
  when?: string[];
  subject?: string;
  /** Of a rule. */
  domain?: string;
  /** The ids of the notes that it replaces. */
  supersedes?: string[];
  expires?: string;
  source?: string;
  /** Keeps it as a candidate until a person accepts it. */
  propose?: boolean;
}

/** What a note says, and what it is found by. */
export interface NoteContent {
  title: string;
  /** Markdown. */
  body: string;
  files: string[];
  tags: string[];
  when: string[];
}

/** What is given takes the place of what the note has. What is empty clears it. */
export interface NoteChanges extends Partial<NoteContent> {
  /** Ends it without a successor, and keeps it as history. */
  retire?: boolean;
  /** Of the texts that a merge has left under its id, the one that holds. From 1. */
  keep?: number;
  /** From `editable` or an earlier `edit`. If the note has changed since, nothing is written and `edit` throws. */
  version?: string;
}

export interface HandoffItems {
  done?: string[];
  next?: string[];
  pitfall?: string[];
  discovery?: string[];
  /** The ids of waiting items. */
  close?: string[];
}

/** One project's memory. Every call reads the files as they are then, and is synchronous. */
export interface Memory {
  /** The briefing that a session would get now. */
  context(): { text: string; tokens: number };
  search(query: string, options?: SearchOptions): { results: (NoteSummary & { score: number; snippet: string })[] };
  /** What an agent should read before a task. */
  load(task: string, options?: { agent?: string }): { text: string; tokens: number; entries: NoteSummary[] };
  /** A note with its history, a turn or a session, as text. `full` gives a session's conversation, in pages. */
  show(id: string, options?: { full?: boolean; page?: number; allProjects?: boolean }): { text: string };
  /** The latest day first. `more` tells whether the limit left sessions out. */
  timeline(options?: TimelineOptions): { days: { day: string; sessions: SessionSummary[] }[]; more: boolean };
  /** `place` is a path from the project's top, or `path:line`. */
  why(place: string, options?: { limit?: number }): Why;
  /** `known` is for a note that was there already, and `refused` for a proposal that the user has turned down. */
  save(note: NewNote): {
    id: string;
    path: string;
    scope: Scope;
    outcome: "saved" | "proposed" | "known" | "refused";
    /** Current notes that it may repeat or contradict. */
    similar: NoteSummary[];
  };
  /** A note as it is now, to show to someone who will edit it. */
  editable(id: string): NoteContent & { id: string; version: string };
  edit(
    id: string,
    changes: NoteChanges,
  ): { id: string; path: string; version: string; outcome: "edited" | "retired" | "unchanged" };
  /** The note keeps its id. */
  move(
    id: string,
    scope: Scope,
  ): { id: string; path: string; scope: Scope; from: Scope; outcome: "moved" | "unchanged" };
  handoff(items: HandoffItems): { bridge: string; closed: string[] };
}

export interface OpenOptions {
  /** Where `HOME` and `CARRYOVER_HOME` are read from. The process's own, unless given. */
  env?: Record<string, string | undefined>;
}

/** The memory of the project that `folder` is in. Opening it writes nothing. */
export function openMemory(folder: string, options?: OpenOptions): Memory;

/** A failure that the caller can act on. Its message names the cause and the cure. */
export class CarryoverError extends Error {}
