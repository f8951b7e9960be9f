import { FORMAT_VERSION } from "../../store/config.ts";
import { shortHash } from "../../store/hash.ts";
import type { ProcessId } from "../../store/processes.ts";
import { hasShape } from "../../store/shape.ts";
import { comparable, memoize } from "../../text/strings.ts";
import type { Check } from "../checks/check.ts";
import type { Action, Memo, Todo } from "./event.ts";
import { RECORD_SHAPE } from "./record-shape.ts";
import type { Instruction } from "./standing-instructions.ts";

/** Milliseconds since the epoch. */
export interface Timed {
  at: number;
}

export interface Request extends Timed {
  text: string;
  /** What the words point at: the user's own command, the agent's question, or the last session's handoff. */
  refersTo?: "command" | "question" | "handoff";
  /** The same for a reader, such as `after running npm test`. */
  about?: string;
  /** It says nothing by itself, like "go on". */
  steering?: boolean;
  edits: number;
  /** The gist of the final answer. */
  answer?: string;
  /** What that answer says was done. Only the latest requests keep these. */
  claims?: string[];
}

export interface Correction extends Timed {
  action: string;
  said?: string;
}

export interface CommandRun extends Timed {
  command: string;
  checks: Check[];
  /** How many edits the session had made by then. */
  edits: number;
  /** How many tests ran, where the output says. */
  tests?: number;
}

export interface Failure extends CommandRun {
  /** Where it ran, unless that is the project's top. */
  folder?: string;
  line: string;
  place?: string;
  tally?: string;
  /** Commands since then that may have changed something. */
  tried: string[];
}

/** An error that went away, and what happened in between. */
export interface Fix extends Timed {
  command: string;
  line: string;
  files: string[];
  commands: string[];
}

export interface Step extends Timed {
  text: string;
  /** A step that the user told the agent to take counts as a plan's. */
  from: "answer" | "plan" | "summary";
  /** Its place in the plan. */
  number?: number;
}

export type RemarkKind = "goal" | "done" | "next" | "pitfall" | "discovery" | "decision" | "error";

/** Something that was told to Carryover, and is in no transcript. */
export interface Remark extends Timed {
  kind: RemarkKind;
  text: string;
}

/** The turn that has no final answer yet. */
export interface Turn {
  /** The agent's latest words. */
  words?: string;
  /** The words may be the final answer: nothing has followed them. */
  mayBeFinal?: boolean;
  /** The latest tool call, for a reader. */
  action?: string;
  actionKind?: keyof Action;
  /** That call's command or path. */
  target?: string;
  edited?: string;
  edits: number;
  /** Why it stopped, if that is known. */
  stopped?: string;
}

export interface Cursor {
  offset: number;
  /** A hash of the bytes before the offset, which tells a file that grew from one that was rewritten. */
  mark: string;
  memo: Memo;
}

/** Everything that is kept of one session. All text in it is redacted, and paths start at the project's top. */
export interface SessionRecord {
  version: number;
  id: string;
  host: string;
  /** The name of the linked worktree; empty for the main one. */
  worktree: string;
  branch?: string;
  /** The branch that it worked on, once that has been merged into `branch`. */
  mergedFrom?: string;
  /** HEAD when the session last worked. */
  head?: string;
  scripted?: boolean;
  process?: ProcessId;
  ended?: boolean;
  /** It was read from a bridge that another machine wrote. */
  imported?: boolean;

  transcript?: string;
  cursors: Record<string, Cursor>;
  /** Where the transcript says the session began, and is now. */
  place: { origin?: string; cwd?: string; branch?: string };
  /** Part of the transcript was past a limit. */
  skipped?: boolean;

  startedAt: number;
  updatedAt: number;
  /** Its place in time among the records, where the clock was set back and others seem to lie ahead. */
  sortsAt?: number;
  /** The first and last moment of each day of work. */
  days: Record<string, [number, number]>;
  /** The session whose handoff this one was given. */
  follows?: { id: string; goal: string };

  requests: Request[];
  corrections: Correction[];
  /** The latest edit last. `edit` numbers it among the session's edits. */
  files: (Timed & { path: string; edit: number })[];
  edits: number;
  toolCalls: number;
  commits: (Timed & { sha?: string; subject: string })[];
  todos: (Todo & Timed)[];
  steps: Step[];
  question?: string;
  decisions: (Timed & { text: string })[];
  /** Standing instructions that have not been proposed as notes yet. */
  instructions: Instruction[];
  turn?: Turn;
  /** The user's own command, until their next prompt. */
  userCommand?: { command: string; failed: boolean };
  passes: CommandRun[];
  failures: Failure[];
  fixes: Fix[];

  remarks: Remark[];
  /** The keys of items that were closed, or deleted from the bridge. */
  closed: string[];
}

export const RECORD_ID = /^s-[a-z0-9]{6}$/;

export function recordId(host: string, sessionId: string): string {
  return `s-${shortHash(`${host} ${sessionId}`, 6)}`;
}

export function newRecord(id: string, host: string, at: number): SessionRecord {
  return { version: FORMAT_VERSION, id, host, worktree: "", remarks: [], closed: [], ...blankTranscriptFields(at) };
}

type Gathered = Omit<SessionRecord, "version" | "id" | "host" | "worktree" | "remarks" | "closed">;

/** What comes from the transcript, as it is before any was read. */
export function blankTranscriptFields(at: number): Gathered {
  return {
    cursors: {},
    place: {},
    startedAt: at,
    updatedAt: at,
    days: {},
    requests: [],
    corrections: [],
    files: [],
    edits: 0,
    toolCalls: 0,
    commits: [],
    todos: [],
    steps: [],
    question: undefined,
    decisions: [],
    instructions: [],
    turn: undefined,
    userCommand: undefined,
    passes: [],
    failures: [],
    fixes: [],
  };
}

export function isRecord(data: Partial<SessionRecord>): boolean {
  return hasShape(data, RECORD_SHAPE) && RECORD_ID.test(data.id ?? "");
}

/** Notes that the session was at work at this time. */
export function markActiveAt(record: SessionRecord, at: number, day: string): void {
  if (Object.keys(record.days).length === 0) record.startedAt = record.updatedAt = at;
  record.updatedAt = Math.max(record.updatedAt, at);
  const [first = at, last = at] = record.days[day] ?? [];
  record.days[day] = [Math.min(first, at), Math.max(last, at)];
}

export function isEmpty(record: SessionRecord): boolean {
  const { requests, files, commits, todos, failures, remarks, steps } = record;
  return [requests, files, commits, todos, failures, remarks, steps].every((list) => list.length === 0);
}

/** The same text has the same key in every record. */
export const keyOf = memoize((text) => shortHash(comparable(text) || text, 8));

/** Adds to a list that keeps only its newest items. */
export function append<T>(list: T[], item: T, most: number): void {
  list.push(item);
  list.splice(0, list.length - most);
}
