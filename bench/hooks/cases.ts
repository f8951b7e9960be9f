import { recordsFolder } from "../../src/handoff/record/record-files.ts";
import { saveNotes } from "../../src/notes/write/save.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { fire } from "../../test/support/installed.ts";
import type { Sandbox } from "../../test/support/sandbox.ts";
import { fillMemory, KNOWN, wordAt } from "./memory.ts";
import { Session } from "./session.ts";

interface Round {
  payload: object;
  /** Whether the hook did its work, given what it printed. */
  verify: (stdout: string) => boolean;
}

export interface Case {
  name: string;
  event: string;
  /** The most that it may cost, in Node starts. */
  target?: number;
  /** Sets a project up, and gives what comes before each timed run. Neither is timed. */
  prepare: (box: Sandbox) => () => Round;
}

const TARGET = 2.5;
const EARLIER_SESSIONS = 10;

const SILENT = "";
/** Each has words that nearly every note has. */
const FITTING = `The refund webhook from Stripe arrives twice. Please ${[1, 3, 9, 30].map(wordAt).join(" ")}, and add a test.`;
const UNRELATED = `Make the sprites patrol between waypoints, then ${[1, 9, 30].map(wordAt).join(" the ")} and chase the hero.`;
const reading = (path: string): object => ({ tool_name: "Read", tool_input: { file_path: path } });
const running = (command: string): object => ({ tool_name: "Bash", tool_input: { command } });
const FAILING = { tool_name: "Bash", tool_input: { command: "npm test" }, error: `Exit code 1\n${KNOWN.error}` };

/** Each with its payload, what it must print, and its targets at 1,000 and 10,000 notes. */
const RECALLS: [name: string, event: string, payload: object, says: string, targets: [number?, number?]][] = [
  ["Prompt, a note fits", "UserPromptSubmit", { prompt: FITTING }, KNOWN.fact, [1.7, 2.2]],
  ["Prompt, nothing fits", "UserPromptSubmit", { prompt: UNRELATED }, SILENT, [1.7, 2.2]],
  ["Prompt, steering", "UserPromptSubmit", { prompt: "ok, go ahead" }, SILENT, [1.7, 2.2]],
  ["File, nothing to say", "PreToolUse", reading("src/other.js"), SILENT, [1.4, 1.5]],
  ["File, a note is anchored", "PreToolUse", reading(KNOWN.file), KNOWN.fact, [undefined, TARGET]],
  ["Command, nothing to say", "PreToolUse", running("cd src && git status | head"), SILENT, [1.4, 1.5]],
  ["Command, a note names it", "PreToolUse", running("git push -f"), KNOWN.ban, [undefined, TARGET]],
  ["Failed command", "PostToolUseFailure", FAILING, KNOWN.cure, [undefined, TARGET]],
  ["SubagentStart", "SubagentStart", { agent_id: "a1", agent_type: "Plan" }, KNOWN.constraint, [undefined, TARGET]],
];

export const CASES: Case[] = [
  { name: "SessionStart, no init", event: "SessionStart", target: TARGET, prepare: starting() },
  { name: "Stop, no init", event: "Stop", target: TARGET, prepare: recording() },
  ...[1000, 10_000].flatMap((notes) => {
    const [size, target] = [`${notes.toLocaleString("en")} notes`, notes === 1000 ? 2 : TARGET];
    const filled = (prepare: Case["prepare"]) => (box: Sandbox) => prepare(withMemory(box, notes));
    return [
      { name: `SessionStart, ${size}`, event: "SessionStart", target, prepare: filled(starting()) },
      {
        name: `SessionStart, no file edited since the last, ${size}`,
        event: "SessionStart",
        target,
        prepare: filled(starting(false)),
      },
      { name: `Stop, ${size}`, event: "Stop", target, prepare: filled(recording()) },
    ];
  }),
  { name: "Stop, 50 MB transcript", event: "Stop", target: TARGET, prepare: recording({}, 50e6) },
  { name: "StopFailure", event: "StopFailure", prepare: recording({ error: "rate_limit" }) },
  { name: "PreCompact", event: "PreCompact", prepare: recording({ trigger: "auto" }) },
  { name: "PostCompact", event: "PostCompact", prepare: recording({ compact_summary: "Next step: round the total." }) },
  { name: "SessionEnd", event: "SessionEnd", prepare: recording({ reason: "other" }) },
  ...RECALLS.flatMap(([name, event, payload, says, targets]) =>
    [1000, 10_000].map((notes, size) => ({
      name: `${name}, ${notes.toLocaleString("en")} notes`,
      event,
      target: targets[size],
      prepare: recalling(notes, payload, says, event === "UserPromptSubmit"),
    })),
  ),
];

function withMemory(box: Sandbox, notes: number): Sandbox {
  box.write("CLAUDE.md", "# Ledger\n\n- Never store money as floats.\n- Always run `npm test` before a commit.\n");
  initProject(box.store());
  fillMemory(box, notes);
  const kinds = ["constraint", "pitfall", "decision", "feedback"];
  const titleOf = (number: number): string => [1, 2, 3, 4, 5, 6].map((step) => wordAt(number * step + 40)).join(" ");
  saveNotes(
    box.store(),
    Array.from({ length: 32 }, (_, number) => ({ kind: kinds[number % 4], title: titleOf(number) })),
  );
  box.commitAll();
  return box;
}

function playEarlierSessions(box: Sandbox): void {
  box.writeAll({ "src/refunds.js": "", "test/refunds.test.js": "" });
  const sessions = Array.from({ length: EARLIER_SESSIONS }, () => new Session(box));
  for (const session of sessions) {
    fire(box, "SessionStart", { ...session.payload, source: "startup" });
    for (const event of ["Stop", "SessionEnd"]) fire(box, event, session.addTurn().payload);
  }
}

/** Each start follows a session that worked. After an edit of that session's files, git has to be asked about them. */
function starting(isEdited = true): Case["prepare"] {
  return (box) => {
    playEarlierSessions(box);
    let session = new Session(box);
    return () => {
      fire(box, "SessionEnd", session.addTurn().payload);
      const { latest } = session;
      session = new Session(box);
      if (isEdited) box.write("src/refunds.js", session.id);
      return { payload: { ...session.payload, source: "startup" }, verify: (stdout) => stdout.includes(latest) };
    };
  };
}

/** A session whose transcript, of at least that size, grows by one turn before each run. */
function recording(fields = {}, bytes = 0): Case["prepare"] {
  return (box) => {
    playEarlierSessions(box);
    const session = new Session(box);
    fire(box, "SessionStart", { ...session.payload, source: "startup" });
    while (session.bytes < bytes) session.addTurn();
    fire(box, "Stop", session.addTurn().payload);
    const isRecorded = (): boolean =>
      Object.values(box.snapshot(recordsFolder(box.store()))).some((text) => text.includes(session.latest));
    return () => ({ payload: { ...session.addTurn().payload, ...fields }, verify: isRecorded });
  };
}

/** A new session for each run, since nothing is given twice in one. A prompt follows a turn, which changed files. */
function recalling(notes: number, fields: object, says: string, followsTurn: boolean): Case["prepare"] {
  return (box) => {
    initProject(box.store());
    fillMemory(box, notes);
    const worker = new Session(box);
    const verify = (stdout: string): boolean => (says === SILENT ? stdout === "" : stdout.includes(says));
    return () => {
      if (followsTurn) fire(box, "Stop", worker.addTurn().payload);
      return { payload: { ...new Session(box).payload, ...fields }, verify };
    };
  };
}
