import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { privateFile } from "../../src/store/state-files.ts";
import { withProjectLock } from "../../src/store/store.ts";
import { Sandbox } from "../support/sandbox.ts";
import { chat } from "./cursor-chat.ts";

const SECRET = "hunter2hunter2";

/** The hooks are processes of their own, which this one keeps waiting. */
function whileLocked(box: Sandbox, work: (session: ReturnType<typeof chat>) => void) {
  withProjectLock(box.store(), () => work(chat(box.built())));
}

const waiting = (box: Sandbox) => Object.values(box.snapshot(privateFile(box.store().project, "waitingCalls"))).join();

test("what a host without a transcript tells while the lock is busy is recorded by its next hook, in order", () => {
  const box = new Sandbox();
  whileLocked(box, (session) => {
    session.prompt(`Make refunds idempotent, with DB_PASSWORD=${SECRET}`);
    session.edit("src/refunds.js");
  });
  assert.match(waiting(box), /idempotent/);
  assert.ok(!waiting(box).includes(SECRET));
  chat(box).answer("Refunds now carry a key.");
  const [{ id, requests, edits }] = readRecords(box.store());
  assert.deepEqual([requests.length, requests[0].edits, edits], [1, 1, 1]);
  assert.match(box.run("show", id, "--full"), /Make refunds idempotent[^]*carry a key/);
  assert.doesNotMatch(waiting(box), /idempotent/);
});

test("the next start takes a session's last calls in, and passes over a damaged one", () => {
  const box = new Sandbox();
  chat(box).prompt("Make refunds idempotent");
  whileLocked(box, (session) => {
    session.edit("src/refunds.js");
    session.fire("sessionEnd");
  });
  fs.writeFileSync(`${privateFile(box.store().project, "waitingCalls")}/in-/1-damaged.json`, "{");
  assert.match(chat(box, "next").fire("sessionStart"), /src\/refunds\.js/);
  assert.equal(readRecords(box.store()).find(({ edits }) => edits > 0).ended, true);
});
