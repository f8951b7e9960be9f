import assert from "node:assert/strict";
import fs from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { JSON_OF } from "../released/json-shapes.ts";
import { assertShape } from "../released/shape.ts";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, journalOf, Session, worked } from "../support/session.ts";

const FACT = "The audit is in March";
const HTTPS = "https://example.com/Acme/shop.git";

/** A fresh clone of the sandbox's repository, in the place of any other. */
function clone(box: Sandbox, folder: string, address = HTTPS) {
  fs.rmSync(box.path(folder), { recursive: true, force: true });
  box.git("clone", "-q", ".", folder);
  // Two clones within one second would have the same first line in their reflogs.
  fs.rmSync(box.path(`${folder}/.git/logs`), { recursive: true });
  box.at(folder).git("remote", "set-url", "origin", address);
  return box.at(folder);
}

function withFact(address = HTTPS) {
  const box = new Sandbox();
  const first = clone(box, "../shop", address);
  first.run("save", "project", FACT);
  return { box, first };
}

const knowsFact = (box: Sandbox) => box.run("context").includes(FACT);

const SPELLINGS = [
  "git@example.com:Acme/shop.git",
  "https://example.com/Acme/shop/",
  "https://ann:token@EXAMPLE.com/acme/shop",
  "ssh://git@ssh.example.com:443/Acme/shop.git",
  "work-alias:Acme/shop",
];

test("a clone made again keeps the memory, however the remote is spelt", () => {
  const { box } = withFact();
  for (const address of SPELLINGS) assert.ok(knowsFact(clone(box, "../shop", address)), address);
});

test("a remote on this machine is the same by path and by URL", () => {
  const { box } = withFact("../app");
  assert.ok(knowsFact(clone(box, "../shop", `file://${box.dir}/.git`)));
});

test("a private folder of 0.1.0, which knows only one spelling, is found by another", () => {
  const { box, first } = withFact();
  first.edit(join(first.store().project.privateDir, "project.json"), (text) =>
    JSON.stringify({ ...JSON.parse(text), origin: undefined, firstCommit: undefined, former: undefined }),
  );
  assert.ok(knowsFact(clone(box, "../shop", SPELLINGS[0])));
});

for (const isOldOpenedFirst of [true, false]) {
  test(`a clone moved aside and the one in its place share the memory, if the ${isOldOpenedFirst ? "old" : "new"} is opened first`, () => {
    const { box, first } = withFact();
    fs.renameSync(first.dir, box.path("../shop.old"));
    const clones = [box.at("../shop.old"), clone(box, "../shop", SPELLINGS[0])];
    for (const one of isOldOpenedFirst ? clones : clones.toReversed()) assert.ok(briefing(one).includes(FACT));
    assert.deepEqual(clones.map(knowsFact), [true, true]);
    fs.rmSync(clones[0].dir, { recursive: true });
    assert.ok(knowsFact(clones[1]));
  });
}

test("a clone of the same name elsewhere gets the memory once the first is gone", () => {
  const { box, first } = withFact();
  const second = clone(box, "../code/shop", SPELLINGS[0]);
  assert.deepEqual([knowsFact(second), second.store().problems], [false, []]);
  fs.rmSync(first.dir, { recursive: true });
  assert.ok(knowsFact(second));
});

const DOUBTFUL = {
  "a fork in the same place": (box: Sandbox) => clone(box, "../shop", "https://example.com/other/shop.git"),
  "a clone under another name": (box: Sandbox) => clone(box, "../second-client"),
};

for (const [kind, make] of Object.entries(DOUBTFUL)) {
  test(`${kind} is told how to attach the memory, and loses none of its own by that`, () => {
    const { box, first } = withFact();
    worked(first, "Mend the importer").end();
    first.edit(bridgeOf(first), (text) => text.replace("## Waiting\n", "$&- Ask the accountant\n"));
    const name = basename(first.store().project.privateDir);
    fs.rmSync(first.dir, { recursive: true });
    const second = make(box);
    const { context, notice } = new Session(second).start();
    assert.ok(!context.includes(FACT) && notice.includes(`carryover attach ${name}`), notice);

    second.run("save", "project", "Invoices go out on Fridays");
    worked(second, "Write the exporter").end();
    const before = box.snapshot("~/.carryover");
    const answers = [second.json("attach"), second.json("attach", name, "--dry-run")];
    assert.deepEqual(answers[0].stranded, [{ name, path: first.dir }]);
    assert.deepEqual(box.snapshot("~/.carryover"), before);
    const answer = second.json("attach", name);
    assertShape(JSON_OF.attach, [...answers, answer]);
    assert.match(answer.attached.conflicts.map((path) => second.read(path)).join(), /Ask the accountant/);
    for (const text of [FACT, "Invoices go out", "Mend the importer", "Write the exporter"])
      assert.ok(briefing(second).includes(text), text);
    assert.match(journalOf(second), /(?=[^]*Mend the importer)(?=[^]*Write the exporter)/);
    assert.match(second.run("attach"), /No earlier clone/);
  });
}

test("another project in the same place hears nothing of the old one", () => {
  const { box, first } = withFact();
  fs.rmSync(first.dir, { recursive: true });
  const other = box.at("../shop");
  other.git("init", "-q");
  other.commitAll("Another client");
  assert.deepEqual([knowsFact(other), other.store().problems], [false, []]);
});

test("the memory of a project that still exists is not taken from it", () => {
  const { box, first } = withFact();
  const name = basename(first.store().project.privateDir);
  assert.match(box.cli(["attach", name]).stderr, /still exists/);
  assert.match(first.cli(["attach", name]).stderr, /already/);
  assert.equal(box.cli(["attach", "../nothing"]).exitCode, 2);
  assert.ok(knowsFact(first));
});
