import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised } from "../../released/memories.ts";
import { ORJSON, triedOrjson } from "../../support/conversations.ts";
import { Session } from "../../support/session.ts";
import { served, titlesOf } from "./served.ts";

test("a new note is the user's, even if an agent started the server, and loses its secrets", async (t) => {
  const { box, ask } = await served(t, initialised(), { CLAUDE_CODE_SESSION_ID: "one" });
  const body = `Use password=${"hunter2".repeat(3)}9 to log in.`;
  const made = await ask("createNote", {
    kind: "decision",
    title: "Ship daily",
    body,
    tags: ["release"],
    files: ["gone.ts"],
  });
  const note = box.json("show", made.id);
  assert.deepEqual([note.title, note.scope, note.source, note.tags], ["Ship daily", "project", "user", ["release"]]);
  assert.doesNotMatch(note.body, /hunter2/);
  assert.match(made.notices.join(" "), /secret.*gone\.ts no longer exists/);
  assert.equal(box.json("status").handoff, undefined);
});

test("an edit is made at the version that was read, and refused after a change by hand", async (t) => {
  const { box, ask } = await served(t);
  const { id, path } = box.json("save", "research", "Queues", "--body", "Postgres is enough.");
  const first = await ask("note", { id });
  await ask("editNote", { id, version: first.version, title: "Queues compared" });
  const { version, title } = await ask("note", { id });
  assert.equal(title, "Queues compared");

  box.edit(path, (text) => text.replaceAll("enough", "plenty"));
  const byHand = box.read(path);
  await assert.rejects(ask("editNote", { id, version, body: "Redis." }), { status: 409, code: "changed" });
  await assert.rejects(ask("retireNote", { id, version }), { status: 409 });
  assert.equal(box.read(path), byHand);
  assert.match((await ask("note", { id })).body, /plenty/);
});

test("a stale anchor stays stale when another is added beside it", async (t) => {
  const { box, ask } = await served(t);
  box.writeAll({ "a.ts": "const limit = 5;\n", "b.ts": "" });
  const { id } = box.json("save", "research", "The limit is five", "--file", "a.ts:1");
  box.write("a.ts", "const limit = 8;\n");
  const { version, files } = await ask("note", { id });
  await ask("editNote", { id, version, files: [...files, "b.ts"] });
  const after = await ask("note", { id });
  assert.deepEqual([after.files, after.stale], [["a.ts:1", "b.ts"], ["a.ts:1 has changed"]]);
});

test("a successor has the kind and scope of what it supersedes, and each names the other", async (t) => {
  const { box, ask } = await served(t);
  const { id } = box.json("save", "pitfall", "Staging sleeps at night", "--scope", "local");
  const next = await ask("supersedeNote", { id, title: "Staging sleeps at weekends" });
  assert.deepEqual([next.kind, next.scope], ["pitfall", "local"]);
  const old = await ask("note", { id });
  assert.deepEqual([old.status, titlesOf(old.replacedBy)], ["superseded", [next.title]]);
  assert.deepEqual(titlesOf((await ask("note", { id: next.id })).replaces), [old.title]);
});

test("a note is moved and retired", async (t) => {
  const { box, ask } = await served(t);
  const { id } = box.json("save", "pitfall", "Staging sleeps at night");
  const moved = await ask("moveNote", { id, scope: "user" });
  assert.equal(box.json("show", moved.id).scope, "user");
  await ask("retireNote", { id: moved.id });
  assert.equal((await ask("note", { id: moved.id })).standing, "past");
  assert.doesNotMatch(box.run("context"), /Staging/);
});

test("a note of another tool says why it cannot be changed, and is left alone", async (t) => {
  const { box, ask } = await served(t);
  box.write("memory-bank/projectbrief.md", "# Brief\n\nA ledger for a marketplace.\n");
  box.write("memory-bank/activeContext.md", "# Active\n\nPayouts.\n");
  const [{ id }] = (await ask("search", { query: "marketplace" })).results;
  const { readOnly, version } = await ask("note", { id });
  assert.match(readOnly, /another tool/);
  await assert.rejects(ask("editNote", { id, version, title: "Mine" }), { status: 422, message: readOnly });
});

test("a kept passage names its turn, unless the team will read it", async (t) => {
  const { box, ask } = await served(t);
  const turn = `${triedOrjson(box).id}-t1`;
  const own = await ask("keepPassage", { turn, kind: "reference", title: "orjson rejects lone surrogates" });
  assert.equal(box.json("show", own.id).source, turn);
  const shared = await ask("keepPassage", { turn, kind: "decision", title: "We stay with the standard library" });
  assert.equal(box.json("show", shared.id).source, "a conversation");
  await assert.rejects(ask("keepPassage", { turn: `${turn}0`, kind: "decision", title: "None" }), { status: 404 });
});

test("a preview names what forgetting then erases: a note, a turn, a session", async (t) => {
  const { box, ask } = await served(t);
  const session = triedOrjson(box).prompt("Rename the zebra module").say("Renamed.").stop();
  session.prompt("Document the walrus flag").say("Done.").stop();
  const { id: note } = box.json("save", "decision", "Ship the giraffe daily");
  const written = () => JSON.stringify([box.snapshot("wiki"), box.snapshot("memory"), box.run("timeline")]);
  for (const [id, what, turns, word] of [
    [note, "note", 0, "giraffe"],
    [`${session.id}-t2`, "turn", 1, "zebra"],
    [session.id, "session", 2, "orjson"],
  ] as const) {
    const before = written();
    const preview = await ask("previewForget", { id });
    assert.deepEqual([preview.what, preview.turns, written()], [what, turns, before]);
    assert.notDeepEqual((await ask("search", { query: word })).results, []);
    assert.deepEqual(await ask("forget", { id }), preview);
    assert.deepEqual((await ask("search", { query: word })).results, []);
  }
  await assert.rejects(ask("conversation", { id: session.id }), { status: 404 });
  assert.ok(!written().includes(ORJSON.request));
});

test("closing a waiting item takes it out of the briefing, whether a session or a person wrote it", async (t) => {
  const { box, ask } = await served(t);
  const session = new Session(box).prompt("Add payouts").edit("pay.ts");
  session.todos({ "Book the fee": "pending", "Email the seller": "pending" }).say("Begun.").stop().end();
  box.edit("memory/session-bridge.md", (text) => text.replace(/^## Waiting.*\n/m, "$&- Call the bank\n"));
  const { waiting } = await ask("now");
  assert.deepEqual(
    waiting.map((item) => [item.text, item.session]),
    [
      ["Book the fee", session.id],
      ["Email the seller", session.id],
      ["Call the bank", undefined],
    ],
  );
  for (const { id } of [waiting[0], waiting[2]]) await ask("closeItem", { id });
  const after = await ask("now");
  assert.deepEqual(after.waiting, [waiting[1]]);
  assert.doesNotMatch(after.briefing.text, /Book the fee|Call the bank/);
  await assert.rejects(ask("closeItem", { id: waiting[0].id }), { status: 422 });
});

test("a candidate is accepted in other words, or rejected", async (t) => {
  const { box, ask } = await served(t);
  const [good, bad] = ["Log no IBAN", "Skip the tests"].map((title) =>
    box.json("save", "constraint", title, "--propose"),
  );
  assert.deepEqual(titlesOf((await ask("review")).candidates).sort(), [good.title, bad.title]);
  await ask("acceptCandidate", { id: good.id, title: "Never log an IBAN" });
  await ask("rejectCandidate", { id: bad.id });
  assert.deepEqual((await ask("review")).candidates, []);
  assert.match(box.read("memory/MEMORY.md"), /Never log an IBAN/);
  assert.doesNotMatch(box.run("context"), /Skip the tests/);
});

for (const [kind, scopes] of [
  ["decision", ["project", "project", "project"]],
  ["pitfall", ["project", "project", "project"]],
  ["decision", ["project", "local", "project"]],
  ["decision", ["local", "project", "local"]],
] as const) {
  test(`one ${kind} wins a conflict among the scopes ${scopes}, and the team reads no private id`, async (t) => {
    const { box, ask } = await served(t);
    const notes = scopes.map((scope, index) =>
      box.json("save", kind, `Try ${index + 3} times`, "--scope", scope, "--subject", "retries"),
    );
    const { conflicts } = await ask("review");
    assert.deepEqual(
      conflicts.map(({ subject, notes }) => [subject, notes.length]),
      [["retries", 3]],
    );
    assert.equal((await ask("stamp")).conflicts, 1);

    await ask("settleConflict", { keep: notes[1].id });
    assert.deepEqual((await ask("review")).conflicts, []);
    assert.deepEqual(titlesOf((await ask("notes", { standing: "current" })).notes), ["Try 4 times"]);
    assert.equal((await ask("note", { id: notes[1].id })).replaces.length, 2);
    const shared = JSON.stringify([box.snapshot("wiki"), box.snapshot("memory")]);
    for (const { id, scope } of notes) assert.equal(shared.includes(id), scope === "project");
    await assert.rejects(ask("settleConflict", { keep: notes[1].id }), { status: 422 });
  });
}

test("health leads from a finding to its note, and mends what it can", async (t) => {
  const { box, ask } = await served(t);
  box.write("wiki/research/rates.md", "# Rates\n\nSee [[nowhere]].\n");
  const { findings, totals, verdict } = await ask("health");
  assert.deepEqual([verdict, findings[0].rule], ["FAIL", "broken-link"]);
  assert.equal((await ask("note", { id: findings[0].note })).title, "Rates");
  assert.ok(totals.fixable > 0);
  assert.ok((await ask("fixFindings")).fixed >= totals.fixable);
  assert.match(box.read("wiki/research/_index.md"), /Rates/);
  assert.equal((await ask("health")).totals.fixable, 0);
});
