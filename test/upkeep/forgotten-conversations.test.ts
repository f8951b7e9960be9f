import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { allConversationFiles, filesOfSession } from "../../src/conversations/files.ts";
import { readForgotten } from "../../src/notes/forgotten.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const talk = (box: Sandbox) => new Session(box).prompt("Ask the zebra team").edit("a.ts").say("Asked.").stop().end();

test("an earlier export does not bring back conversations that were forgotten", () => {
  const box = new Sandbox();
  const { id } = talk(box);
  box.run("export", "../all.zip", "--private", "--conversations");
  box.run("forget", "--conversations");
  box.run("import", "../all.zip", "--private");
  assert.match(box.cli(["show", `${id}-t1`]).stderr, /No conversation/);
});

test("an attached memory still bars the conversations and notes that were forgotten in it", () => {
  const first = new Sandbox();
  const second = first.at("../second").makeRepository();
  talk(first);
  first.run("forget", first.json("save", "reference", "Staging is in Dublin").id);
  first.run("forget", "--conversations");
  const [before, name] = [readForgotten(first.store()), basename(first.store().project.privateDir)];
  rmSync(first.dir, { recursive: true });
  second.run("attach", name);
  const { conversations, notes } = readForgotten(second.store());
  assert.ok(conversations && notes);
  assert.deepEqual([conversations, notes], [before.conversations, before.notes]);
});

for (const what of ["a session", "all conversations"]) {
  test(`forgetting ${what} also erases the version of a conversation that an import kept aside`, () => {
    const box = new Sandbox();
    const { id } = talk(box);
    const [file] = filesOfSession(box.store(), id);
    const kept = box.read(file);
    box.write(file, `${kept}\nAgent:\n> The okapi is on call.\n`);
    box.run("export", "../all.zip", "--private", "--conversations");
    box.write(file, `${kept}\nAgent:\n> Nobody is on call.\n`);
    const [aside] = box.json("import", "../all.zip", "--private").files.flatMap(({ losers }) => losers);
    assert.match(box.read(aside), /okapi/);
    box.run("forget", what === "a session" ? id : "--conversations");
    assert.equal(box.exists(aside), false);
  });
}

test("an import keeps no conversation for a user whose settings keep none", () => {
  const [first, second] = [new Sandbox(), new Sandbox()];
  talk(first);
  first.run("export", "../all.zip", "--private", "--conversations");
  second.write("~/.carryover/config.json", JSON.stringify({ conversations: false }));
  const printed = second.run("import", first.path("../all.zip"), "--private");
  assert.deepEqual(allConversationFiles(second.store()), []);
  assert.match(printed, /skipped +conversations\/.*"conversations": false/);
});
