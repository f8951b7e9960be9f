// What the timeline, why and show say must be true of the turns that they speak of.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { fileOf, pastSession, triedOrjson, withSettings } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";

function twoTasks() {
  const box = new Sandbox();
  pastSession(box)
    .line("user", "Reword the lo", { gitBranch: "main" })
    .prompt("Reword the log line")
    .edit("log.go")
    .say("It now names the job.")
    .line("user", "Write guidelines for the team", { gitBranch: "docs" })
    .say("Shall I put them in the guide?")
    .prompt("ok, go ahead")
    .edit("GUIDE.md")
    .say("The guide has a section on speed.")
    .prompt("commit")
    .edit("CHANGELOG.md")
    .say("All is committed.");
  return box;
}

const accountOf = (box, ...flags) => {
  const [{ goal, outcome, outcomeOf, branch, files }] = box.json("timeline", ...flags).days[0].sessions;
  return [goal, outcome, outcomeOf, branch, files[0]];
};

test("an outcome that answers a later request names it, and a chore is neither goal nor outcome", () => {
  assert.match(
    twoTasks().run("timeline"),
    /"Reword the log line" .*\n {2}Agent, on "Write guidelines for the team": "The guide has a section on speed."/,
  );
});

test("the timeline of a file or a branch tells of the work on it", () => {
  const box = twoTasks();
  const first = ["Reword the log line", "It now names the job.", undefined];
  assert.deepEqual(accountOf(box, "--branch", "main"), [...first, "main", "log.go"]);
  assert.deepEqual(accountOf(box, "--file", "log.go"), [...first, "docs", "log.go"]);
  assert.equal(accountOf(box, "--file", "CHANGELOG.md").at(-1), "CHANGELOG.md");
});

test("why names the merge that wrote a line", () => {
  const box = new Sandbox();
  const commit = (text, subject) => {
    box.write("limits.ts", text);
    box.commitAll(subject);
  };
  commit("retries = 1\n", "Start");
  box.git("checkout", "-qb", "side");
  commit("retries = 2\n", "Two");
  box.git("checkout", "-q", "-");
  commit("retries = 3\n", "Three");
  box.git("merge", "--no-commit", "-s", "ours", "side");
  commit("retries = 5\n", "Settle on five");
  const { commit: blamed, doubt } = box.json("why", "limits.ts:1");
  assert.deepEqual([blamed.subject, doubt], ["Settle on five", undefined]);
});

test("show says that a session is not kept here, also once its turns were deleted by hand", () => {
  const box = new Sandbox();
  assert.match(box.cli(["show", "s-7f3a9k"]).stderr, /No conversation of s-7f3a9k .* --all-projects/);
  const session = triedOrjson(box);
  fs.writeFileSync(fileOf(session), "");
  assert.match(box.cli(["show", session.id, "--full"]).stderr, /No conversation of/);
});

test("a turn's heading may have any kind of space", () => {
  const session = triedOrjson(new Sandbox());
  session.box.edit(fileOf(session), (text) => text.replace("## Turn 1, ", "##  Turn\u00a01,\u00a0"));
  assert.match(session.box.run("show", `${session.id}-t1`), /lone surrogates/);
});

test("with conversations turned off, the timeline and why give that as the cause", () => {
  const box = withSettings(twoTasks(), { conversations: false });
  for (const call of [["timeline"], ["why", "log.go"]]) assert.match(box.run(...call), /"conversations": false/);
});

test("why knows a folder that is gone", () => {
  const box = new Sandbox();
  pastSession(box).prompt("Add VAT rates").edit("tax/vat.ts").say("Rates are in.");
  box.write("tax/vat.ts", "");
  fs.rmSync(box.path("tax"), { recursive: true });
  assert.match(box.run("why", "tax"), /Add VAT rates/);
});
