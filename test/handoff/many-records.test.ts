import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { inLane } from "../../src/handoff/record/lanes.ts";
import { pastRecordIds, readRecords, writeRecord } from "../../src/handoff/record/record-files.ts";
import { newRecord, recordId } from "../../src/handoff/record/record.ts";
import { latestOfEachLane } from "../../src/handoff/record/session-order.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf, Session, worked } from "../support/session.ts";

test("the latest of each lane are those before which no record is in their lane", () => {
  const lane = fc.record({ worktree: fc.constantFrom("", "side"), branch: fc.constantFrom(undefined, "a", "b") });
  const agrees = (lanes) => {
    const records = lanes.map((one, index) => ({ ...newRecord(`s-00000${index}`, "", 0), ...one }));
    const firsts = records.filter((record) => records.find((other) => inLane(other, record)) === record);
    assert.deepEqual(latestOfEachLane(records), firsts);
  };
  fc.assert(fc.property(fc.array(lane), agrees), { seed: 1 });
});

test("one start puts away any number of records, and reads the oldest if it has unread work", () => {
  const box = new Sandbox();
  const killed = new Session(box);
  killed.start();
  killed.prompt("Work that no hook saw").edit("a.ts");
  worked(box, "The latest work");
  const store = box.store();
  const [model] = readRecords(store);
  for (let index = 0; index < 500; index++) writeRecord(store, { ...model, id: recordId("", String(index)) });
  briefing(box);
  assert.match(journalOf(box), /Work that no hook saw/);
  assert.ok(readRecords(store).length < 12);
  assert.equal(pastRecordIds(store).length, 350);
});
