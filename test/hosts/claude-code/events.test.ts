// What Claude Code 2.1.358 wrote when a paste led to a plan, and the plan was accepted with "Yes, clear context".
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { claudeCode } from "../../../src/hosts/claude-code/host.ts";
import { FIXTURES } from "../../support/sandbox.ts";

function eventsOf(lines: object[]) {
  const memo = {};
  return lines.flatMap((line) => claudeCode.transcript.eventsOf({ ...line }, memo));
}

function recordedLines(name: string) {
  const text = readFileSync(join(FIXTURES, "claude-code/transcripts", `${name}.jsonl`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const user = (content: unknown) => ({ type: "user", message: { content } });
const openings = (lines: object[]) =>
  eventsOf(lines).flatMap((event) => {
    if (event.type === "notice") return event.isScheduled ? "(schedule)" : "(notice)";
    return event.type === "prompt" ? event.text : [];
  });

test("a paste and the words typed after it are one request, in the transcript and in the hook", () => {
  const lines = recordedLines("f-plan-put");
  const request = `Please fix the invoice CSV export.
It breaks on semicolons in customer names.
Quote every field.
Add a test for it.

Keep the header row.`;
  assert.deepEqual(openings(lines), [request]);
  const prompt = lines.find(({ type }) => type === "user").message.content;
  assert.equal(claudeCode.inputOf({ prompt }, {}).prompt, request);
});

test("the file in which plan mode drafts is no edit", () => {
  const types = eventsOf(recordedLines("f-plan-put")).map(({ type }) => type);
  assert.deepEqual([types.includes("plan"), types.includes("edit")], [true, false]);
});

test("a plan that opens a fresh context is approved, and comes without the host's advice", () => {
  const plan = eventsOf(recordedLines("g-plan-accepted")).find((event) => event.type === "plan");
  assert.equal(plan?.isApproved, true);
  assert.match(plan.text, /^# Plan: Quote the fields[^]*with a semicolon$/);
});

test("a command opens a turn even without arguments, and a notification or a tick is no request", () => {
  const loop = "/loop 1m is the deploy green?";
  assert.deepEqual(openings(recordedLines("g-plan-accepted")), [
    ...["Quote the fields of the CSV export", "/commit"],
    ...[loop, "(notice)", loop, "(schedule)"],
  ]);
});

test("what the host runs or says by itself opens no turn, and a reminder hides no prompt", () => {
  const loaded = [
    { type: "tool_result", tool_use_id: "1", content: [] },
    { type: "text", text: "Tool loaded." },
  ];
  const lines = [
    user("<command-name>/plan</command-name>\n<command-message>plan</command-message>\n<command-args></command-args>"),
    user(loaded),
    user("<system-reminder>Message sent at noon.</system-reminder>\nSort the rows"),
  ];
  assert.deepEqual(openings(lines), ["Sort the rows"]);
});
