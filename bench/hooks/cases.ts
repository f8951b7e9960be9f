import { recordsFolder } from "../../src/handoff/record/record-files.ts";
import { KNOWN, wordAt } from "./memory.ts";
import type { Project } from "./project.ts";
import type { Session } from "./session.ts";

interface Round {
  payload: object;
  /** Whether the hook did its work, given what it printed. */
  verify: (stdout: string) => boolean;
}

export interface Case {
  name: string;
  event: string;
  /** How many notes its project has. One with none has had no `init`. */
  notes: number;
  /** The most that it may cost, in Node starts. */
  target?: number;
  /** Begins the case, and gives what comes before each timed run. Neither is timed. */
  prepare: (project: Project) => () => Round;
}

const TARGET = 2.5;
/** The launcher answers these without Node. */
const SILENT_TOOL_TARGET = 0.3;

const SILENT = "";
/** Each has words that nearly every note has. */
const FITTING = `The refund webhook from Stripe arrives twice. Please ${[1, 3, 9, 30].map(wordAt).join(" ")}, and add a test.`;
const UNRELATED = `Make the sprites patrol between waypoints, then ${[1, 9, 30].map(wordAt).join(" the ")} and chase the hero.`;
const reading = (path: string): object => ({ tool_name: "Read", tool_input: { file_path: path } });
const running = (command: string): object => ({ tool_name: "Bash", tool_input: { command } });
const FAILING = { tool_name: "Bash", tool_input: { command: "npm test" }, error: `Exit code 1\n${KNOWN.error}` };

/** Each with its payload, what it must print, and its targets at 1,000 and 10,000 notes. */
const RECALLS: [name: string, event: string, payload: object, says: string, targets: [number?, number?]][] = [
  ["Prompt, a note fits", "UserPromptSubmit", { prompt: FITTING }, KNOWN.fact, [1.9, 2.2]],
  ["Prompt, nothing fits", "UserPromptSubmit", { prompt: UNRELATED }, SILENT, [1.9, 2.2]],
  ["Prompt, steering", "UserPromptSubmit", { prompt: "ok, go ahead" }, SILENT, [1.9, 2.2]],
  ["File, nothing to say", "PreToolUse", reading("src/other.js"), SILENT, [SILENT_TOOL_TARGET, SILENT_TOOL_TARGET]],
  ["File, a note is anchored", "PreToolUse", reading(KNOWN.file), KNOWN.fact, [undefined, TARGET]],
  [
    "Command, nothing to say",
    "PreToolUse",
    running("cd src && git status | head"),
    SILENT,
    [SILENT_TOOL_TARGET, SILENT_TOOL_TARGET],
  ],
  ["Command, a note names it", "PreToolUse", running("git push -f"), KNOWN.ban, [undefined, TARGET]],
  ["Failed command", "PostToolUseFailure", FAILING, KNOWN.cure, [undefined, TARGET]],
  ["SubagentStart", "SubagentStart", { agent_id: "a1", agent_type: "Plan" }, KNOWN.constraint, [undefined, TARGET]],
];

export const CASES: Case[] = [
  { name: "SessionStart, no init", event: "SessionStart", notes: 0, target: TARGET, prepare: starting("SessionEnd") },
  { name: "Stop, no init", event: "Stop", notes: 0, target: TARGET, prepare: recording() },
  { name: "StopFailure", event: "StopFailure", notes: 0, prepare: recording({ error: "rate_limit" }) },
  { name: "PreCompact", event: "PreCompact", notes: 0, prepare: recording({ trigger: "auto" }) },
  { name: "PostCompact", event: "PostCompact", notes: 0, prepare: recording({ compact_summary: "Next: round it." }) },
  { name: "SessionEnd", event: "SessionEnd", notes: 0, prepare: ending },
  // Last in its project, since the next sessions would index it.
  { name: "Stop, 50 MB transcript", event: "Stop", notes: 0, target: TARGET, prepare: recording({}, 50e6) },
  ...[1000, 10_000].flatMap((notes, size) => {
    const target = notes === 1000 ? 2 : TARGET;
    const cases: Omit<Case, "notes">[] = [
      { name: "SessionStart", event: "SessionStart", target, prepare: starting("SessionEnd") },
      { name: "SessionStart, with no SessionEnd before", event: "SessionStart", target, prepare: starting("Stop") },
      {
        name: "SessionStart, files edited since",
        event: "SessionStart",
        target,
        prepare: starting("SessionEnd", true),
      },
      { name: "Stop", event: "Stop", target, prepare: recording() },
      ...RECALLS.map(([name, event, payload, says, targets]) => ({
        name,
        event,
        target: targets[size],
        prepare: recalling(payload, says, event === "UserPromptSubmit"),
      })),
    ];
    return cases.map((one) => ({ ...one, name: `${one.name}, ${notes.toLocaleString("en")} notes`, notes }));
  }),
];

/** Each start follows a session that worked, and that was last heard of at `lastEvent`. */
function starting(lastEvent: "Stop" | "SessionEnd", isEditedSince = false): Case["prepare"] {
  return (project) => {
    let session = project.newSession();
    return () => {
      project.endSessions(session);
      project.work(session);
      if (lastEvent === "SessionEnd") project.endSessions();
      if (isEditedSince) project.box.write(KNOWN.file, "Edited by hand");
      const { latest } = session;
      session = project.newSession();
      return { payload: { ...session.payload, source: "startup" }, verify: (stdout) => stdout.includes(latest) };
    };
  };
}

/** Each session has worked, and its last turn has had its Stop. */
function ending(project: Project): () => Round {
  return () => {
    project.endSessions();
    const session = project.startSession();
    project.work(session);
    const verify = (): boolean => recordOf(project, session).includes('"ended":true');
    return { payload: { ...session.payload, reason: "other" }, verify };
  };
}

function recordOf({ box }: Project, { recordId }: Session): string {
  return box.read(`${recordsFolder(box.store())}/${recordId}.json`);
}

/** A session whose transcript, of at least that size, grows by one turn before each run. */
function recording(fields = {}, bytes = 0): Case["prepare"] {
  return (project) => {
    const { box } = project;
    const session = project.startSession();
    while (session.bytes < bytes) session.addTurn();
    // In this process a hook has no limit of time, and takes all of it in.
    if (bytes > 0) box.hook("stop", { ...session.payload, hook_event_name: "Stop" });
    project.work(session);
    const isRecorded = (): boolean => recordOf(project, session).includes(session.latest);
    return () => ({ payload: { ...project.addTurn(session).payload, ...fields }, verify: isRecorded });
  };
}

/**
 * A new session that was not briefed, since nothing is given twice in one. A prompt follows a turn, which changed files, and
 * any other event follows a prompt.
 */
function recalling(fields: object, says: string, isPrompt: boolean): Case["prepare"] {
  const verify = (stdout: string): boolean => (says === SILENT ? stdout === "" : stdout.includes(says));
  return (project) => () => {
    project.endSessions();
    const session = project.newSession();
    if (isPrompt) project.work(session);
    else project.fire("UserPromptSubmit", session, { prompt: UNRELATED });
    return { payload: { ...session.payload, ...fields }, verify };
  };
}
