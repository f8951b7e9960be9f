import { join } from "node:path";
import { bridgePath } from "../handoff/paths.ts";
import type { HookName } from "../hosts/host.ts";
import type { SampleSession } from "../hosts/setup.ts";
import { SETUPS } from "../hosts/setups.ts";
import { CarryoverError } from "../store/errors.ts";
import { readFailures } from "../store/failures.ts";
import { runGit } from "../store/git.ts";
import type { Machine } from "../store/machine.ts";
import { readText } from "../store/read-file.ts";
import { openStore } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { builtApp } from "./app-copy.ts";
import { rowOf, runHook, withStage, writeRecording, type Stage } from "./rehearsal.ts";

const RECORDED_FILES = ["src/refunds.js", "test/refunds.test.js"];

export interface Demo {
  bridge: string;
  /** What the next session's user sees, and what its model is told. */
  notice: string;
  briefing: string;
}

interface StartOutput {
  systemMessage?: string;
  hookSpecificOutput?: { additionalContext?: string };
}

/** Plays the recorded session through this build's hooks, in a scratch folder. */
export function playDemo(machine: Machine): Demo {
  const [setup] = SETUPS;
  return withStage(machine, setup, (stage) => {
    const play = (hook: HookName, session: SampleSession): string => {
      const script = join(builtApp(), "hooks", `${hook}.cjs`);
      const run = runHook(stage, [process.execPath, script, setup.name], rowOf(setup, hook), session);
      const error = run.error ?? readFailures(stage.machine)[0]?.what;
      if (error) throw new CarryoverError(`The ${hook} hook failed: ${error}`);
      return run.stdout;
    };

    startRepository(stage);
    play("session-start", stage.recorded);
    for (const file of RECORDED_FILES) writeAtomic(join(stage.project, file), "", { rebuildable: true });
    writeRecording(stage);
    play("stop", stage.recorded);
    play("session-end", stage.recorded);
    const bridge = readText(bridgePath(openStore(stage.project, stage.machine))) ?? "";
    const start = JSON.parse(play("session-start", stage.next)) as StartOutput;
    return { bridge, notice: start.systemMessage ?? "", briefing: start.hookSpecificOutput?.additionalContext ?? "" };
  });
}

/** Where there is no git, the demo goes on without a branch. */
function startRepository({ project, machine }: Stage): void {
  // The user's own git settings could sign the commit or run hooks.
  const env = { PATH: machine.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const author = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"];
  if (runGit(project, ["init", "--initial-branch=main"], env) === undefined) return;
  runGit(project, [...author, "commit", "--allow-empty", "--message=Start"], env);
}
