import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecords } from "../../../src/handoff/record/record-files.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { jsonLines } from "../recorded.ts";
import { answered, asked, line, sessionIn, TRANSCRIPT } from "./lines.ts";

const BEGUN = Date.now() - 600_000;
const turn = (minute: number, request: string) =>
  [asked(request), ...answered("It is done.")].map((one, second) => ({
    ...one,
    timestamp: new Date(BEGUN + minute * 60_000 + second * 1000).toISOString(),
  }));
const START = line("session.start");
const [RENAME, DROP, KEEP] = ["Rename the ledger", "Drop the audit table", "Keep the audit table"];
const TURNS = { [RENAME]: turn(1, RENAME), [DROP]: turn(2, DROP), [KEEP]: turn(3, KEEP) };

for (const [name, left] of Object.entries({
  "the last turn": [RENAME, KEEP],
  "the last turn, with nothing after it": [RENAME],
  "the first turn": [KEEP],
})) {
  test(`after a rewind of ${name}, the handoff and the conversation hold to what is left`, () => {
    const box = new Sandbox();
    const { call } = sessionIn(box, jsonLines([START, ...TURNS[RENAME], ...TURNS[DROP]]));
    call("stop", "Stop");
    box.write(TRANSCRIPT, jsonLines([START, ...left.flatMap((request) => TURNS[request])]));
    call("session-end", "SessionEnd");
    const [{ id, requests }] = readRecords(box.store());
    assert.deepEqual(
      requests.map(({ text }) => text),
      left,
    );
    const [, ...turns] = box.run("show", id, "--full").split(/^(?=## )/m);
    const standing = turns.filter((text) => !/taken back/i.test(text));
    assert.deepEqual(
      standing.map((text) => Object.keys(TURNS).find((request) => text.includes(request))),
      left,
    );
    assert.ok(turns.some((text) => text.includes(DROP)));
  });
}
