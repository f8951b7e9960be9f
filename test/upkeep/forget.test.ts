import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { initialised } from "../support/notes.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { briefing, Session, worked } from "../support/session.ts";

const everything = (box: Sandbox) =>
  ["memory", "wiki", "~/.carryover"].flatMap((folder) => Object.entries(box.snapshot(folder)).flat()).join("\n");

for (const kind of ["pitfall", "decision", "contract", "rule", "feedback"]) {
  test(`a forgotten ${kind} leaves every file, listing and cache, and its neighbours stay`, () => {
    const box = initialised();
    const ids = ["First neighbour", "Zanzibar is the codename", "Last neighbour"].map(
      (title) => box.json("save", kind, title, "--body", `About ${title}`).id,
    );
    const before = everything(box);
    assert.match(box.run("forget", ids[1], "--dry-run"), /^Would forget note/);
    assert.match(before, /zanzibar/i);
    assert.equal(box.json("show", ids[1]).id, ids[1]);

    box.run("forget", ids[1]);
    assert.doesNotMatch(everything(box), /zanzibar/i);
    assert.equal(box.cli(["show", ids[1]]).exitCode, 1);
    for (const id of [ids[0], ids[2]]) assert.match(box.json("show", id).body, /About \w+ neighbour$/);
  });
}

test("a forgotten text does not come back from the transcript", () => {
  const box = initialised();
  const session = worked(box, "Fix the login. Remember that the codename is Zanzibar.");
  box.run("forget", box.json("review").candidates[0].id);
  session.prompt("Go further").edit("b.ts").say("Ok.").stop();
  assert.doesNotMatch(everything(box), /zanzibar/i);

  rmSync(box.store().paths.state, { recursive: true });
  session.stop();
  assert.match(briefing(box), /Fix the login/);
  assert.doesNotMatch(everything(box), /zanzibar/i);
});

test("a forgotten session leaves the bridge and the journal, and only its later turns are recorded", () => {
  const box = initialised();
  worked(box, "An earlier job");
  const session = worked(box, "The Zanzibar job", "Begun. Next: more Zanzibar");
  const next = new Session(box);
  next.start();
  next.prompt("continue").edit("c.ts").say("Ok.").stop();
  box.run("forget", session.id);
  session.stop();
  assert.doesNotMatch(everything(box), /zanzibar/i);
  assert.match(everything(box), /An earlier job/);

  session.prompt("A harmless job").edit("b.ts").say("Ok.").stop();
  assert.match(briefing(box), /A harmless job/);
  assert.doesNotMatch(everything(box), /zanzibar/i);
});

test("`--project` erases what is private to this project, for good, and nothing else", () => {
  const box = initialised();
  box.run("save", "project", "Zanzibar is local");
  box.run("save", "constraint", "Money is cents");
  box.run("save", "feedback", "Answer briefly");
  const session = worked(box, "The Zanzibar job");
  box.run("forget", "--project");
  session.end();
  assert.match(briefing(box), /Money is cents[^]*Answer briefly/);
  assert.doesNotMatch(everything(box), /zanzibar/i);
  assert.equal(box.cli(["forget"]).exitCode, 2);
});

for (const kind of ["pitfall", "decision", "rule"]) {
  test(`forgetting a ${kind} closes its chain, or says what is left without a successor`, () => {
    const box = initialised();
    const first = box.json("save", kind, "Queue jobs in Redis").id;
    const second = box.json("save", kind, "Use pg-boss", "--supersedes", first).id;
    const third = box.json("save", kind, "Use SQS", "--supersedes", second).id;
    assert.doesNotMatch(box.run("forget", second), /stays superseded/);
    assert.equal(box.json("search", "redis").results[0]?.id, third);
    assert.doesNotMatch(box.run("lint"), new RegExp(second));
    assert.match(box.run("forget", third), new RegExp(`${first}, which it replaced, stays superseded`));
  });
}

test("a file's name does not erase the notes in it, or a line that points at it", () => {
  const box = initialised();
  const rule = box.json("save", "rule", "Invoices have no gaps", "--domain", "billing").id;
  const contract = box.json("save", "contract", "Tokens rotate").id;
  const refuses = (reference: string, id: string) => {
    const before = box.snapshot("wiki");
    const { exitCode, stderr } = box.cli(["forget", reference]);
    assert.deepEqual([exitCode, stderr.includes(id), box.snapshot("wiki")], [1, true, before], stderr);
  };
  refuses("billing", rule);
  refuses("wiki/architecture/implicit-contracts.md", contract);
  box.edit("wiki/domains/billing.md", (text) => text.replace("# billing\n", "$&\nWe bill each clinic monthly.\n"));
  refuses("wiki/domains/billing.md", rule);
});
