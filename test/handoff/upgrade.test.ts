import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { headlineOf } from "../../src/handoff/record/headline.ts";
import { itemsOf } from "../../src/handoff/record/items.ts";
import { readRecord, recordsFolder } from "../../src/handoff/record/record-files.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { claudeCode } from "../../src/hosts/claude-code/host.ts";
import { Sandbox } from "../support/sandbox.ts";

const box = new Sandbox({ git: false });

/** A record with these fields as 0.1.0 stored it, once it is read. */
function stored(fields: object) {
  const record = { ...newRecord("s-aaaaaa", "claude-code", 1), ...fields };
  box.write(join(recordsFolder(box.store()), "s-aaaaaa.json"), JSON.stringify(record));
  return readRecord(box.store(), record.id)!;
}

test("a request of 0.1.0 still takes up a handoff, or answers a question", () => {
  const follows = { id: "s-bbbbbb", goal: "Port the parser" };
  const opening = { at: 1, text: "Plan the port", edits: 0 };
  const headline = (about: string) =>
    headlineOf(stored({ follows, requests: [opening, { at: 2, text: "yes", about, edits: 1 }] }));
  assert.equal(headline('taking up "Port the parser"'), "Port the parser");
  assert.equal(headline('answering "Shall I?"'), "Plan the port");
  assert.equal(headline("after running `npm test`"), "yes");
});

test("an unfinished turn of 0.1.0 keeps its line", () => {
  for (const [turn, line] of [
    [{ action: "the plan" }, undefined],
    [{ action: "a Read call" }, "Cut off in mid-turn."],
    [{ action: "a web search" }, "Cut off at a web search."],
    [{ action: "`` echo `date` ``" }, "Cut off in mid-turn."],
    [{ action: "an edit to `a.ts`", edited: "a.ts" }, "Cut off after editing `a.ts`."],
    [{ action: "an edit to `b.ts`", edited: "a.ts" }, "Cut off after editing `a.ts`, at an edit to `b.ts`."],
    [{ action: "`npm test`", stopped: "Stopped by the user" }, "Stopped by the user at `npm test`."],
  ] as const) {
    assert.equal(itemsOf(stored({ turn: { edits: 0, ...turn } }))[0]?.words, line);
  }
});

test("a plan that 0.1.0 left pending can still be declined", () => {
  const memo = { calls: { 1: { action: { other: "the plan" }, success: { type: "plan", text: "1. Port it" } } } };
  const result = { type: "tool_result", tool_use_id: 1, content: "The user doesn't want to proceed" };
  const events = claudeCode.transcript.eventsOf({ type: "user", message: { content: [result] } }, memo);
  assert.ok(events.some((event) => event.type === "declined" && event.action.plan));
});
