// Whether hooks and search stay quick and small as conversations pile up: 20 sessions beside 2,000, made of real ones.
// Usage: conversations.ts [FOLDER of histories] [--sessions N] [--rounds N]
import { sizeOfConversations } from "../src/conversations/files.ts";
import { readFailures } from "../src/store/failures.ts";
import { machineOf } from "../src/store/machine.ts";
import { ROOT, Sandbox } from "../test/support/sandbox.ts";
import { pathOf, pileUp, transcriptOf } from "./history/pile.ts";
import { readHistories } from "./history/sessions.ts";
import { usageOf } from "./limits/usage.ts";
import { median } from "./median.ts";
import { timed } from "./timed.ts";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { parseArgs } from "node:util";

const FEW = 20;
const WARM_UP_ROUNDS = 3;
const TARGETS = { slowdown: 1.25, megabytes: 200, searchStarts: 10 };

const { values, positionals } = parseArgs({
  options: { sessions: { type: "string", default: "2000" }, rounds: { type: "string", default: "21" } },
  allowPositionals: true,
});
const [many, rounds] = [Number(values.sessions), Number(values.rounds)];
const histories = readHistories(positionals[0] ?? join(ROOT, "../shared/data/histories"));
const real = histories.flatMap(({ host, sessions }) => (host === "claude-code" ? sessions : []));
const questions = histories.flatMap((history) =>
  [...history.questions, ...history.tasks].map(({ question }) => question),
);

/** Both have the same latest sessions, so that their briefings are alike. */
function projectWith(sessions: number): Sandbox {
  const box = new Sandbox().built();
  pileUp(box, real, sessions, many);
  box.run("search", "anything");
  const { sessions: kept, bytes } = sizeOfConversations(box.store());
  console.error(`${kept} of ${sessions} conversations kept, ${(bytes / 1e6).toFixed(1)} MB`);
  return box;
}

const boxes = [projectWith(FEW), projectWith(many)];
const samples = new Map<string, { slowdowns: number[]; megabytes: number }>();
const searches: number[] = [];
for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
  const id = randomUUID();
  const time = (label: string, hook: string, event: string, fields = {}): void => {
    const sample = samples.get(label) ?? { slowdowns: [], megabytes: 0 };
    const milliseconds = new Map<Sandbox, number>();
    // The two take turns, so that noise falls on both alike.
    for (const box of round % 2 ? boxes : boxes.toReversed()) {
      const payload = { session_id: id, transcript_path: pathOf(box, id), hook_event_name: event, ...fields };
      const { megabytes } = usageOf(box, (options) => {
        let run = {};
        milliseconds.set(
          box,
          timed(() => (run = box.hook(hook, payload, options))),
        );
        return run;
      });
      sample.megabytes = Math.max(sample.megabytes, megabytes);
    }
    const [few = 0, all = 0] = boxes.map((box) => milliseconds.get(box));
    if (round >= 0) sample.slowdowns.push(all / few);
    samples.set(label, sample);
  };
  const questionAt = (offset: number): string => questions[((round + WARM_UP_ROUNDS) * 5 + offset) % questions.length];
  const session = real[(round + WARM_UP_ROUNDS) % real.length];
  const failure = {
    tool_name: "Bash",
    tool_input: { command: "make" },
    error: "Exit code 2\nError: database is locked",
  };

  time("SessionStart", "session-start", "SessionStart", { source: "startup" });
  time("First prompt, which indexes the last session", "prompt", "UserPromptSubmit", { prompt: questionAt(0) });
  time("File", "file", "PreToolUse", { tool_name: "Read", tool_input: { file_path: "main.go" } });
  time("Failed command", "tool-failure", "PostToolUseFailure", failure);
  time("SubagentStart", "subagent-start", "SubagentStart", { agent_id: "a1", agent_type: "Plan" });
  for (const box of boxes) box.write(pathOf(box, id), transcriptOf(box, session, Date.now(), 1000 + round));
  time("Stop, after a whole session", "stop", "Stop");
  time("Later prompt", "prompt", "UserPromptSubmit", { prompt: questionAt(1) });
  time("SessionEnd", "session-end", "SessionEnd");
}
for (let round = -1; round < rounds; round++) {
  const bare = timed(() => spawnSync(process.execPath, ["-e", "0"], { env: boxes[1].env }));
  const search = timed(() => boxes[1].run("search", questions[((round + 1) * 5) % questions.length]));
  if (round >= 0) searches.push(search / bare);
}
const [failure] = boxes.flatMap((box) => readFailures(machineOf(box.env)));
if (failure) throw new Error(failure.what);

console.log(`| Hook | Time with ${many} sessions over that with ${FEW} | Peak MB |\n|---|--:|--:|`);
const judged = (figure: number, most: number, digits: number): string => {
  if (figure > most) process.exitCode = 1;
  return `${figure.toFixed(digits)}${figure > most ? ", missed" : ""}`;
};
for (const [label, { slowdowns, megabytes }] of samples)
  console.log(
    `| ${label} | ${judged(median(slowdowns), TARGETS.slowdown, 2)} | ${judged(megabytes, TARGETS.megabytes, 0)} |`,
  );
console.log(`\nA warm search, in Node starts: ${judged(median(searches), TARGETS.searchStarts, 1)}`);
