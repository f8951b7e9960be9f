import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

const PLACES = [
  ["gotcha", /memory\/pitfalls\.md$/, "Pitfalls"],
  ["Convention", /memory\/MEMORY\.md$/, "Preferences"],
  ["runbook", /wiki\/research\//, "Other notes"],
  ["手顺", /wiki\/research\//, "Other notes"],
] as const;
for (const [kind, place, heading] of PLACES) {
  test(`a ${kind} keeps its name, is briefed under ${heading} and is found by --kind, with or without init`, () => {
    for (const box of [initialised(), new Sandbox()]) {
      const { id, path, scope } = box.json("save", kind, "Drain the queue first", "--body", "## Steps\n\nStop it.");
      if (scope === "project") assert.match(path, place);
      assert.match(box.run("context"), new RegExp(`## ${heading}.*\n- Drain the queue first`));
      assert.deepEqual(
        box.json("list", "--kind", kind).notes.map((note) => note.id),
        [id],
      );
      assert.equal(box.json("search", "queue", "--kind", kind.toLowerCase()).results[0].id, id);
      assert.equal(box.json("save", kind, "Drain the queue first").outcome, "known");
      assert.equal(box.json("lint").verdict, "PASS");
    }
  });
}

test("what is more likely a mistake than a kind is refused with its cure", () => {
  const box = new Sandbox();
  const mistakes: [string, string, RegExp][] = [
    ["Locks pile up", "pitfall", /The kind comes first: carryover save pitfall "Locks pile up"/],
    ["Flaky", "gotcha", /The kind comes first/],
    ["Drain it first", "runbook", /The kind comes first/],
    ["pitfal", "A b", /Did you mean pitfall\?/],
    ["desicion", "A b", /Did you mean decision\?/],
    ["rules", "A b", /Did you mean rule\?/],
    ["pref", "A b", /Did you mean preference\?/],
    ["../up", "A b", /Use one of: constraint/],
    ["session", "A b", /Carryover keeps it itself/],
  ];
  for (const [kind, title, cure] of mistakes) {
    const { stderr, exitCode } = box.cli(["save", kind, title]);
    assert.match(stderr, cure);
    assert.equal(exitCode, 2);
  }
  assert.deepEqual(box.json("list").notes, []);
});
