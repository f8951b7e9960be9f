import { join } from "node:path";
import { bridgePath } from "../handoff/paths.ts";
import type { HookRow } from "../hosts/setup.ts";
import { SETUPS } from "../hosts/setups.ts";
import { runGit } from "../store/git.ts";
import type { Machine } from "../store/machine.ts";
import { readText } from "../store/read-file.ts";
import { openStore } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { builtApp } from "./app-copy.ts";
import { rowOf, playHook, rehearse, writeRecording, type Stage } from "./rehearsal.ts";

const RECORDED_FILES = ["src/refunds.js", "test/refunds.test.js"];

export interface Demo {
  bridge: string;
  /** What the next session's user sees, and what its model is told. */
  notice: string;
  briefing: string;
}

type StartOutput = { systemMessage?: string; hookSpecificOutput?: { additionalContext?: string } };

/** Plays the recorded session through this build's hooks, in a scratch folder. */
export function playDemo(machine: Machine): Demo {
  const [setup] = SETUPS;
  const script = ({ hook }: HookRow): string => join(builtApp(), "hooks", `${hook}.cjs`);
  return rehearse(machine, { setup, commandFor: (row) => [process.execPath, script(row), setup.name] }, (stage) => {
    startRepository(stage);
    playHook(stage, rowOf(setup, "session-start"));
    for (const file of RECORDED_FILES) writeAtomic(join(stage.project, file), "", { rebuildable: true });
    writeRecording(stage);
    playHook(stage, rowOf(setup, "stop"));
    playHook(stage, rowOf(setup, "session-end"));
    const bridge = readText(bridgePath(openStore(stage.project, stage.machine))) ?? "";
    const start = JSON.parse(playHook(stage, rowOf(setup, "session-start"), stage.next).stdout) as StartOutput;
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
