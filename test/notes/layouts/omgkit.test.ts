import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { activeChange } from "../../../src/notes/change.ts";
import { configure, noteOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Session } from "../../support/session.ts";

const ROOT = ".omgkit/memory";
const decision = (title, date, phase) =>
  `# Decision: ${title}\n\n**Date:** ${date}\n**Phase:** ${phase}\n\n## Decision\nResize the thumbnails.\n`;

test("the project brief and the tech decisions are always loaded, under either of its names", () => {
  const box = withFixture("omgkit");
  assert.match(box.run("context"), /Neighbours lend each other tools[^]*Backend: Fastify/);
  rmSync(box.path(`${ROOT}/context/tech-decisions.md`));
  box.write(`${ROOT}/context/tech-stack.md`, "# Stack\n\n- Hosting: a cupboard\n");
  assert.match(box.run("context"), /Hosting: a cupboard/);
});

test("the current feature is loaded while it has steps left", () => {
  const box = withFixture("omgkit");
  assert.equal(box.run("context").match(/Queue the reminder mail/g).length, 1);
  box.edit(`${ROOT}/context/current-feature.md`, (text) => text.replace("1/2", "2/2"));
  assert.doesNotMatch(box.run("context"), /Overdue reminders/);
  assert.match(titlesFor(box, "overdue reminders")[0], /Overdue reminders/);
});

test("the error context is loaded until it is resolved", () => {
  const box = withFixture("omgkit");
  assert.match(box.run("context"), /ECONNREFUSED/);
  box.edit(`${ROOT}/context/error-context.md`, (text) => text.replace("Unresolved", "✅ Resolved"));
  assert.doesNotMatch(box.run("context"), /ECONNREFUSED/);
  box.write(
    `${ROOT}/context/error-context.md`,
    "# Error Context\n\n## Last Error\nNone\n\n## Location\nFile: src/a.ts\n",
  );
  assert.doesNotMatch(box.run("context"), /error-context/);
});

test("other context files, whole decisions and the journal come on demand", () => {
  const box = withFixture("omgkit");
  assert.doesNotMatch(box.run("context"), /promise of the next loan|shed inventory/);
  assert.match(box.run("load", "glossary of lending"), /promise of the next loan/);
  assert.match(box.run("load", "claim queue jobs in Postgres"), /> Jobs are rows/);
  assert.equal(box.json("search", "shed inventory").results[0].status, "history");
});

test("a session starts with the recent decisions, and none that was rejected", () => {
  const text = withFixture("omgkit").run("context");
  assert.match(text, /## Recent decisions\n- Queue jobs in Postgres/);
  assert.doesNotMatch(text, /Redis/);
});

test("a session starts with the patterns that fit the feature", () => {
  const text = withFixture("omgkit").run("context");
  assert.match(text, /Idempotent reminder mail/);
  assert.doesNotMatch(text, /Cursor pagination —/);
});

test("a pattern is suggested from a similarity of 0.8", () => {
  const box = withFixture("omgkit");
  assert.match(box.run("load", "add cursor pagination to the list"), /Cursor pagination — loaded/);
  assert.doesNotMatch(box.run("load", "move the cursor"), /Cursor pagination — loaded/);
});

test("a decision's date, status and phase are its bold lines, with or without a date in its name", () => {
  const box = withFixture("omgkit");
  const facts = ["Queue jobs in Postgres", "Queue jobs in Redis"]
    .map((title) => noteOf(box, title))
    .map(({ date, status, phase }) => [date, status, phase]);
  assert.deepEqual(facts, [
    ["2026-04-02", "approved", "backend"],
    ["2026-03-20", "rejected", "planning"],
  ]);
});

test("the phase is that of the state file, with or without a feature, until the project is completed", () => {
  const box = withFixture("omgkit");
  assert.match(box.run("context"), /Phase: backend \(in progress\)/);
  rmSync(box.path(`${ROOT}/context/current-feature.md`));
  assert.equal(activeChange(box.store()).phase, "backend");
  box.edit(".omgkit/state.yaml", (text) => text.replace("in_progress", "completed"));
  assert.equal(activeChange(box.store()), undefined);
  assert.equal(activeChange(configure(withFixture("omgkit"), { layouts: { omgkit: false } }).store()), undefined);
});

test("among equal matches, the current phase and recency decide", () => {
  const box = withFixture("omgkit").writeAll({
    [`${ROOT}/decisions/a.md`]: decision("Thumbnails alpha", "2026-04-01", "planning"),
    [`${ROOT}/decisions/b.md`]: decision("Thumbnails bravo", "2026-04-01", "backend"),
    [`${ROOT}/decisions/c.md`]: decision("Thumbnails delta", "2020-04-01", "planning"),
  });
  assert.deepEqual(titlesFor(box, "thumbnails"), ["Thumbnails bravo", "Thumbnails alpha", "Thumbnails delta"]);
});

test("search filters by date range and by category", () => {
  const box = withFixture("omgkit");
  assert.deepEqual(titlesFor(box, "queue jobs", "--history", "--since", "2026-03-01", "--until", "2026-03-31"), [
    "Queue jobs in Redis",
  ]);
  assert.deepEqual(titlesFor(box, "reminder mail", "--kind", "pattern"), ["Idempotent reminder mail"]);
});

test("the cache lasts one session, so it is neither searched nor migrated", () => {
  const box = withFixture("omgkit");
  box.run("migrate");
  assert.deepEqual(
    [withFixture("omgkit"), box].map((one) => titlesFor(one, "zeppelins", "--history")),
    [[], []],
  );
});

test("writing, cleanup and size limits stay omgkit's: an old journal and an oversized file are read as they are", () => {
  const box = withFixture("omgkit").writeAll({
    [`${ROOT}/journal/2019-01-01.md`]: "# Journal\n\n## Summary\nBought the first ladder.\n",
    [`${ROOT}/context/project-brief.md`]: `# Brief\n\n${"- A long line about lending tools to neighbours.\n".repeat(3000)}`,
  });
  const before = box.snapshot(".omgkit");
  const session = new Session(box);
  assert.match(session.start().context, /Backend: Fastify[^]*Left out: .*\d{4} lines/);
  session.prompt("Add holds").edit("src/holds.ts").say("Added.").stop();
  assert.deepEqual(box.snapshot(".omgkit"), before);
  assert.equal(titlesFor(box, "first ladder").length, 1);
});
