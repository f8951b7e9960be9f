import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { claudeCode, UNATTENDED } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { copilot } from "./support/copilot.ts";
import { gemini } from "./support/gemini.ts";
import { opencode } from "./support/opencode.ts";
import { assertBriefed, briefingsIn, work } from "./support/work.ts";

const task = (subject: string) => ({
  goal: `Rewrite the ${subject} module without floats`,
  file: `src/${subject}.js`,
  open: `Backfill last year's ${subject}`,
  error: `RangeError: the ${subject} do not add up`,
});

const LEGS = [
  {
    agent: claudeCode,
    task: task("invoices"),
    options: { args: UNATTENDED, env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" } },
  },
  { agent: codex, task: task("refunds") },
  { agent: gemini, task: task("taxes") },
  { agent: opencode, task: task("payouts") },
  { agent: copilot, task: task("fees") },
];

test("work passes from Claude Code to Codex, Gemini CLI, OpenCode and Copilot CLI, and back to Claude Code", async () => {
  const args = LEGS.slice(1).flatMap(({ agent }) => ["--host", agent.host]);
  const box = await installed(claudeCode, { box: new Sandbox({ home: "Ann O'Neil $HOME 小明" }), args, script: true });

  for (const [index, { agent, task, options }] of LEGS.entries()) {
    const { opening, turns, exitCode, stderr } = await work(agent, box, task, options);
    assert.equal(exitCode, 0, stderr);
    assert.equal(turns.length, 4, `no hook prolongs the turn in ${agent.host}`);
    assert.equal(briefingsIn(turns.at(-1)).length, 1, `${agent.host} holds one briefing`);
    assert.equal(opening.match(/(?:^- |<name>)memory-handoff\b/gm)?.length, 1, `${agent.host} lists a skill once`);
    if (index > 0) assert.doesNotMatch(assertBriefed(opening, LEGS[index - 1].task), /cut off|another terminal/i);
  }

  const briefing = assertBriefed((await session(claudeCode, box, "Where were we?")).opening, LEGS.at(-1).task);
  // A briefing has the open steps of the last session and of three before it.
  for (const { task } of LEGS.slice(-4)) assert.ok(briefing.includes(task.open), `${task.open} is still waiting`);
  const unwell = box.json("doctor").checks.filter(({ name, status }) => status !== "ok" && name !== "Command");
  assert.deepEqual(unwell, []);
});
