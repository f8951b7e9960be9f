import { shortHash } from "../../store/hash.ts";
import { FORMAT_VERSION } from "../../store/state-files.ts";
import { dayOf } from "../../text/dates.ts";
import { comparable, memoize } from "../../text/strings.ts";
import type { Failure, RemarkKind, SessionRecord, Turn } from "./schema.ts";

export type { CommandRun, Cursor, Failure, Plan, RemarkKind, Request, SessionRecord, Step, Turn } from "./schema.ts";

/** A record, and what it takes to add an event to it. */
export interface RecordUpdate {
  record: SessionRecord;
  at: number;
  /** Redacts. Every text passes through it before it is cut, so that no half of a secret is left. */
  clean: (text: string) => string;
  /** A path as the record keeps it. Nothing for a file that is no part of the work. */
  locate: (path: string) => string | undefined;
}

export const STOPPED_BY_USER = "Stopped by the user";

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
    choices: undefined,
    files: [],
    edits: 0,
    checkedUnseenAt: undefined,
    toolCalls: 0,
    commits: [],
    todos: [],
    steps: [],
    question: undefined,
    decisions: [],
    instructions: [],
    turn: undefined,
    wokenBy: undefined,
    answered: undefined,
    userCommand: undefined,
    passes: [],
    failures: [],
    fixes: [],
  };
}

/** Notes that the session was at work at this time. */
export function markActiveAt(record: SessionRecord, at: number): void {
  const day = dayOf(at);
  if (Object.keys(record.days).length === 0) record.startedAt = record.updatedAt = at;
  record.updatedAt = Math.max(record.updatedAt, at);
  const [first = at, last = at] = record.days[day] ?? [];
  record.days[day] = [Math.min(first, at), Math.max(last, at)];
}

export function openTurn(record: SessionRecord): Turn {
  return (record.turn ??= { edits: 0 });
}

export function remarksOf({ remarks }: Pick<SessionRecord, "remarks">, kind: RemarkKind): string[] {
  return remarks.filter((remark) => remark.kind === kind).map(({ text }) => text);
}

export function openTodosOf({ todos }: SessionRecord): SessionRecord["todos"] {
  return todos.filter(({ status }) => status === "open" || status === "active");
}

/** Another command's failure is kept only to learn what mends it. */
export function failedChecksOf({ failures }: Pick<SessionRecord, "failures">): Failure[] {
  return failures.filter(({ checks }) => checks.length > 0);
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
