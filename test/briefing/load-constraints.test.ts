import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised } from "../support/notes.ts";

test("a load has the current hard constraints of every scope, whatever the task, and each once", () => {
  const box = initialised();
  const old = box.json("save", "constraint", "Amounts are floats").id;
  box.run("save", "constraint", "Amounts are in cents", "--supersedes", old);
  box.run("save", "constraint", "Never push unasked", "--scope", "user");
  box.run("save", "constraint", "Only a thought", "--propose");
  const { text, constraints, entries } = box.json("load", "paint the zeppelin");
  assert.deepEqual(
    [constraints.map(({ title }) => title).sort(), entries],
    [["Amounts are in cents", "Never push unasked"], []],
  );
  assert.match(text, /^## Hard Constraints\n- /);
  assert.equal(box.run("load", "amounts in cents").match(/^- Amounts are in cents/gm).length, 1);
});

test("constraints beyond the budget are counted, with their file", () => {
  const box = initialised();
  const rules = Array.from({ length: 150 }, (_, index) => `- Service ${index} must never be restarted by hand`);
  box.edit("memory/MEMORY.md", (text) => text.replace("- (none yet)", rules.join("\n")));
  const { constraints, leftOut, tokens } = box.json("load", "paint the zeppelin");
  assert.ok(constraints.length > 10 && tokens < 950, `${constraints.length} in ${tokens} tokens`);
  assert.deepEqual(leftOut, [`${150 - constraints.length} hard constraints in \`memory/MEMORY.md\``]);
});
