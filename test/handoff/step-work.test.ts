import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, Session } from "../support/session.ts";

const waiting = (box: Sandbox) => briefing(box).match(/(?<=^- \[w\w{3}\] ).*?(?= \(not reported done\)$|$)/gm) ?? [];
const [RETRY, GUIDE, APPLY] = [
  "Add retries to `src/http.ts`",
  "Update `docs/guide.md`",
  "Apply `db/001.sql` in production",
];
const PLAN = `# Plan: Survive outages\n## Steps\n1. ${RETRY}\n2. ${GUIDE}\n3. ${APPLY}`;
const approved = (box: Sandbox, plan: string) =>
  new Session(box).prompt("Survive outages").tool("ExitPlanMode", { plan });
const checked = (session: Session) => session.passes("npm test", "Tests  4 passed (4)");
const committed = (session: Session) => session.passes("git commit", "[main 1234567] Back off");

const TURNS: [what: string, finish: (session: Session) => Session, left: string[]][] = [
  ["a passing check", (session) => checked(session).say("Requests now back off."), [GUIDE, APPLY]],
  ["a commit and an answer in Spanish", (session) => committed(session).say("He añadido la espera."), [GUIDE, APPLY]],
  ["no check", (session) => session.say("Requests now back off."), [RETRY, GUIDE, APPLY]],
  [
    "a failing check",
    (session) => checked(session).fails("npx tsc", "a.ts(1,1): error TS2322: no").say("Requests now back off."),
    [RETRY, GUIDE, APPLY],
  ],
  ["an answer that we cannot read", (session) => checked(session).say("Nimeanza tu."), [RETRY, GUIDE, APPLY]],
  [
    "a reservation",
    (session) => checked(session).say("I moved the client. Retries would need a queue."),
    [RETRY, GUIDE, APPLY],
  ],
];
for (const [what, finish, left] of TURNS) {
  test(`an edit of a step's file and ${what} leave ${left.length} steps`, () => {
    const box = new Sandbox();
    finish(approved(box, PLAN).edit("db/001.sql").edit("src/http.ts")).stop();
    assert.deepEqual(waiting(box), left);
  });
}

test("of the steps under one file, only those close that the answer tells of", () => {
  const box = new Sandbox();
  const plan = "# Plan: Health\n## Changes\n### `api/nats.go`\n1. Add missing imports\n2. Add a timeout";
  checked(approved(box, plan).edit("api/nats.go")).say("Added imports: `maps` and `archive`.").stop();
  assert.deepEqual(waiting(box), ["Add a timeout"]);
});

const compacted = (box: Sandbox, pending: string[], next: string) => {
  const summary = `7. Pending Tasks:\n   - ${pending.join("\n   - ")}\n\n9. Optional Next Step:\n   ${next}`;
  return new Session(box).prompt("Go through the list").line("user", summary, { isCompactSummary: true });
};

test("a commit that names a file takes the step to commit that file", () => {
  const box = new Sandbox();
  const session = compacted(box, ["Commit SECURITY.md to main", "Commit flake.nix in the dotfiles"], "None.");
  session.passes("git commit", "[main 1234567] docs: add SECURITY.md").say("Tayari.").stop();
  assert.deepEqual(waiting(box), ["Commit flake.nix in the dotfiles"]);
});

test("a pending task that a summary's next step restates closes with its turn", () => {
  const box = new Sandbox();
  const pending = ["Stop the double charge when a webhook arrives twice", "Publish the tap"];
  const next = "Remember event ids, to stop the double charge of a webhook that arrives twice. The table exists.";
  compacted(box, pending, next).edit("a.go").say("Stored each event id.").stop();
  assert.deepEqual(waiting(box), ["Publish the tap"]);
});
