import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY_MS } from "../../src/text/dates.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";

function workedBefore(box: Sandbox, goal: string, daysAgo: number): void {
  const session = new Session(box);
  session.time = Date.now() - daysAgo * DAY_MS;
  session.prompt(goal).edit(`src/day-${daysAgo}.ts`).say(`Done: ${goal}.`).stop().end();
}

test("work that was never started as a change gets its page from a name and a first day", () => {
  const box = initialised();
  workedBefore(box, "Rework the login form", 20);
  workedBefore(box, "Add the amount column", 3);
  worked(box, "Wire the endpoint");
  box.run("save", "decision", "Amounts are cents");
  box.run("save", "pattern", "Handlers call one service");
  box.run("save", "constraint", "Never log a card number");
  box.run("edit", box.json("save", "decision", "Refunds skip the login").id, "--retire");
  assert.match(box.cli(["change", "archive", "--dry-run"]).stderr, /No change is under way.*archive NAME --since/);

  const archive = (): string => box.run("change", "archive", "refunds", "--since", "7d", "--outcome", "It is live");
  assert.match(archive(), /from 2 sessions and 2 notes/);
  const page = box.read("wiki/sessions/refunds.md");
  assert.match(page, /amount column[^]*Wire the endpoint[^]*cents[^]*It is live[^]*Handlers/);
  assert.doesNotMatch(page, /login|card number/);
  assert.match(box.read("wiki/hot.md"), /Shipped\n\n.*refunds.*It is live/);
  assert.equal(box.json("lint").verdict, "PASS");
  const wiki = box.snapshot("wiki");
  assert.match(archive(), /has its page already/);
  assert.deepEqual(box.snapshot("wiki"), wiki);
});

test("without init or a first day, the page is private and begins with the latest day of work", () => {
  const box = new Sandbox();
  workedBefore(box, "Rework the login form", 20);
  workedBefore(box, "Add the amount column", 3);
  const page = box.read(box.json("change", "archive", "refunds").path);
  assert.deepEqual([/amount column/.test(page), /login/.test(page), box.exists("wiki")], [true, false, false]);
});

test("a change that is under way is neither archived by a slip nor harmed by archiving other work", () => {
  const box = initialised();
  box.run("change", "start", "refunds", "--step", "Add column");
  const plan = box.read("memory/current-feature.md");
  assert.match(box.cli(["change", "archive", "refund"]).stderr, /No change is called "refund"\. Name one of: refunds/);
  assert.match(box.cli(["change", "archive", "--since", "7d"]).stderr, /Leave out --since/);
  box.run("change", "archive", "login", "--since", "7d");
  assert.equal(box.read("memory/current-feature.md"), plan);
});
