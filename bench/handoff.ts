// Replays real transcripts through the built hooks, whole and cut off at 60%, and scores the next briefing:
// how much of the session it holds, and whether what it states is true.
// Usage: npm run bench:handoff [-- --show] [FOLDER of transcripts ...]
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import glob from "fast-glob";
import { estimateTokens } from "../src/text/tokens.ts";
import { FIXTURES, ROOT, Sandbox } from "../test/support/sandbox.ts";
import { factsOf } from "./handoff/facts.ts";
import { statementsIn, type Statement } from "./handoff/statements.ts";
import { workIn } from "./handoff/work.ts";

const TARGET = 0.95;
const CUT = 0.6;
const NOISE =
  // eslint-disable-next-line no-control-regex
  /<\/?(?:ide_|command-|local-command|bash-|system-reminder|task-notification)|\[Request interrupted|\x1b|Perfect!/;

const named = process.argv.slice(2).filter((arg) => arg !== "--show");
const folders =
  named.length > 0 ? named : [join(ROOT, "../shared/data/transcripts"), join(FIXTURES, "claude-code/transcripts")];
const files = folders.flatMap((cwd) => {
  const found = glob.sync("*.jsonl", { cwd, absolute: true, ignore: ["*.agent.jsonl"] }).sort();
  if (found.length === 0) throw new Error(`No transcripts in ${cwd}. Name a folder that has some.`);
  return found;
});

/** A whole session ends with its hooks; one that is cut off is killed, and no hook runs after its start. */
function replay(file: string, isCut: boolean) {
  const box = new Sandbox().built();
  const original = readFileSync(file, "utf8");
  const root = JSON.parse(/"cwd": ?("[^"]*")/.exec(original)?.[1] ?? '"/nowhere"');
  const all = original.replaceAll(root, box.dir).trimEnd().split("\n");
  const lines = isCut ? all.slice(0, Math.ceil(all.length * CUT)) : all;
  const session = { session_id: "first", transcript_path: box.path("~/first.jsonl") };

  box.hook("session-start", { ...session, hook_event_name: "SessionStart", source: "startup" });
  box.write(session.transcript_path, `${lines.join("\n")}\n`);
  if (!isCut) box.hook("session-end", { ...session, hook_event_name: "SessionEnd" });
  const work = workIn(
    lines.map((line) => JSON.parse(line)),
    box.dir,
  );
  const facts = factsOf(work);
  for (const { kind, text } of facts) if (kind === "file" && !text.startsWith("..")) box.write(text, "edited\n");

  const { stdout } = box.hook("session-start", {
    session_id: "next",
    hook_event_name: "SessionStart",
    source: "startup",
  });
  const briefing: string = JSON.parse(stdout).hookSpecificOutput.additionalContext;
  return { facts, briefing, statements: statementsIn(briefing, work) };
}

const scores = new Map<string, { held: number; of: number }>();
const costs: number[] = [];
const stated: Statement[] = [];
let noisy = 0;
for (const file of files) {
  for (const isCut of [false, true]) {
    const name = `${basename(file)}${isCut ? ", cut off" : ""}`;
    const { facts, briefing, statements } = replay(file, isCut);
    if (process.argv.includes("--show")) console.log(`\n======== ${name}\n${briefing}`);
    for (const { kind, text } of facts) {
      const isHeld = briefing.includes(text.replace(/^(?:\.\.\/)+/, ""));
      if (!isHeld) console.log(`missed in ${name}: ${kind} ${JSON.stringify(text)}`);
      for (const key of [kind, "all"]) {
        const { held = 0, of = 0 } = scores.get(key) ?? {};
        scores.set(key, { held: held + Number(isHeld), of: of + 1 });
      }
    }
    for (const { kind, subject, isTrue } of statements)
      if (!isTrue) console.log(`false in ${name}: ${kind}, ${JSON.stringify(subject)}`);
    stated.push(...statements);
    if (NOISE.test(briefing)) console.log(`noise in ${name}: ${NOISE.exec(briefing)?.[0]}`);
    noisy += Number(NOISE.test(briefing));
    costs.push(estimateTokens(briefing));
  }
}

costs.sort((left, right) => left - right);
console.table(
  Object.fromEntries(
    [...scores].map(([kind, { held, of }]) => [kind, { held, of, percent: Number(((100 * held) / of).toFixed(1)) }]),
  ),
);
console.log(
  `${costs.length} briefings, ${noisy} with noise; estimated tokens: median ${costs[costs.length >> 1]}, most ${costs.at(-1)}`,
);
const contradicted = stated.filter(({ isTrue }) => !isTrue).length;
console.log(`${contradicted} of ${stated.length} statements on files, todos, checks and commits are false`);
const { held = 0, of = 1 } = scores.get("all") ?? {};
process.exitCode = held / of >= TARGET && noisy === 0 && contradicted === 0 && stated.length > 0 ? 0 : 1;
