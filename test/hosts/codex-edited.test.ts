// One thread of Codex 0.177.3 in three files: its first prompt was edited, and then its second.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readConversation } from "../../src/conversations/files.ts";
import { requestIn } from "../../src/conversations/turn.ts";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { recordId } from "../../src/handoff/record/record.ts";
import { FIXTURES, Sandbox } from "../support/sandbox.ts";
import { jsonLines, recorded } from "./recorded.ts";

const NAMES = readdirSync(join(FIXTURES, "codex/edited")).sort();
const THREAD = NAMES[0].slice(-42, -6);
const STANDING = ["Explain what this project does", "Add a licence instead"];

/** The bytes stay as they are, since a file names its base's end by an offset. */
const textOf = (name) => recorded({ dir: "/home/dev/proj" } as Sandbox, `codex/edited/${name}`);
const write = (box, name, text) => box.write(`~/.codex/sessions/2026/12/25/${name}`, text);
const hook = (box, name, transcript_path, fields = {}) =>
  JSON.parse(box.hook(name, { session_id: THREAD, transcript_path, ...fields }, { host: "codex" }).stdout || "{}");

function assertStanding(box) {
  const turns = readConversation(box.store(), recordId("codex", THREAD));
  assert.deepEqual(
    readRecords(box.store())[0].requests.map(({ text }) => text),
    STANDING,
  );
  assert.deepEqual(turns.filter(({ takenBack }) => !takenBack).map(requestIn), STANDING);
}

test("an edited prompt is withdrawn, and the model is briefed again only if it was the first", () => {
  const box = new Sandbox();
  const briefed = NAMES.map((name, index) => {
    const path = write(box, name, `${textOf(name).split("\n")[0]}\n`);
    const reply = hook(box, "session-start", path, { source: index === 0 ? "startup" : "resume" });
    write(box, name, textOf(name));
    hook(box, "session-end", path);
    const resumed = hook(box, "session-start", path, { source: "resume" });
    assert.equal(resumed.hookSpecificOutput, undefined);
    assert.doesNotMatch(JSON.stringify(reply), /Rename sum/);
    return reply.hookSpecificOutput !== undefined;
  });
  assert.deepEqual(briefed, [true, true, false]);
  assertStanding(box);
  assert.doesNotMatch(box.run("context"), /Rename sum|Delete the tests/);
});

test("as a past session it is one, and resuming it then adds nothing twice", () => {
  const box = new Sandbox();
  const last = NAMES.map((name) =>
    write(box, name, name === NAMES[2] ? recorded(box, `codex/edited/${name}`) : textOf(name)),
  )[2];
  assert.equal(box.json("migrate", "--transcripts").recorded, 1);
  assertStanding(box);
  hook(box, "session-end", last);
  assertStanding(box);
});

test("a subagent's edits count after a prompt was edited", () => {
  const box = new Sandbox();
  const id = "f".repeat(36);
  const item = { type: "FileChange", changes: { [box.path("deep.js")]: {} }, status: "completed" };
  const meta = { type: "session_meta", payload: { id, session_id: THREAD, parent_thread_id: THREAD } };
  const edit = {
    timestamp: "2026-12-25T17:00:00Z",
    type: "event_msg",
    payload: { type: "item_completed", thread_id: id, item },
  };
  write(box, `rollout-2026-12-25T17-00-00-${id}.jsonl`, jsonLines([meta, edit]));
  hook(box, "session-end", write(box, NAMES[1], textOf(NAMES[1])));
  assert.match(box.run("context"), /deep\.js/);
});
