// A scratch project with a memory folder of its own, in which a recorded session is played through real hooks.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import type { HookName } from "../hosts/host.ts";
import type { HookRow, HostSetup, SampleSession } from "../hosts/setup.ts";
import { saveNotes } from "../notes/write/save.ts";
import { fromTemplate } from "../store/app.ts";
import { CarryoverError } from "../store/errors.ts";
import { readFailures } from "../store/failures.ts";
import { runGit } from "../store/git.ts";
import { removePath } from "../store/held-files.ts";
import { machineOf, type Machine } from "../store/machine.ts";
import { realPath } from "../store/paths.ts";
import { openStore } from "../store/store.ts";
import { oneLine } from "../text/strings.ts";
import { initProject } from "../upkeep/init.ts";
import { isForCmd } from "./shell.ts";

/** Words from the opening request of every host's recording. */
export const RECORDED_GOAL = "Refunds are applied twice";

const RUN_OPTIONS = { timeout: 30_000, killSignal: "SIGKILL", extendEnv: false, reject: false } as const;
const SYSTEM_VARIABLES = ["PATH", "HOME", "USERPROFILE", "SYSTEMROOT", "COMSPEC", "PATHEXT", "TZ", "CARRYOVER_WARM_UP"];

interface Hooks {
  setup: HostSetup;
  /** The program and arguments that serve an event, and what the user should do if they fail. */
  commandFor: (row: HookRow) => [string, ...string[]];
  cure?: string;
}

export interface Stage extends Hooks {
  machine: Machine;
  project: string;
  /** The recorded session, and the one that comes after it. */
  recorded: SampleSession;
  next: SampleSession;
}

export function rehearse<T>(real: Machine, hooks: Hooks, play: (stage: Stage) => T): T {
  const base = realPath(mkdtempSync(join(tmpdir(), "carryover-stage-")));
  const project = join(base, "ledger");
  const session = (id: string): SampleSession => ({ id, cwd: project, transcriptPath: join(base, `${id}.jsonl`) });
  // Run by an agent, `doctor` has that session's variables, and a hook must not act on them.
  const system = Object.fromEntries(SYSTEM_VARIABLES.map((name) => [name, real.env[name]]));
  const machine = machineOf({ ...system, TMPDIR: base, CARRYOVER_HOME: join(base, "memory") }, real.now, real.platform);
  try {
    mkdirSync(project);
    return play({ ...hooks, machine, project, recorded: session("recorded"), next: session("next") });
  } finally {
    removePath(base, { recursive: true, force: true });
  }
}

/** Gives the project a memory with a note for each hook to find. */
export function addSampleMemory({ machine, project }: Stage): void {
  runGit(project, ["init", "--quiet"], machine.env);
  initProject(openStore(project, machine));
  const anchors = ["src/refunds.js"];
  saveNotes(openStore(project, machine), [
    { kind: "constraint", title: "Money is integer cents" },
    { kind: "decision", title: "Webhooks go through a queue", body: "Refunds are applied in order." },
    { kind: "pitfall", title: "A retried webhook gets refunds applied twice", anchors },
    { kind: "pitfall", title: "`npm test` fails with Error: no database unless Postgres runs" },
    { kind: "pitfall", title: "Never run `npm run build`; use `make dist`" },
  ]);
}

export function writeRecording({ setup, machine, project, recorded }: Stage): void {
  const inJson = JSON.stringify(project).slice(1, -1);
  const values = { project: inJson, session: recorded.id, time: machine.now().toISOString() };
  writeFileSync(recorded.transcriptPath, fromTemplate(setup.recording.template, values));
}

/** The first event that a hook serves. */
export function rowOf({ hooks, title }: HostSetup, hook: HookName): HookRow {
  const row = hooks.find((candidate) => candidate.hook === hook);
  if (!row) throw new CarryoverError(`${title} has no ${hook} hook.`);
  return row;
}

/** What the hook printed, and how long it took. It throws if the hook fails, aloud or in its log. */
export function playHook(stage: Stage, row: HookRow, session = stage.recorded): { stdout: string; durationMs: number } {
  const [program, ...args] = stage.commandFor(row);
  const input = JSON.stringify({ ...stage.setup.recording.payload(session, row.event), ...row.sample });
  const options = { ...RUN_OPTIONS, windowsVerbatimArguments: isForCmd(args) };
  const run = execaSync(program, args, { ...options, input, cwd: stage.project, env: stage.machine.env });
  const ending = run.originalMessage || `it ended with ${run.signal ?? `status ${run.exitCode}`}`;
  const cause = run.failed ? run.stderr?.trim() || ending : readFailures(stage.machine)[0]?.what;
  if (!cause) return run;
  const cure = stage.cure && !/install/.test(cause) ? ` ${stage.cure}` : "";
  throw new CarryoverError(`The ${row.event} hook failed: ${oneLine(cause).replace(/\.?$/, ".")}${cure}`);
}
