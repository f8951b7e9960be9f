import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";

const PHRASES = ["adding a column, or an index (even a small one)", "the deploy hangs; nothing is logged"];
const FLAGS = PHRASES.flatMap((phrase) => ["--when", phrase]);

function initialised(): Sandbox {
  const box = new Sandbox();
  box.run("init");
  return box;
}

for (const kind of ["pitfall", "rule", "contract", "decision", "pattern", "feedback"]) {
  test(`a ${kind} keeps when it matters apart from its text, and is found by it`, () => {
    const box = initialised();
    const { id } = box.json("save", kind, "Migrations lock the orders table", ...FLAGS);
    const shown = box.json("show", id);
    assert.deepEqual(shown.when, PHRASES);
    assert.doesNotMatch(shown.body, /deploy hangs/);
    assert.equal(box.json("search", "deploy hangs").results[0].id, id);
  });
}

test("a candidate keeps its phrases when it is accepted", () => {
  const box = initialised();
  const proposed = box.json("save", "pitfall", "Migrations lock the orders table", "--propose", ...FLAGS);
  box.run("review", proposed.id, "--accept");
  assert.deepEqual(box.json("show", proposed.id).when, PHRASES);
});

test("saving a note again adds the phrases that it lacked", () => {
  const box = initialised();
  const { id } = box.json("save", "pitfall", "Migrations lock the orders table", ...FLAGS.slice(0, 2));
  box.run("save", "pitfall", "Migrations lock the orders table", ...FLAGS.slice(2));
  assert.deepEqual(box.json("show", id).when, PHRASES);
});

test("a superseded note keeps its phrases, and they lead to its successor", () => {
  const box = initialised();
  const old = box.json("save", "pitfall", "Migrations lock the orders table", ...FLAGS);
  const { id } = box.json("save", "pitfall", "Migrations lock every table", "--supersedes", old.id);
  assert.deepEqual(box.json("show", old.id).when, PHRASES);
  assert.equal(box.json("search", "deploy hangs").results[0].id, id);
});
