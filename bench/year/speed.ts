// Times the built hooks, as processes, on copies of a project at two ages.
import { readFailures } from "../../src/store/failures.ts";
import { machineOf } from "../../src/store/machine.ts";
import { Sandbox } from "../../test/support/sandbox.ts";
import { Session } from "../../test/support/session.ts";
import { median } from "../median.ts";
import { cpSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const WARM_UP_ROUNDS = 3;

export function copyOf(box: Sandbox): Sandbox {
  const copy = new Sandbox({ git: false });
  cpSync(box.dir, copy.dir, { recursive: true });
  cpSync(box.path("~/.carryover"), copy.path("~/.carryover"), { recursive: true });
  // A copy is another project, so it is handed the original's private folder.
  const projects = copy.path("~/.carryover/projects");
  const folder = join(projects, readdirSync(projects)[0]);
  rmSync(join(folder, "project.json"));
  renameSync(folder, copy.store().project.privateDir);
  return copy;
}

/** For each hook, the median time in each box. The boxes take turns, so that noise falls on all alike. */
export function timeHooks(boxes: Sandbox[], rounds: number): Map<string, number[]> {
  const samples = new Map<string, number[][]>();
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    const sessions = boxes.map((box) => new Session(box.built()));
    const time = (hook: string, event: string, fields = {}) => {
      if (!samples.has(hook))
        samples.set(
          hook,
          boxes.map(() => []),
        );
      for (const session of round % 2 ? sessions : sessions.toReversed()) {
        const start = performance.now();
        session.hook(hook, event, fields);
        if (round >= 0) samples.get(hook)?.[sessions.indexOf(session)].push(performance.now() - start);
      }
    };
    const prompt = `Make the refund cache handle round ${round}`;
    time("session-start", "SessionStart", { source: "startup" });
    time("prompt", "UserPromptSubmit", { prompt });
    for (const session of sessions) session.prompt(prompt).edit("src/refund/cache.ts").say("It does now.");
    time("stop", "Stop");
    time("session-end", "SessionEnd");
  }
  // A hook that fails is fast, and exits with 0.
  const failure = boxes.flatMap((box) => readFailures(machineOf(box.env)))[0];
  if (failure) throw new Error(failure.what);
  return new Map([...samples].map(([hook, times]) => [hook, times.map(median)]));
}
