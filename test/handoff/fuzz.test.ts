import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readBridge } from "../../src/handoff/bridge/read-bridge.ts";
import { callsOf } from "../../src/handoff/checks/command-line.ts";
import { diagnose } from "../../src/handoff/checks/diagnosis.ts";
import { readable } from "../../src/handoff/checks/output.ts";
import { findBlock } from "../../src/handoff/journal/place-block.ts";
import { recordIn, readHandoff } from "../../src/handoff/read-handoff.ts";
import { applyEvent } from "../../src/handoff/record/apply-event.ts";
import { itemsOf } from "../../src/handoff/record/items.ts";
import { readNewEvents } from "../../src/handoff/record/read-transcript.ts";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { isRecord } from "../../src/handoff/record/schema.ts";
import { refreshBridge, saveHandoff } from "../../src/handoff/save-handoff.ts";
import { mutated, soupOf } from "../support/mutated.ts";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, journalOf, Session } from "../support/session.ts";

const RUNS = { seed: 8, numRuns: 500 };
const prose = soupOf(
  "\n## Waiting\n",
  "\n- ",
  "```",
  "<!--",
  "-->",
  "<!-- carryover s-bbbbbb 1 -->",
  "(s-bbbbbb)",
  "<<<<<<< ",
  "Next steps:",
);
const shell = soupOf(
  "npm test",
  "cd ",
  "&&",
  "||",
  " <<EOF\n",
  "\nEOF",
  "npx ",
  "2>&1",
  "git commit -qm ",
  "tee ",
  "sed -i ",
);
const output = soupOf("Error: ", "\n1 failed", "\x1b[31m", "\r", "a.ts:7:1: ", 'File "', "[main abcdef1] ");

const events = fc.array(
  fc.oneof(
    fc.record({ type: fc.constantFrom("prompt", "say", "plan", "summary", "failure"), text: prose }),
    fc.record({ type: fc.constant("command"), command: shell, output, failed: fc.boolean() }),
    fc.record({ type: fc.constant("edit"), path: prose }),
    fc.record({ type: fc.constant("todo"), key: fc.constant("1"), text: prose }),
  ),
  { maxLength: 8 },
);

function work(store, id: string, told: object[]) {
  const handoff = readHandoff(store);
  const timed = [{ type: "prompt", text: `Mend ${id}` }, ...told].map((event) => ({ ...event, at: Date.now() }));
  readNewEvents(store, recordIn(store, handoff, id, "codex"), { eventsOf: () => [] }, timed);
  saveHandoff(store, handoff);
}

test("quoted words come back from a command line as they were given", () => {
  const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;
  const words = fc.array(
    shell.filter((word) => !/<<|\\\n/.test(word)),
    { maxLength: 5 },
  );
  const property = fc.property(words, (given) => {
    const calls = callsOf(["tool", ...given.map(quote)].join(" "));
    assert.deepEqual(
      calls.map((call) => call.words),
      [["tool", ...given]],
    );
  });
  fc.assert(property, RUNS);
});

test("any output gives one short line of plain text", () => {
  // eslint-disable-next-line no-control-regex
  const property = fc.property(output, (text) => assert.match(diagnose(readable(text)).line, /^[^\0-\x1f]{0,200}$/));
  fc.assert(property, RUNS);
});

test("any events give a valid record, whose every item is one line", () => {
  const property = fc.property(events, (all) => {
    const record = newRecord("s-aaaaaa", "codex", 1);
    for (const event of all) applyEvent(event, { record, at: 1, clean: (text) => text, locate: (path) => path });
    assert.ok(isRecord(JSON.parse(JSON.stringify(record))));
    for (const { text } of itemsOf(record)) assert.doesNotMatch(text, /\n/);
  });
  fc.assert(property, RUNS);
});

test("no words of a session pass for a hand-written line, a stamp or another session's block", () => {
  const home = new Sandbox({ git: false });
  let projects = 0;
  const property = fc.property(events, events, (first, second) => {
    const box = home.at(`../project-${++projects}`);
    work(box.store(), "s-aaaaaa", first);
    work(box.store(), "s-bbbbbb", second);
    work(box.store(), "s-aaaaaa", second);
    const { hand, stamps, broken } = readBridge(box.read(bridgeOf(box)));
    assert.deepEqual([hand, stamps.length, broken], [[], 1, false]);
    const lines = journalOf(box).split("\n");
    assert.equal(lines.filter((line) => line.startsWith("## ")).length, 2);
    for (const id of ["s-aaaaaa", "s-bbbbbb"]) assert.ok(lines[findBlock(lines, id)[0]].endsWith(`(${id})`));
  });
  fc.assert(property, { ...RUNS, numRuns: 80 });
});

test("whatever is written into the bridge by hand stays, and a turn with nothing new changes no byte", () => {
  const home = new Sandbox({ git: false });
  let projects = 0;
  const property = fc.property(prose, fc.nat(), (text, position) => {
    const box = home.at(`../project-${++projects}`);
    work(box.store(), "s-aaaaaa", []);
    box.edit(bridgeOf(box), (bridge) => {
      const lines = bridge.split("\n");
      const first = lines.indexOf("# Session Bridge") + 1;
      return lines.toSpliced(first + (position % (lines.length - first)), 0, `- By hand ${text}`).join("\n");
    });
    work(box.store(), "s-aaaaaa", [{ type: "edit", path: "b.ts" }]);
    const bridge = box.read(bridgeOf(box));
    assert.match(bridge + journalOf(box), /- By hand/);
    refreshBridge(box.store());
    assert.equal(box.read(bridgeOf(box)), bridge);
  });
  fc.assert(property, { ...RUNS, numRuns: 120 });
});

test("a mangled record is either refused or usable", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Mend the refunds").todos({ Test: "pending" }).fails("npm test", "Error: a");
  session.edit("a.ts").passes("npm test").fails("tsc", "Error: b").say("I chose cents.\n\nNext steps:\n- Ship").stop();
  box.run("handoff", "--next", "Tell the team");
  const [stored] = readRecords(box.store());
  const update = { at: 1, clean: (text) => text, locate: (path) => path };
  const property = fc.property(mutated(stored), (record) => {
    if (!isRecord(record)) return;
    itemsOf(record);
    for (const command of ["npm test", "tsc"])
      applyEvent({ type: "command", command, output: "" }, { ...update, record });
    readNewEvents(box.store(), record, { eventsOf: () => [] });
  });
  fc.assert(property, { ...RUNS, numRuns: 1500 });
});
