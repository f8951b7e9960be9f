import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { gemini } from "./support/gemini.ts";
import { holdsError, testHost } from "./support/host-suite.ts";
import { assertBriefed, briefingsIn, INVOICES, work } from "./support/work.ts";

testHost(gemini, (box) => holdsError(box, "~/.gemini/tmp"));

test("gemini: after a compression, the next prompt has the briefing again", async () => {
  const box = await installed(gemini);
  // Repeated words would trip its loop detection.
  const long = Array.from({ length: 3000 }, (_, index) => (index * 7919).toString(36)).join(" ");
  await work(gemini, box, INVOICES, { answer: [{ text: long }] });
  const snapshot = {
    text: "<state_snapshot><task_state>1. [TODO] Tell finance about the format</task_state></state_snapshot>",
  };
  const compressed = await session(gemini, box, "Look around", {
    resume: true,
    turn: [{ calls: [gemini.tools.run("true")], inputTokens: 990_000 }],
    summary: [snapshot, snapshot],
  });
  assert.deepEqual(briefingsIn(compressed.turns.at(-1)), [], "the compression took the briefing");
  const { opening } = await session(gemini, box, "Go on", { resume: true });
  assert.match(assertBriefed(opening, INVOICES), /across the compaction[^]*Tell finance about the format\n/);
});

test("gemini: the reason with which the user's own hook prolongs a turn is not taken for a request", async () => {
  const command = `grep -q '"stop_hook_active":true' || echo '{"decision":"block","reason":"Update the changelog first"}'`;
  const hooks = { AfterAgent: [{ hooks: [{ type: "command", command }] }] };
  const box = await installed(gemini, {
    box: new Sandbox().writeAll({ "~/.gemini/settings.json": JSON.stringify({ hooks }) }),
  });
  const { turns } = await work(gemini, box, INVOICES);
  assert.match(turns.at(-1), /Update the changelog first/);
  const briefing = assertBriefed(box.run("context"), INVOICES);
  assert.match(briefing, /The first half is written/);
  assert.doesNotMatch(briefing, /changelog/);
});

test("gemini: a subagent's edits count for its session", async () => {
  const box = await installed(gemini);
  const agent = "---\nname: writer\ndescription: Writes files\ntools: [write_file]\n---\nYou write files.\n";
  box.write("~/.gemini/agents/writer.md", agent);
  const calls = [
    { tool: "invoke_agent", input: { agent_name: "writer", prompt: "Delegated words" } },
    gemini.tools.write(box.path(INVOICES.file), "export {};"),
    { tool: "complete_task", input: { result: "Written" } },
  ];
  const { turns } = await session(gemini, box, INVOICES.goal, { turn: calls.map((call) => ({ calls: [call] })) });
  assert.match(turns[1], /You write files/);
  assert.doesNotMatch(assertBriefed(box.run("context"), { goal: INVOICES.goal, file: INVOICES.file }), /Delegated/);
});

test("gemini: prompts still go through when Carryover's folder is deleted", async () => {
  const box = await installed(gemini);
  rmSync(box.path("~/.carryover"), { recursive: true });
  const { stdout, stderr } = await session(gemini, box, "Hello");
  assert.match(stdout, /Done/);
  assert.doesNotMatch(stderr, /failed/);
});
