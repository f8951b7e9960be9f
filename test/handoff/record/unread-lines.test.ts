import assert from "node:assert/strict";
import { appendFileSync, statSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { readNewEvents } from "../../../src/handoff/record/read-transcript.ts";
import { newRecord } from "../../../src/handoff/record/record.ts";
import { claudeCode } from "../../../src/hosts/claude-code/host.ts";
import { eachLine, linesFromEnd, withOpenFile } from "../../../src/store/read-lines.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const MB = 1024 * 1024;
const box = new Sandbox({ git: false });

const withImage = (text: string, bytes: number) => [
  { type: "image", source: { data: "A".repeat(bytes) } },
  { type: "text", text },
];

function withLongMiddle(session: Session) {
  for (let turn = 0; turn < 5; turn++) session.prompt(`Request ${turn}`).passes("ls", "a".repeat(MB));
  return session;
}

/** Reads with no time to spare, unless some is given. */
function read(session: Session, record = newRecord(session.id, "claude-code", 1), readingMs = 0) {
  record.transcript = session.transcript;
  readNewEvents({ ...box.store(), readingMs }, record, claudeCode.transcript);
  return { record, requests: record.requests.map(({ text }) => text), files: record.files.map(({ path }) => path) };
}

test("with no time at all, an opening and a newest request that are huge lines are both kept", () => {
  const session = withLongMiddle(new Session(box).line("user", withImage("Opening", 10 * MB)));
  session
    .line("user", withImage("Newest", 20 * MB))
    .edit("new.ts")
    .say("Did it.");
  const { record, requests, files } = read(session);
  assert.deepEqual([requests[0], requests.at(-1), files, record.skipped], ["Opening", "Newest", ["new.ts"], true]);
  assert.ok(!requests.includes("Request 3"));
});

test("the newest turn is kept whole when more tool output follows it than is ever read", () => {
  const session = withLongMiddle(new Session(box).prompt("Opening")).prompt("Newest").edit("new.ts");
  for (let call = 0; call < 14; call++) session.tool("Read", {}, "a".repeat(5 * MB));
  session.say("Did it.");
  for (const time of [0, Infinity]) {
    const { record, requests, files } = read(session, undefined, time);
    assert.deepEqual([requests[0], requests.at(-1), files], ["Opening", "Newest", ["new.ts"]]);
    assert.equal(record.requests.at(-1)?.answer, "Did it.");
  }
});

test("of a newest turn of very many lines, the start and the end are kept, and the rest if there is time", () => {
  const session = withLongMiddle(new Session(box).prompt("Opening")).prompt("Newest").edit("early.ts");
  for (const file of ["middle.ts", "late.ts"]) {
    appendFileSync(session.transcript, `{"type":"progress","data":"${"a".repeat(1000)}"}\n`.repeat(3000));
    session.edit(file);
  }
  const { requests, files } = read(session);
  assert.deepEqual(requests, ["Opening", "Request 0", "Newest"]);
  assert.deepEqual(files, ["early.ts", "late.ts"]);
  const { record, files: all } = read(session, undefined, Infinity);
  assert.deepEqual([all, record.skipped], [["early.ts", "middle.ts", "late.ts"], undefined]);
});

test("with no time, the work does not grow with the length of the newest turn", () => {
  const session = new Session(box).prompt("Opening").prompt("Newest");
  for (let call = 0; call < 200; call++) session.tool("Read", {}, "a".repeat(MB / 10));
  const { record } = read(session);
  assert.ok(record.skipped && record.toolCalls < 50, String(record.toolCalls));
});

test("after a skip, a line that was cut is read once it is whole, and nothing is read twice", () => {
  const session = withLongMiddle(new Session(box).prompt("Opening")).prompt("Newest");
  const whole = statSync(session.transcript).size;
  appendFileSync(session.transcript, '{"type":"user","message":');
  const { record, requests } = read(session);
  assert.equal(Object.values(record.cursors)[0]?.offset, whole);
  appendFileSync(session.transcript, '{"content":"Later"}}\n');
  assert.deepEqual(read(session, record).requests, [...requests, "Later"]);
});

test("an oversized line stays JSON, wherever an escape falls between two pieces", () => {
  const unit = 'é\\"\u0001';
  for (let shift = 0; shift < 12; shift++) {
    const path = box.write("~/line", JSON.stringify(["a".repeat(shift), unit.repeat(0.75 * MB), unit]));
    let line = "";
    withOpenFile(path, (fd, size) => eachLine(fd, [0, size], (text = "") => void (line = text)));
    const [, long, short] = JSON.parse(line);
    assert.ok(long.length < MB && long.startsWith(unit.repeat(1000)));
    assert.equal(short, unit);
  }
});

test("the lines from the end are the lines from the start", () => {
  const lengths = fc.array(fc.constantFrom(0, 1, MB - 2, MB - 1, MB), { minLength: 1, maxLength: 5 });
  const property = fc.property(lengths, (all) => {
    withOpenFile(box.write("~/lines", all.map((length) => `${"a".repeat(length)}\n`).join("")), (fd, size) => {
      assert.deepEqual([...linesFromEnd(fd, [0, size])].map(([start, end]) => end - start - 1).reverse(), all);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
