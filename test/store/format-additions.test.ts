// What 0.2.0 added to format 1 opens whole, as that release wrote it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readForgotten } from "../../src/notes/forgotten.ts";
import { frozenStore } from "../support/frozen-stores.ts";
import { withOrigin } from "../support/homes.ts";
import { Sandbox } from "../support/sandbox.ts";

const ORIGIN = "git@example.com:acme/ledger.git";
const SESSION = "s-7f5r6g";

const PRIVATE_NOTES = [
  "f-1jrqpd local feedback candidate: Always run the linter before you commit",
  "r-vbg988 local reference current: Staging is in Dublin",
  "u-kfh29q user user current: Writes in Dutch and English",
];

const NOTES = [
  ...PRIVATE_NOTES,
  "c-djtvbq project constraint current: Fees are never refunded",
  "c-w0fmje project constraint retired: Support Node 16",
  "n-rukywk project note current: Deploys",
  "p-alm96q project pitfall current: Exports lock the orders table",
  "p-stblei project preference current: Prefer commits of one idea",
  "r-xjmoo3 project runbook current: Restart the queue before the workers",
].sort();

const TURNS = [
  {
    id: `${SESSION}-t1`,
    branch: "fees",
    said: [
      "User: Try a faster JSON library in the importer",
      "Agent: We stay with the standard library, since the other rejects lone surrogates.",
    ],
    did: { files: ["src/import.js"], passed: ["npm test"], failed: [] },
  },
  {
    id: `${SESSION}-t3`,
    branch: "fees",
    said: [
      "User: Add partial refunds. From now on, always run the linter before you commit.",
      "Agent: The migration is written, and one test still fails.",
    ],
    did: { files: ["src/partial.js"], passed: [], failed: ["npm test"] },
  },
];

const opened = (): Sandbox => withOrigin(frozenStore("store-0.2.0"), ORIGIN);

function notesIn(box: Sandbox): string[] {
  return box
    .json("list", "--history")
    .notes.filter(({ kind }) => kind !== "journal")
    .map(({ id, scope, kind, status, title }) => `${id} ${scope} ${kind} ${status}: ${title}`)
    .sort();
}

function turnsIn(box: Sandbox): typeof TURNS {
  return box.json("show", SESSION, "--full").turns.map(({ id, branch, passages, files, passed, failed }) => {
    const said = passages.map(({ speaker, text }) => `${speaker}: ${text}`);
    return { id, branch, said, did: { files, passed, failed } };
  });
}

test("the unfiled, edited, retired, forgotten and migrated notes of 0.2.0 are the same before and after a fold", () => {
  const box = opened();
  for (const command of [["list"], ["lint", "--fold"]]) {
    box.run(...command);
    assert.deepEqual(notesIn(box), NOTES);
    const { body, anchors } = box.json("show", "p-alm96q");
    assert.deepEqual([body, anchors], ["Run them at night.", ["src/refunds.js#apply"]]);
    assert.deepEqual(box.json("show", "c-djtvbq").when, ["refunding an order"]);
  }
  assert.deepEqual(Object.keys(box.snapshot("memory/unfiled")), [".gitkeep"]);
  assert.doesNotMatch(box.read("memory/pitfalls.md"), /The old proxy/);
  // Only the list of copies tells that the original of this one has changed.
  box.edit(".serena/memories/deploys.md", (text) => text.replace("the release branch", "main"));
  const found = box.json("search", "deploy").results.map(({ snippet }) => snippet);
  assert.match(found.join("\n"), /^Deploy from main only\.$/);
});

test("the conversation, record, candidate and forgotten turn of 0.2.0 are whole without their transcript", () => {
  const box = opened();
  assert.deepEqual(turnsIn(box), TURNS);
  assert.equal(box.json("search", "lone surrogates").results[0].id, TURNS[0].id);
  assert.match(box.run("show", SESSION), /\[wgoo\] Test the remainder[^]*expected 33 to equal 34/);
  assert.match(box.run("context"), /unconfirmed.*\s+- Always run the linter before you commit/);
  assert.deepEqual(
    readForgotten(box.store()).turns.map(({ session }) => session),
    [SESSION],
  );
});

test("a machine and a remote that 0.2.0 synced go on without a conflict, and a new machine gets all of it", () => {
  const box = opened();
  const files = box.at("../remote").makeRepository();
  files.commitAll();
  const remote = box.path("~/memory.git");
  box.git("clone", "-q", "--bare", files.dir, remote);

  // Without the ledger, this version and the remote's would be rivals.
  box.run("edit", "r-vbg988", "--body", "Its region is eu-west-1.");
  const { sent, received, conflicts, skipped } = box.json("sync");
  assert.deepEqual([received, conflicts, skipped], [[], [], []]);
  assert.ok(sent.some(({ name }) => name === "memory/staging-is-in-dublin.md"));

  const other = withOrigin(new Sandbox(), ORIGIN);
  other.run("sync", remote);
  assert.deepEqual(notesIn(other), PRIVATE_NOTES);
  assert.deepEqual(turnsIn(other), TURNS);
  assert.match(other.run("show", SESSION), /\[wgoo\] Test the remainder/);
});
