import assert from "node:assert/strict";
import { appendFileSync, closeSync, ftruncateSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { itemsOf } from "../../src/handoff/record/items.ts";
import { readNewEvents } from "../../src/handoff/record/read-transcript.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { claudeCode } from "../../src/hosts/claude-code/host.ts";
import { FIXTURES, Sandbox } from "../support/sandbox.ts";
import { SECRETS } from "../support/secrets.ts";
import { briefing, journalOf, section, Session, worked } from "../support/session.ts";

const recorded = (name: string) => readFileSync(join(FIXTURES, "claude-code/transcripts", `${name}.jsonl`));

function accountAfter(box: Sandbox, pieces: Buffer[]) {
  let record = { ...newRecord("s-000000", "claude-code", 1), transcript: box.write("~/t.jsonl", "") };
  for (const piece of pieces) {
    appendFileSync(record.transcript, piece);
    readNewEvents(box.store(), record, claudeCode.transcript);
    record = JSON.parse(JSON.stringify(record));
  }
  return itemsOf(record, { whole: true }).map(({ text }) => text);
}

test("a recorded session gives its goal, work and open todo, across a compaction", () => {
  const lines = accountAfter(new Sandbox(), [recorded("b-compact-resume")]);
  assert.deepEqual(
    lines.map((line) => line.replace(/^\[w\w+\] /, "")),
    [
      '"sum() returns wrong results. Add a test, fix it and commit."',
      'Latest: "Go on and fix it."',
      "Add tests for sum",
      "Fix sum",
      'Commit 3c370e8 "Fix sum and add a test"',
      "Edited: `sum.test.mjs`, `sum.mjs`",
      "Last passing check: `node --test`",
      'Agent said: "Fixed `sum` (it subtracted), added a test and committed."',
      "Document sum in the README",
    ],
  );
});

test("reading in pieces, cut at any byte, gives what reading at once gives", () => {
  const box = new Sandbox();
  for (const bytes of ["a-coding", "b-compact-resume", "e-interactive"].map(recorded)) {
    const whole = accountAfter(box, [bytes]);
    const property = fc.property(fc.array(fc.nat(bytes.length), { maxLength: 6 }), (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      assert.deepEqual(
        accountAfter(
          box,
          ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end)),
        ),
        whole,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  }
});

test("a prompt that was cancelled with Esc is no goal", () => {
  const box = new Sandbox();
  const session = new Session(box)
    .line("user", "Delete everything", { parentUuid: "p" })
    .line("user", "Tidy the imports", { parentUuid: "p" });
  session.edit("a.ts").say("Tidied.").stop();
  assert.equal(section(briefing(box), "Goal"), '- "Tidy the imports"');
});

test("the final answer comes from the payload when the transcript lags", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Fix it").edit("a.ts");
  session.hook("stop", "Stop", { last_assistant_message: "Fixed the race. Next: add a test" });
  const before = briefing(box);
  assert.match(before, /Fixed the race[^]*add a test/);
  assert.doesNotMatch(before, /cut off/i);
  session.say("Fixed the race. Next: add a test").end();
  assert.equal(briefing(box), before);
});

test("an API error is no answer", () => {
  const box = new Sandbox();
  new Session(box)
    .prompt("Fix it")
    .edit("a.ts")
    .hook("stop", "StopFailure", { last_assistant_message: "API Error: 529 Overloaded" });
  assert.match(section(briefing(box), "Waiting"), /Stopped by an API error \("529 Overloaded"\) after editing `a.ts`/);
});

test("compaction prints nothing, and keeps the summary's next steps", () => {
  const box = new Sandbox();
  const session = worked(box, "Port the parser");
  const summary = "<analysis>Next: not this</analysis><summary>7. Pending Tasks:\n   - Port the lexer tests</summary>";
  assert.equal(
    session.hook("compact", "PreCompact") + session.hook("compact", "PostCompact", { compact_summary: summary }),
    "",
  );
  assert.match(section(briefing(box), "Waiting"), /^- \[w\w+\] Port the lexer tests$/);
});

test("600 MB, a 20 MB line and a cut last line leave the first and the newest turn", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("The opening request");
  const fd = openSync(session.transcript, "r+");
  ftruncateSync(fd, 600 * 1024 * 1024);
  closeSync(fd);
  appendFileSync(session.transcript, "\n");
  const image = { type: "image", source: { data: 'AB\\"é'.repeat(3_000_000) } };
  session
    .line("user", [image, { type: "text", text: "The newest request" }])
    .edit("new.ts")
    .say("Did it.");
  appendFileSync(session.transcript, '{"type":"user","mess');
  session.stop();
  assert.match(briefing(box), /The opening request[^]*The newest request[^]*new\.ts[^]*too large to read/);
});

test("when reading takes too long, the middle is skipped, and the first and the newest turn are kept", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("The first request");
  for (let turn = 0; turn < 40; turn++) session.prompt(`Request ${turn}`).passes("ls", "a".repeat(100_000));
  const record = { ...newRecord(session.id, "claude-code", 1), transcript: session.transcript };
  readNewEvents({ ...box.store(), readingMs: 0 }, record, claudeCode.transcript);
  const requests = record.requests.map(({ text }) => text);
  assert.deepEqual([requests[0], requests.at(-1), record.skipped], ["The first request", "Request 39", true]);
  assert.ok(!requests.includes("Request 20"));
});

test("a rewritten transcript is read again, and a deleted one costs nothing", () => {
  const box = new Sandbox();
  const session = worked(box, "The old text");
  box.run("handoff", "--next", "Told by hand");
  box.edit(session.transcript, (text) => text.replace("The old text", "The new and longer text"));
  session.stop();
  rmSync(session.transcript);
  session.stop();
  assert.match(briefing(box), /Goal\n- "The new and longer text"\n[^]*Told by hand/);
});

test("a transcript that lost its start takes nothing from the record, and adds nothing twice", () => {
  const box = new Sandbox();
  const session = worked(box, "The first request").prompt("The second request").say("Done with it.").stop();
  box.edit(session.transcript, (text) => text.slice(text.indexOf("\n") + 1));
  session.prompt("The third request").say("Done with that.").stop();
  assert.deepEqual(journalOf(box).match(/(?<=^- "The )\w+/gm), ["first", "second", "third"]);
});

test("no secret in a prompt, a command, an output, a todo or an answer reaches a file", () => {
  const box = new Sandbox();
  box.run("init");
  for (let from = 0; from < SECRETS.length; from += 12) {
    const session = new Session(box);
    for (const { text } of SECRETS.slice(from, from + 12)) {
      session.prompt(`Use ${text}`).todos({ [`Rotate ${text}`]: "pending" });
      session.fails(`npm test -- ${text}`, `Error: bad ${text}`).say(`It was ${text}\n\nNext steps:\n- Drop ${text}`);
      session
        .prompt(`${"pad ".repeat(97)}${text}`)
        .line("assistant", [{ type: "tool_use", id: text.length, name: "Bash", input: { command: text } }]);
    }
    session.stop();
  }
  const stored = Object.values({ ...box.snapshot(), ...box.snapshot("~/.carryover") })
    .join("\n")
    .toLowerCase();
  assert.match(stored, /\[redacted\]/);
  for (const { name, value } of SECRETS) assert.ok(!stored.includes(value.toLowerCase()), name);
});
