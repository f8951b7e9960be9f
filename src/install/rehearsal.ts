// A scratch project with a memory folder of its own, in which a recorded session is played through real hooks.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HookName } from "../hosts/host.ts";
import type { HookRow, HostSetup, SampleSession } from "../hosts/setup.ts";
import { saveNotes } from "../notes/write/save.ts";
import { fromTemplate } from "../store/app.ts";
import { CarryoverError } from "../store/errors.ts";
import { runGit } from "../store/git.ts";
import { machineOf, type Machine } from "../store/machine.ts";
import { openStore } from "../store/store.ts";
import { initProject } from "../upkeep/init.ts";

/** Words from the opening request of every host's recording. */
export const RECORDED_GOAL = "Refunds are applied twice";

const HOOK_TIMEOUT_MS = 30_000;
const SYSTEM_VARIABLES = ["PATH", "HOME", "USERPROFILE", "SystemRoot", "TZ", "CARRYOVER_WARM_UP"];

export interface Stage {
  setup: HostSetup;
  machine: Machine;
  project: string;
  /** The recorded session, and the one that comes after it. */
  recorded: SampleSession;
  next: SampleSession;
}

export interface HookRun {
  /** Why the command failed, if it did. */
  error?: string;
  stdout: string;
  milliseconds: number;
}

export function withStage<T>(real: Machine, setup: HostSetup, play: (stage: Stage) => T): T {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "carryover-stage-")));
  const project = join(base, "ledger");
  const session = (id: string): SampleSession => ({ id, cwd: project, transcriptPath: join(base, `${id}.jsonl`) });
  // Run by an agent, `doctor` has that session's variables, and a hook must not act on them.
  const system = Object.fromEntries(SYSTEM_VARIABLES.map((name) => [name, real.env[name]]));
  const machine = machineOf({ ...system, TMPDIR: base, CARRYOVER_HOME: join(base, "memory") }, real.now);
  try {
    mkdirSync(project);
    return play({ setup, machine, project, recorded: session("recorded"), next: session("next") });
  } finally {
    rmSync(base, { recursive: true, force: true });
  }
}

/** Gives the project a memory with a note for each hook to find. */
export function furnish({ machine, project }: Stage): void {
  runGit(project, ["init", "--quiet"], machine.env);
  initProject(openStore(project, machine));
  const anchors = ["src/refunds.js"];
  saveNotes(openStore(project, machine), [
    { kind: "constraint", title: "Money is integer cents" },
    { kind: "decision", title: "Webhooks go through a queue", body: "Refunds are applied in order." },
    { kind: "pitfall", title: "A retried webhook gets refunds applied twice", anchors },
    { kind: "pitfall", title: "`npm test` fails with Error: no database unless Postgres runs" },
  ]);
}

export function writeRecording({ setup, machine, project, recorded }: Stage): void {
  const values = {
    project: JSON.stringify(project).slice(1, -1),
    session: recorded.id,
    time: machine.now().toISOString(),
  };
  writeFileSync(recorded.transcriptPath, fromTemplate(setup.recording.template, values));
}

/** The first event that a hook serves. */
export function rowOf({ hooks, title }: HostSetup, hook: HookName): HookRow {
  const row = hooks.find((candidate) => candidate.hook === hook);
  if (!row) throw new CarryoverError(`${title} has no ${hook} hook.`);
  return row;
}

export function runHook(stage: Stage, argv: [string, ...string[]], row: HookRow, session: SampleSession): HookRun {
  const [program, ...args] = argv;
  const start = performance.now();
  // Not execa, which needs Node 20.5.
  const run = spawnSync(program, args, {
    cwd: stage.project,
    env: stage.machine.env,
    input: JSON.stringify({ ...stage.setup.recording.payload(session, row.event), ...row.sample }),
    timeout: HOOK_TIMEOUT_MS,
    killSignal: "SIGKILL",
    encoding: "utf8",
    windowsHide: true,
  });
  const cause = run.stderr?.trim() || run.error?.message || `it ended with ${run.signal ?? `status ${run.status}`}`;
  return { error: run.status === 0 ? undefined : cause, stdout: run.stdout, milliseconds: performance.now() - start };
}
