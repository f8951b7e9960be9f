import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { Sandbox } from "../support/sandbox.ts";
import { chat } from "./cursor-chat.ts";

const filesByRequest = (box: Sandbox) =>
  Object.fromEntries(
    readRecords(box.store()).map(({ requests, files }) => [requests[0]?.text, files.map(({ path }) => path)]),
  );

test("what a subagent does under an id of its own counts for the chat that is at work", () => {
  const box = new Sandbox();
  const [working, answered, subagent] = [chat(box, "working"), chat(box, "answered"), chat(box, "subagent")];
  working.prompt("Split the ledger");
  answered.prompt("What is a ledger?");
  answered.answer("A list of entries.");
  subagent.edit("src/parts.js");
  subagent.run("npm test", "# pass 3\n# fail 0");
  working.answer("The ledger is now in parts.");
  assert.deepEqual(filesByRequest(box), { "Split the ledger": ["src/parts.js"], "What is a ledger?": [] });
  assert.match(box.run("context"), /passing check: `npm test`/);
  assert.doesNotMatch(box.run("context"), /Cut off/);
});

test("a subagent that outlasts its chat's turn leaves that turn answered", () => {
  const box = new Sandbox();
  const session = chat(box);
  session.prompt("Split the ledger");
  session.answer("A subagent is splitting it.");
  chat(box, "subagent").edit("src/parts.js");
  assert.deepEqual(filesByRequest(box), { "Split the ledger": ["src/parts.js"] });
  assert.doesNotMatch(box.run("context"), /Cut off/);
});

test("a chat without a prompt stays its own if it has started, or has a transcript", () => {
  const box = new Sandbox();
  chat(box).prompt("Split the ledger");
  const started = chat(box, "started");
  started.fire("sessionStart");
  started.edit("a.js");
  chat(box, "resumed").fire("afterFileEdit", { file_path: box.write("b.js", ""), transcript_path: "resumed.jsonl" });
  assert.deepEqual(
    readRecords(box.store())
      .map(({ files }) => files.map(({ path }) => path).join())
      .sort(),
    ["", "a.js", "b.js"],
  );
});
