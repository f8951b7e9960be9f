import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { foundIn, noteOf, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const ROOT = ".wingman/memory";
const rule = (id, subject, text) =>
  `\n- **ID**: \`${id}\`\n- **Subject**: \`${subject}\`\n- **Status**: \`current\`\n- **Rule**: ${text}\n`;
const recalled = (box, prompt) => new Session(box).told("prompt", "UserPromptSubmit", { prompt }).context;

test("memory is on only with both core files", () => {
  for (const core of ["brief.md", "context.md"]) {
    const box = withFixture("wingman");
    rmSync(box.path(`${ROOT}/${core}`));
    assert.deepEqual(notesOf(box), []);
    assert.match(foundIn(box)[0].problems[0], new RegExp(`is partial, so it is not read: it lacks ${core}`));
  }
});

test("without the folder, work goes on and nothing is said", () => {
  assert.deepEqual(foundIn(new Sandbox()), []);
});

test("partial memory is reported only when the task leans on memory", () => {
  const box = withFixture("wingman");
  rmSync(box.path(`${ROOT}/context.md`));
  assert.doesNotMatch(box.run("context") + box.run("load", "add a timetable page"), /partial/);
  assert.match(box.run("load", "keep it consistent with what we did last time"), /is partial/);
});

test("the brief has authority over domains, domains over context, and context over history", () => {
  const box = withFixture("wingman");
  const ranks = ["Fares are whole", "An unpaid seat", "Context", "The ledger"].map(
    (title) => noteOf(box, title).authority,
  );
  assert.deepEqual(ranks, [0, 1, 2, 3]);
  box.edit(
    `${ROOT}/domains/booking.md`,
    (text) => text + rule("mem:booking:euro", "fares.currency", "Fares are euros."),
  );
  assert.equal(noteOf(box, "Fares are euros").truth.overruledBy.id, "mem:project:currency");
});

test("history explains, and is never current truth", () => {
  const box = withFixture("wingman");
  assert.equal(noteOf(box, "The ledger").truth.standing, "history");
  assert.doesNotMatch(box.run("context"), /Summing floats/);
});

test("only current entries bind; candidate, deprecated and superseded ones are background", () => {
  const box = withFixture("wingman");
  const standings = ["Fares are whole", "Gates work", "Telephone"].map((title) => noteOf(box, title).truth.standing);
  assert.deepEqual(standings, ["current", "background", "past"]);
  assert.doesNotMatch(box.run("context"), /Gates work|candidate|None/);
  assert.doesNotMatch(
    withFixture("wingman-middle").run("load", "hive weight reading over GSM"),
    /single reading|ADR-002/,
  );
});

test("updates replaces the entry that it names", () => {
  const box = withFixture("wingman");
  assert.equal(noteOf(box, "Fares are floating").truth.status, "superseded");
  assert.equal(titlesFor(box, "floating kronor")[0], "Fares are whole öre.");
});

test("extends keeps both entries valid", () => {
  const box = withFixture("wingman");
  for (const { truth } of ["A cancellation", "School groups"].map((title) => noteOf(box, title)))
    assert.deepEqual([truth.standing, truth.conflicts], ["current", []]);
});

test("derived_from is lineage, and no authority", () => {
  const box = withFixture("wingman");
  assert.deepEqual(noteOf(box, "A cancellation").relations.derivedFrom, ["mem:booking:hold"]);
  assert.equal(noteOf(box, "An unpaid seat").truth.standing, "current");
});

test("two current entries that conflict on a subject have the agent ask", () => {
  const box = withFixture("wingman");
  box.edit(
    `${ROOT}/domains/booking.md`,
    (text) => text + rule("mem:booking:hour", "booking.hold", "An unpaid seat is held for an hour."),
  );
  assert.match(
    box.run("load", "how long is an unpaid seat held"),
    /an hour.*conflict: disagrees with .*mem:booking:hold.*ask the user/,
  );
});

test("trivial, isolated work loads no memory; work on behaviour does", () => {
  const box = withFixture("wingman");
  assert.equal(recalled(box, "fix the typo in the trailer comment"), "");
  assert.match(recalled(box, "make a trailer count as a second car"), /A trailer counts/);
});

test("a mention of earlier work loads memory, in Chinese too", () => {
  assert.match(recalled(withFixture("wingman"), "沿用之前的 trailer second car 规则"), /A trailer counts/);
});

test("the registry routes a task by Domain, Read When or Aliases", () => {
  const box = withFixture("wingman");
  for (const task of ["rework booking", "seats", "a reservation page"])
    assert.match(box.run("load", task), /unpaid seat/, task);
  assert.doesNotMatch(box.run("load", "a timetable page"), /unpaid seat/);
});

test("related domains are hints, and are not loaded along", () => {
  assert.doesNotMatch(withFixture("wingman").run("load", "a reservation page"), /domains\/vehicles/);
});

test("a deprecated registry row is not authoritative", () => {
  const box = withFixture("wingman");
  assert.equal(noteOf(box, "The purser").truth.standing, "past");
  assert.doesNotMatch(box.run("load", "paper coupons"), /purser/);
});

test("of a folder domain, the index is read first and then only the subfiles that matter", () => {
  const box = withFixture("wingman");
  const loaded = (task) => box.json("load", task).entries.map(({ path }) => path.replace(/.*\//, ""));
  assert.deepEqual(loaded("weigh a lorry"), ["index.md"]);
  assert.deepEqual(loaded("a lorry that is towed").sort(), ["index.md", "trailers.md"]);
});

test("the context gives the hot state, and its pointers lead to current truth but not to events", () => {
  const box = withFixture("wingman");
  assert.match(box.run("context"), /Refund a crossing[^]*Refund window/);
  const text = box.run("load", "refund window for storms");
  assert.match(text, /A cancellation is free/);
  assert.doesNotMatch(text, /Summing floats/);
});

test("history is read only on a signal of historical risk", () => {
  const box = withFixture("wingman");
  assert.doesNotMatch(box.run("load", "show fares in whole öre"), /Summing floats/);
  assert.match(box.run("load", "why are fares whole öre?"), /## History[^]*Summing floats/);
});

test("at most three event bodies are read, and no history projection as one", () => {
  const box = withFixture("wingman");
  for (let day = 1; day < 7; day++)
    box.write(
      `${ROOT}/history/events/2026/06/2026-06-0${day}-ramp.md`,
      `# Boarding ramp ${day}\n\nThe boarding ramp changed.\n`,
    );
  box.write(`${ROOT}/history/topics/ramp.md`, "# Boarding ramp\n\n- `history/events/2026/06/2026-06-01-ramp.md`\n");
  const { entries } = box.json("load", "why did the boarding ramp change last time?");
  assert.deepEqual(
    entries.map(({ kind }) => kind),
    ["event", "event", "event"],
  );
});

test("loading is read-only", () => {
  const box = withFixture("wingman");
  const before = box.snapshot(".wingman");
  box.run("load", "why are fares whole öre?");
  assert.match(box.cli(["forget", "mem:booking:hold"]).stderr, /never writes there/);
  assert.deepEqual(box.snapshot(".wingman"), before);
});

test("a brief without the usual headings or statuses still binds by its wording", () => {
  const text = withFixture("wingman-middle").run("context");
  assert.match(text, /## Hard Constraints.*\n.*LoRa.*\n- Never wake a sensor.*\n- Firmware must fit/);
  assert.doesNotMatch(text, /always win|Language/);
});
