// Stores that other versions wrote: an older one opens whole, and a newer one is left alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { readKnownErrors } from "../../src/handoff/journal/known-errors.ts";
import { isRefused, readForgotten, withoutForgotten } from "../../src/notes/forgotten.ts";
import { FORMAT_VERSION } from "../../src/store/state-files.ts";
import { READING, runEveryHook } from "../support/everything.ts";
import { frozenStore } from "../support/frozen-stores.ts";
import { briefing, journalOf, worked } from "../support/session.ts";

const firstFormat = () => frozenStore("store-v1");

const NOTES = [
  "c-0oq50f project contract: A refund never exceeds its order",
  "c-dcj43k project change: Current Feature: partial-refunds",
  "c-plzyi0 project constraint: Money is integer cents",
  "d-8trwkl project decision: Keep the ledger in Postgres",
  "f-mbeonx user feedback: Show the failing test first",
  "p-itkdx9 project pattern: Retry with an idempotency key",
  "p-oo4xsx project preference: Prefer small commits",
  "p-qqbusf local project: The audit is in March",
  "p-v9u0vj project pitfall: The sandbox sends webhooks out of order",
  "r-qyyag4 local reference: The payment dashboard lists failed webhooks",
  "r-ujrxeu project rule: Invoices round half to even",
  "r-ygqr89 project research: 缓存 of exchange rates: PR #7",
  "u-ww6h9i user user: Writes in Dutch and English",
];

const HANDOFF = [
  "Tag a release only from main.",
  '"Add partial refunds"',
  "Wrote the migration",
  "[wgoo] Test the remainder",
  "[wvop] Backfill the old refunds",
  "AssertionError: expected 33 to equal 34",
  "The bank rounds down",
  "Ask the accountant about rounding",
  "Round the remainder",
];

test("every note of a format 1 store has its id, scope, kind, standing and anchors", () => {
  const box = firstFormat();
  const listed = box.json("list").notes.map(({ id, scope, kind, title }) => `${id} ${scope} ${kind}: ${title}`);
  assert.deepEqual(listed.sort(), NOTES);
  assert.match(box.run("show", "p-v9u0vj"), /Sort them by their creation time: never by arrival/);
  assert.equal(box.json("search", "SQLite").results[0].id, "d-8trwkl");
  assert.match(box.run("review"), /Avoid abbreviations in names/);
  assert.doesNotMatch(box.run("review") + box.run("list"), /Always squash commits|\[verify/);
  box.write("src/refunds.js", "\n\n\n\n\n");
  assert.match(box.run("list"), /src\/refunds\.js:2-4 has changed[^]*applyRefund is no longer in/);
});

test("the handoff, journal, settings and forgotten texts of a format 1 store are whole, and work goes on", () => {
  const box = firstFormat();
  const store = box.store();
  const given = briefing(box);
  for (const line of HANDOFF) assert.ok(given.includes(line), line);
  assert.match(box.run("show", "s-hzm131"), /Make the importer read empty files[^]*src\/import\.js/);
  assert.match(box.run("search", "importer"), /Make the importer read empty files/);
  assert.deepEqual(readKnownErrors(store)[0].files, ["src/import.js"]);
  assert.ok(isRefused(store, "Always squash commits") && isRefused(store, "The old office was in Utrecht"));
  assert.equal(withoutForgotten(readForgotten(store), "So the old office was in Utrecht", 1), "So [forgotten]");
  assert.deepEqual(
    [store.problems, store.config.caps.activePitfalls, store.redact("ACME-123456")],
    [[], 15, "[redacted]"],
  );

  worked(box, "Round the refunds");
  const bridge = box.read("memory/session-bridge.md");
  assert.match(bridge, /Round the refunds/);
  // Twice, if the stamp no longer told our lines from those written by hand.
  for (const line of ["Ask the accountant", "Backfill the old refunds"])
    assert.equal(bridge.split(line).length, 2, line);
  assert.equal(journalOf(box).match(/^## /gm).length, 3);
});

const WRITING = [
  ["init"],
  ["save", "pitfall", "Refunds are slow"],
  ["save", "user", "Likes tabs"],
  ["handoff", "--next", "Ship it"],
  ["review", "Avoid abbreviations in names", "--accept"],
  ["forget", "p-v9u0vj"],
  ["forget", "s-hzm131"],
  ["forget", "--project"],
  ["change", "step", "Round the remainder"],
  ["change", "archive", "--force"],
  ["lint", "--fix"],
  ["lint", "--report"],
  ["import", "../memory.zip"],
  ["migrate"],
];

for (const file of [".carryover.json", "~/.carryover/config.json"]) {
  test(`with a newer format in ${file}, no hook or command writes, and each says why`, () => {
    const box = firstFormat();
    box.edit(file, (text) => JSON.stringify({ ...JSON.parse(text), version: FORMAT_VERSION + 1 }));
    box.write("../memory.zip", zipSync({ "wiki/research/new.md": strToU8("# New\n") }));
    const stored = () => [box.snapshot("."), box.snapshot("~/.carryover")];
    const before = stored();
    const why = /json is of format \d+, newer than this Carryover knows .* Upgrade Carryover\./;

    assert.match(runEveryHook(box)["session-start"], why);
    for (const args of READING) assert.ok(box.cli(args).stdout, args[0]);
    for (const args of WRITING) {
      const { exitCode, stdout, stderr } = box.cli(args);
      assert.ok(exitCode === 1 && why.test(stdout + stderr), `${args.join(" ")}: ${stdout}${stderr}`);
    }
    assert.deepEqual(stored(), before);
  });
}
