import assert from "node:assert/strict";
import { test } from "node:test";
import { openMemory } from "../../index.ts";
import { range } from "../../src/text/collections.ts";
import { DAY_MS, dayOf } from "../../src/text/dates.ts";
import { ORJSON, pastSession, triedOrjson, withSettings } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";

const dayAgo = (days) => dayOf(Date.now() - days * DAY_MS);

function threeSessions() {
  const box = new Sandbox();
  pastSession(box, 9)
    .line("user", "Add VAT rates", { gitBranch: "feat/vat" })
    .edit("src/tax/vat.ts")
    .say("Rates are in.");
  const refunds = pastSession(box, 1)
    .prompt("Make refunds idempotent")
    .edit("src/refunds.ts")
    .say("A retry is now ignored.");
  refunds.prompt("commit").passes('git commit -m "Ignore retries"', "[main 4be19c2] Ignore retries").say("Committed.");
  new Session(box)
    .prompt("Export as CSV")
    .edit("src/csv.ts")
    .todos({ "Quote commas": "pending" })
    .say("Half of it works.")
    .stop();
  return box;
}

test("the timeline gives sessions by day, with goal, outcome, commits and what is open", () => {
  const box = threeSessions();
  const { days } = box.json("timeline");
  assert.deepEqual(
    days.map(({ day }) => day),
    [0, 1, 9].map(dayAgo),
  );
  const [csv, refunds] = days.map(({ sessions }) => sessions[0]);
  assert.deepEqual(
    [refunds.goal, refunds.outcome, refunds.commits, refunds.open],
    ["Make refunds idempotent", "A retry is now ignored.", [{ sha: "4be19c2", subject: "Ignore retries" }], []],
  );
  assert.match(csv.open.join(), /Quote commas/);
  assert.match(
    box.run("timeline"),
    /- \d\d:\d\d "Make refunds idempotent" \(s-\w+\)\n {2}Agent: "A retry.*\n {2}Edited: `src\/refunds.ts`\n {2}Committed: 4be19c2/,
  );
  assert.deepEqual(JSON.parse(JSON.stringify(openMemory(box.dir, { env: box.env }).timeline())), { days, more: false });
});

test("the timeline narrows by days, file, folder, branch and number, and refuses what it cannot read", () => {
  const box = threeSessions();
  const goals = (...flags) =>
    box
      .at("src")
      .json("timeline", ...flags)
      .days.flatMap(({ sessions }) => sessions.map(({ goal }) => goal));
  assert.deepEqual(goals("--since", "yesterday", "--until", "1d"), ["Make refunds idempotent"]);
  for (const [since, sessions] of Object.entries({ "last week": 1, "3 days ago": 1, "2w": 2, "a month ago": 2 }))
    assert.equal(goals("--since", since, "--until", "1 day ago").length, sessions, since);
  assert.deepEqual(goals("--until", "last month"), []);
  for (const flags of [
    ["--file", "tax/vat.ts"],
    ["--file", "tax"],
    ["--branch", "feat/vat"],
  ])
    assert.deepEqual(goals(...flags), ["Add VAT rates"]);
  assert.match(box.run("timeline", "--limit", "1"), /Export as CSV[^]*earlier sessions/);
  assert.match(box.cli(["timeline", "--since", "soon"]).stderr, /not a date/);
  assert.match(box.cli(["timeline", "--file", "/etc/hosts"]).stderr, /not in the project/);
});

test("a session without a conversation is on the timeline by its journal, and no session twice", () => {
  const box = withSettings(new Sandbox(), { conversations: false });
  worked(box, "Add totals", "Totals are in.");
  worked(withSettings(box, {}), "Add averages");
  const [{ sessions }] = box.json("timeline").days;
  assert.deepEqual(
    sessions.map(({ goal, turns }) => [goal, turns.length]),
    [
      ["Add averages", 1],
      ["Add totals", 0],
    ],
  );
});

test("why gives the notes on a file and the turns that changed it, also under an earlier name", () => {
  const box = new Sandbox();
  triedOrjson(box);
  worked(box, "Colour the table");
  box.commitAll();
  box.git("mv", "parser.py", "reader.py");
  box.commitAll("Rename");
  box.run("save", "pitfall", "Read it line by line", "--file", "reader.py");
  const { notes, turns } = box.json("why", "reader.py");
  assert.deepEqual(
    [notes, turns].map((found) => found.map(({ title }) => title)),
    [["Read it line by line"], [ORJSON.request]],
  );
  assert.match(box.run("why", "reader.py"), /## Notes\n.*line by line[^]*Agent: ".*lone surrogates/);
  assert.match(box.run("why", "unknown.py"), /no kept turn edited it/);
});

test("why for a line gives the turn behind the commit that git blames", () => {
  const box = new Sandbox();
  const change = (daysAgo, goal, text, isCommitted = true) => {
    const session = pastSession(box, daysAgo).prompt(goal).edit("limits.ts").say(`Did: ${goal}.`);
    box.write("limits.ts", text);
    box.git("add", "-A");
    if (isCommitted) box.git("commit", "-qm", goal, "--date", new Date(session.time + 60_000).toISOString());
  };
  change(5, "Cap the retries", "retries = 3\n");
  change(3, "Bound the wait", "retries = 3\nwait = 10\n");
  change(1, "Limit the size", "retries = 3\nwait = 10\nsize = 5\n", false);
  const memory = openMemory(box.dir, { env: box.env });
  const behind = (line) => memory.why(`limits.ts:${line}`).turns.map(({ title }) => title);
  assert.deepEqual([1, 2, 3].map(behind), [["Cap the retries"], ["Bound the wait"], ["Limit the size"]]);
  assert.match(box.run("why", "limits.ts:2:7"), /Line 2 was last changed by \w{7} "Bound the wait"/);
  assert.match(box.cli(["why", "limits.ts:9"]).stderr, /has 3 lines, and no line 9/);
});

test("show gives a whole turn, and a session lists its turns", () => {
  const box = new Sandbox();
  const { id } = triedOrjson(box);
  assert.match(
    box.run("show", `${id}-t1`),
    /not a request[^]*User:\n> Loading[^]*> ## Decision\n[^]*- Edited: `parser.py`/,
  );
  assert.deepEqual(
    box.json("show", `${id}-t1`).passages.map(({ text }) => text),
    [ORJSON.request, ORJSON.answer],
  );
  assert.match(
    box.run("show", id),
    new RegExp(`## Turns\n- ${id}-t1, .*\nThe whole conversation: \`carryover show ${id} --full\``),
  );
  assert.match(box.cli(["show", `${id}-t7`]).stderr, /has no turn 7/);
});

test("show --full gives every word of a long conversation, in pages that an agent's tool does not cut", () => {
  const session = pastSession(new Sandbox());
  const lines = (turn, amount) => range(amount).map((n) => `This is line ${turn}x${n} of the answer here.`);
  const answers = [10, 900, 300, 300].map((amount, turn) => lines(turn, amount).join("\n"));
  for (const answer of answers) session.prompt("Go on").say(answer);
  const { box, id } = session;
  box.run("search", "line");
  const pages = range(box.json("show", id, "--full").pages, 1).map((page) =>
    box.run("show", id, "--full", "--page", `${page}`),
  );
  assert.ok(pages.length > 2 && pages.every(({ length }) => length < 21_000));
  assert.match(pages[0], /Page 1 of \d\. Next: `carryover show s-\w+ --full --page 2`$/);
  assert.deepEqual(pages.join().match(/\dx\d+/g), answers.join().match(/\dx\d+/g));
  assert.match(box.cli(["show", id, "--page", "99"]).stderr, /no page 99/);
});
