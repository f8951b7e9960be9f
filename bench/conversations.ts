// Whether hooks and search stay quick and small as conversations pile up: 20 sessions beside 2,000, made of real ones.
// Usage: conversations.ts [FOLDER of histories] [--sessions N] [--rounds N]
import { sizeOfConversations } from "../src/conversations/files.ts";
import { claudeSlug } from "../src/notes/layouts/claude-code-folders.ts";
import { readFailures } from "../src/store/failures.ts";
import { machineOf } from "../src/store/machine.ts";
import { DAY_MS } from "../src/text/dates.ts";
import { ROOT, Sandbox } from "../test/support/sandbox.ts";
import { PROJECT_ROOT, readHistories, type Session } from "./history/sessions.ts";
import { usageOf } from "./limits/usage.ts";
import { median } from "./median.ts";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { parseArgs } from "node:util";

const FEW = 20;
const WARM_UP_ROUNDS = 3;
const TARGETS = { slowdown: 1.25, megabytes: 200, searchStarts: 10 };
/** Each pass over the real sessions spells the longest words in its own way, so that the vocabulary grows too. */
const LONG_WORD = /(?<=[ `])[A-Za-z]{11,}(?=[ `.,(])/g;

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

/** A real session's lines, as a new one that ends at a time. */
function transcriptOf(box: Sandbox, { lines }: Session, end: number, pass: number): string {
  const shift = end - (lines.at(-1)?.at ?? 0);
  const ending = pass > 0 ? pass.toString(36).replace(/\d/g, (digit) => `q${"abcdefghij"[Number(digit)]}`) : "";
  const moved = lines.map(({ text, at, said }) => {
    const timed = text.replace(/(?<="timestamp": ?")[^"]+/g, new Date(at + shift).toISOString());
    // A first answer that is another session's word for word would count as a fork's copy.
    const own = said ? timed.replace(/(?<="text": ?")/, `${ending} `) : timed;
    return own.replace(LONG_WORD, `$&${ending}`).replaceAll(PROJECT_ROOT, box.dir);
  });
  return moved.join("\n");
}

function pathOf(box: Sandbox, id: string): string {
  return box.path(`~/.claude/projects/${claudeSlug(box.dir)}/${id}.jsonl`);
}

/** Both have the same latest sessions, so that their briefings are alike. */
function projectWith(sessions: number): Sandbox {
  const box = new Sandbox().built();
  for (let age = 0; age < sessions; age++) {
    const end = Date.now() - DAY_MS - (age * 365 * DAY_MS) / many;
    box.write(
      pathOf(box, randomUUID()),
      transcriptOf(box, real[age % real.length], end, Math.floor(age / real.length)),
    );
  }
  box.cli(["migrate", "--transcripts"], { reject: true, timeout: undefined });
  box.run("search", "anything");
  const { sessions: kept, bytes } = sizeOfConversations(box.store());
  console.error(`${kept} of ${sessions} conversations kept, ${(bytes / 1e6).toFixed(1)} MB`);
  return box;
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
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
