// The stored shape of a record. Only the hooks that read records load it.
import * as v from "valibot";
import { isObject } from "../../store/jsonc.ts";
import type { Action, Memo, TodoStatus } from "./event.ts";
import { FIX } from "./fix.ts";
import { TRAIL } from "./trail.ts";

export const RECORD_ID = /^s-[a-z0-9]{6}$/;

export type RemarkKind = "goal" | "done" | "next" | "pitfall" | "discovery" | "decision" | "error";

/** For a field that is only compared or shown. No value of it breaks the code, so none costs the record. */
const unchecked = <T>(): v.GenericSchema<T> => v.optional(v.any());
const [STRING, NUMBER] = [v.string(), v.number()];
const [STRINGS, MAYBE_STRING, FLAG] = [v.array(STRING), v.optional(STRING), v.optional(unchecked<boolean>())];
/** `at` is always in milliseconds since the epoch. */
const SAID = { at: NUMBER, text: STRING };

const POINTS = v.array(v.object({ text: STRING, lead: MAYBE_STRING, weight: NUMBER, isFinding: FLAG }));

/** Its steps are among the record's until they are done. */
const PLAN = v.object({
  title: STRING,
  /** One that was handed on is carried out by another session. */
  state: unchecked<"proposed" | "approved" | "declined" | "handedOn">(),
  reasons: POINTS,
  /** Its steps, in a few words each. */
  outline: STRING,
  /** How many edits the session had made by then. */
  edits: NUMBER,
});

const REQUEST = v.object({
  ...SAID,
  /** What the words point at: the user's own command, the agent's question, the last handoff, or a plan by its title. */
  refersTo: v.optional(unchecked<"command" | "question" | "handoff" | "plan">()),
  /** The same for a reader, such as `after running npm test`. */
  about: MAYBE_STRING,
  /** It says nothing by itself, like "go on". */
  steering: FLAG,
  /** It only wraps the work up, like "commit this" or a goodbye. */
  chore: FLAG,
  edits: NUMBER,
  /** The gist of the final answer. */
  answer: MAYBE_STRING,
  /** What that answer says was done. Only the latest requests keep these. */
  claims: v.optional(STRINGS),
  /** The substance of the answer, as far as a handoff has room for it. */
  points: v.optional(POINTS),
  /** The latest plan of its turn. */
  plan: v.optional(PLAN),
});

const COMMAND_RUN = v.object({
  at: NUMBER,
  command: STRING,
  checks: v.array(v.object({ runner: STRING, isTest: unchecked<boolean>(), targets: STRINGS, filters: STRINGS })),
  /** How many edits the session had made by then. */
  edits: NUMBER,
  /** How many tests ran, where the output says. */
  tests: v.optional(unchecked<number>()),
});

const FAILURE = v.object({
  ...COMMAND_RUN.entries,
  /** Where it ran, unless that is the project's top. */
  folder: MAYBE_STRING,
  line: STRING,
  place: MAYBE_STRING,
  tally: v.optional(unchecked<string>()),
  /** Commands since then that may have changed something. */
  tried: STRINGS,
  /** A later run gave no verdict, but ended without a complaint. */
  isInDoubt: FLAG,
});

const STEP = v.object({
  ...SAID,
  from: unchecked<"answer" | "plan" | "summary">(),
  /** Its place in the plan. */
  number: v.optional(unchecked<number>()),
  /** The files that its plan puts it under. */
  files: v.optional(STRINGS),
  /** The user's latest request was to take it. */
  isOrdered: FLAG,
  /** The agent has worked on its plan since, and did not say how far it got in words that we know. */
  isInDoubt: FLAG,
});

/** The turn that has no final answer yet. */
const TURN = v.object({
  /** The agent's latest words. They may be the final answer if nothing has followed them. */
  words: MAYBE_STRING,
  mayBeFinal: FLAG,
  /** Its latest long passage since the last edit, which a short closing remark does not replace. */
  report: MAYBE_STRING,
  /** The latest tool call for a reader, its kind, and its command or path. */
  action: MAYBE_STRING,
  actionKind: v.optional(unchecked<keyof Action>()),
  target: MAYBE_STRING,
  edited: MAYBE_STRING,
  edits: NUMBER,
  /** Why it stopped, if that is known. */
  stopped: MAYBE_STRING,
});

/** `mark` is a hash of the bytes before the offset, which tells a file that grew from one that was rewritten. */
export const CURSOR = v.object({ offset: NUMBER, mark: STRING, memo: v.custom<Memo>(isObject) });

export const PLACE = v.object({ origin: MAYBE_STRING, cwd: MAYBE_STRING, branch: MAYBE_STRING });

/** Everything that is kept of one session. All text in it is redacted, and paths start at the project's top. */
const RECORD = v.object({
  version: unchecked<number>(),
  id: v.pipe(STRING, v.regex(RECORD_ID)),
  host: STRING,
  /** The name of the linked worktree; empty for the main one. */
  worktree: STRING,
  branch: MAYBE_STRING,
  /** The branch that it worked on, once that has been merged into `branch`. */
  mergedFrom: v.optional(unchecked<string>()),
  /** HEAD when the session last worked. */
  head: MAYBE_STRING,
  scripted: FLAG,
  process: v.optional(v.object({ pid: NUMBER, started: v.optional(unchecked<string>()), space: MAYBE_STRING })),
  ended: FLAG,
  /** It was read from a bridge that another machine wrote. */
  imported: FLAG,

  transcript: MAYBE_STRING,
  cursors: v.record(STRING, CURSOR),
  /** Where the transcript says the session began, and is now. */
  place: PLACE,
  trail: v.optional(TRAIL),
  /** Part of the transcript was past a limit. */
  skipped: FLAG,

  startedAt: NUMBER,
  updatedAt: NUMBER,
  /** Its place in time among the records, where the clock was set back and others seem to lie ahead. */
  sortsAt: v.optional(NUMBER),
  /** The first and last moment of each day of work. */
  days: v.record(STRING, v.array(NUMBER)),
  /** The session whose handoff this one was given, or that made its plan. */
  follows: v.optional(v.object({ id: STRING, goal: STRING, isPlanner: FLAG })),
  /** The session whose conversation this one began as a copy of, and the last moment of that copy. */
  forkOf: v.optional(v.object({ id: STRING, until: NUMBER })),
  /** What the host calls it. */
  title: MAYBE_STRING,

  requests: v.array(REQUEST),
  corrections: v.array(v.object({ at: NUMBER, action: STRING, said: MAYBE_STRING, isInterruption: FLAG })),
  /** What the user picked when the agent asked. */
  choices: v.optional(v.array(v.object({ at: NUMBER, question: STRING, answer: STRING }))),
  /** The latest edit last. `edit` numbers it among the session's edits. */
  files: v.array(v.object({ at: NUMBER, path: STRING, edit: NUMBER })),
  edits: NUMBER,
  /** The count of edits when a check last ran without showing its result, or with one that a later session replaced. */
  checkedUnseenAt: v.optional(NUMBER),
  toolCalls: NUMBER,
  commits: v.array(v.object({ at: NUMBER, sha: v.optional(unchecked<string>()), subject: STRING })),
  todos: v.array(v.object({ ...SAID, key: v.optional(unchecked<string>()), status: unchecked<TodoStatus>() })),
  steps: v.array(STEP),
  question: MAYBE_STRING,
  decisions: v.array(v.object(SAID)),
  /** Outright rules that have not been proposed as notes yet, or not since the user may have taken them back. */
  instructions: v.array(v.object({ title: STRING, quote: STRING, isDoubted: FLAG })),
  /** What the user forbade or required, in order. A sequel may have lifted an earlier one. The firm are cut last. `rule` is the title of an outright one. */
  demands: v.optional(v.array(v.object({ ...SAID, isFirm: FLAG, isSequel: FLAG, rule: MAYBE_STRING }))),
  turn: v.optional(TURN),
  /** Since the last request was answered, the host has woken the agent. */
  wokenBy: v.optional(unchecked<"notice" | "schedule">()),
  /** A hash of the latest answer, which comes twice: in the hook's payload, and in the transcript. */
  answered: MAYBE_STRING,
  /** The user's own command, until their next prompt. */
  userCommand: v.optional(v.object({ command: STRING, failed: FLAG })),
  passes: v.array(COMMAND_RUN),
  failures: v.array(FAILURE),
  fixes: v.array(FIX),

  /** What was told to Carryover, and is in no transcript. */
  remarks: v.array(v.object({ ...SAID, kind: unchecked<RemarkKind>() })),
  /** The keys of items that were closed, or deleted from the bridge. */
  closed: STRINGS,
  /** Of those, the lines that were deleted by hand, each by its hash and that of its bridge. */
  deleted: v.optional(v.array(v.object({ place: STRING, line: STRING, keys: STRINGS }))),
});

export type SessionRecord = v.InferOutput<typeof RECORD>;
export type Request = v.InferOutput<typeof REQUEST>;
export type Plan = v.InferOutput<typeof PLAN>;
export type CommandRun = v.InferOutput<typeof COMMAND_RUN>;
export type Failure = v.InferOutput<typeof FAILURE>;
export type Step = v.InferOutput<typeof STEP>;
export type Turn = v.InferOutput<typeof TURN>;
export type Cursor = v.InferOutput<typeof CURSOR>;

/** The data is kept as it is, so fields that a later version has added stay. */
export function isRecord(data: unknown): data is SessionRecord {
  return v.is(RECORD, data) && isObject(data.cursors) && isObject(data.days);
}
