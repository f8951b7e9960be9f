import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised, notesOf } from "../support/notes.ts";
import type { Sandbox } from "../support/sandbox.ts";

const section = (box: Sandbox, file: string, heading: string) =>
  box.read(file).split(`\n## ${heading}\n`)[1].split("\n## ")[0];
const findings = (box: Sandbox) => box.json("lint").findings.filter(({ rule }) => rule === "past-entry");

const LISTS = [
  ["constraint", "memory/MEMORY.md", "Hard Constraints", "No Longer Binding"],
  ["preference", "memory/MEMORY.md", "Preferences", "No Longer Binding"],
  ["gotcha", "memory/pitfalls.md", "Active", "Archive"],
];
for (const [kind, file, heading, past] of LISTS) {
  test(`a ${kind} that is superseded or retired leaves ${heading}, and stays as history`, () => {
    const box = initialised();
    const [one, two, three] = ["Zebras", "Yaks", "Wolves"].map(
      (name) => box.json("save", kind, `${name} first`, "--body", `Feed ${name}.`).id,
    );
    const merged = box.json("save", kind, "Animals first", "--supersedes", one, "--supersedes", two).id;
    assert.equal(box.json("edit", three, "--retire").outcome, "retired");
    assert.match(section(box, file, heading), /^\n- Animals first .*\n$/);
    assert.match(section(box, file, past), /Feed Zebras[^]*Feed Yaks[^]*Feed Wolves/);
    assert.deepEqual(
      box.json("show", merged).replaces.map((old) => [old.id, old.kind]),
      [
        [one, kind],
        [two, kind],
      ],
    );
    assert.deepEqual(box.json("search", "wolves").results, []);
    assert.equal(box.json("search", "wolves", "--history").results[0].id, three);
    assert.doesNotMatch(box.run("context") + box.read("wiki/hot.md"), /Zebras|Wolves/);
    assert.equal(box.json("edit", three, "--retire").outcome, "unchanged");
    assert.equal(box.json("lint").verdict, "PASS");
  });
}

test("a paragraph, a row and a run of labels each leave as one note", () => {
  const box = initialised();
  const rules =
    "Money is in cents.\n\n| What | Why |\n| --- | --- |\n| No floats | rounding |\n| No nulls | joins |\n\n- **Rule**: Lock first\n- **ID**: c-lock01";
  box.edit("memory/MEMORY.md", (text) => text.replace("- (none yet)", rules));
  const ending = notesOf(box)
    .filter(({ title }) => /^(?:Money|No floats|Lock)/.test(title))
    .toReversed();
  for (const { id } of ending) box.run("edit", id, "--retire");
  assert.equal(
    section(box, "memory/MEMORY.md", "Hard Constraints").trim(),
    "| What | Why |\n| --- | --- |\n| No nulls | joins |",
  );
  assert.deepEqual(
    ending.map(({ id }) => box.json("show", id)).map(({ title, kind, status }) => [title, kind, status]),
    ending.map(({ title }) => [title, "constraint", "retired"]),
  );
});

test("a retired page is marked in its listing", () => {
  const box = initialised();
  box.run("edit", box.json("save", "decision", "Ship on Fridays").id, "--retire");
  assert.match(box.read("wiki/decisions/_index.md"), /Ship on Fridays.* — retired/);
  assert.doesNotMatch(box.run("context"), /Fridays/);
});

test("lint moves the ended entries that stand in force, and leaves those that hold for the team", () => {
  const box = initialised();
  const entries = [
    "- Use npm (source: user, 2026-01-01; status: superseded; superseded_by: c-pnpm01) ^c-npm001",
    "- Use pnpm (source: user, 2026-01-02; updates: `c-npm001`) ^c-pnpm01",
    "- Node 18 (source: user, 2026-01-01) ^c-node18",
    "- Node 22 (source: user, 2026-01-02; updates: `c-node18`; valid_from: 2026-01-03) ^c-node22",
  ];
  box.edit("memory/MEMORY.md", (text) => text.replace("- (none yet)", entries.join("\n")));
  box.run("save", "constraint", "Use bun", "--scope", "local", "--supersedes", "c-pnpm01");
  assert.deepEqual(
    findings(box).map(({ message }) => message.split(" ")[0]),
    ["c-npm001", "c-node18"],
  );
  box.run("lint", "--fix");
  assert.equal(section(box, "memory/MEMORY.md", "Hard Constraints").trim(), `${entries[1]}\n${entries[3]}`);
  assert.deepEqual([findings(box), box.json("show", "c-node18").status], [[], "superseded"]);
});

test("after a merge, a rule that came back stays ended, and one below the heading still holds", () => {
  const box = initialised();
  const { id } = box.json("save", "preference", "Answer in verse");
  const [line] = /- Answer in verse.*/.exec(box.read("memory/MEMORY.md"));
  box.run("edit", id, "--retire");
  box.edit("memory/MEMORY.md", (text) => `${text.replace("## Preferences\n", `$&\n${line}\n`)}- Keep it short\n`);
  assert.match(box.run("context"), /## Preferences.*\n- Keep it short\n\n/);
  box.run("lint", "--fix");
  assert.equal(section(box, "memory/MEMORY.md", "Preferences").trim(), "");
  assert.deepEqual(
    findings(box).map(({ message }) => /has not ended/.test(message)),
    [true],
  );
  assert.equal(box.json("show", id).status, "retired");
});
