import assert from "node:assert/strict";
import { test } from "node:test";
import { addToSection } from "../../src/store/add-to-section.ts";
import { initialised, notesOf, page } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

const idOf = (box: Sandbox, title: string) => notesOf(box).find((note) => note.title.startsWith(title)).id;
const findings = (box: Sandbox) => box.json("lint").findings.filter(({ severity }) => severity !== "info");
const add = (box: Sandbox, file: string, heading: string, ...lines: string[]) =>
  box.edit(file, (text) => addToSection(text, { heading }, lines));

for (const kind of ["constraint", "pitfall", "contract", "rule", "decision", "feedback", "project", "workflow"]) {
  test(`each part of a ${kind} can be changed and cleared, and the rest stays`, () => {
    const box = initialised().writeAll({ "a.ts": "1", "b.ts": "2" });
    const other = box.json("save", kind, "Invoices are numbered by year", "--body", "From 1.");
    const lists = ["--file", "a.ts", "--tag", "old", "--when", "sending mail"];
    const { id, path } = box.json(
      "save",
      kind,
      "Mail goes out at noon",
      "--body",
      "By cron.",
      "--subject",
      "mail",
      ...lists,
    );
    const [before, neighbour] = [box.json("show", id), box.json("show", other.id)];

    const body = "By a queue.\n\n- It retries\n\n**Status**: superseded";
    const others = ["--file", "b.ts", "--tag", "new,mail", "--when", "a mail is late, or lost"];
    const edited = box.json("edit", id, "--title", "Letters leave at dawn (source: Ann)", "--body", body, ...others);
    assert.deepEqual([edited.outcome, edited.path], ["edited", path]);
    const now = box.json("show", id);
    assert.deepEqual(
      [now.title, now.body, now.anchors, now.tags, now.when],
      ["Letters leave at dawn (source: Ann)", body, ["b.ts"], ["new", "mail"], ["a mail is late, or lost"]],
    );
    for (const key of ["kind", "scope", "status", "date", "source", "subject"])
      assert.equal(now[key], before[key], key);
    assert.equal(now.version, edited.version);

    box.run("edit", id, ...["body", "file", "tag", "when"].flatMap((part) => ["--clear", part]));
    const bare = box.json("show", id);
    assert.deepEqual([bare.body, bare.anchors, bare.tags, bare.when], ["", [], [], []]);
    assert.deepEqual(box.json("show", other.id), neighbour);
    const everything = Object.values({
      ...box.snapshot("memory"),
      ...box.snapshot("wiki"),
      ...box.snapshot(`${path}/..`),
    });
    assert.doesNotMatch(everything.join("\n"), /Mail goes out|By cron|a\.ts/);
    assert.deepEqual(findings(box), []);
  });
}

test("a bullet that was written by hand keeps its id, its wrapping, its list and its line endings", () => {
  const box = initialised();
  const written =
    "# Rules\r\n\r\n* Never deploy on a Friday,\r\n  nor before a holiday\r\n  - ask Ann\r\n* Keep this\r\n";
  box.write("memory/MEMORY.md", written);
  const id = idOf(box, "Never deploy");
  box.run("edit", id, "--tag", "ops", "--body", "- ask Bo\n- or Cy");
  const entry = `* Never deploy on a Friday,\r\n  nor before a holiday (source: by hand; tags: \`ops\`) ^${id}\r\n`;
  assert.equal(box.read("memory/MEMORY.md"), `# Rules\r\n\r\n${entry}  - ask Bo\r\n  - or Cy\r\n* Keep this\r\n`);

  const kept = idOf(box, "Keep this");
  box.run("edit", kept, "--title", "Keep **that**");
  assert.ok(box.read("memory/MEMORY.md").endsWith(`\r\n* Keep **that** ^${kept}\r\n`));
});

test("a heading over prose keeps its id through a new title, body and tags", () => {
  const box = initialised();
  add(box, "memory/pitfalls.md", "Active", "### The cache is per process", "", "Workers do not share it.");
  const id = idOf(box, "The cache");
  box.run("edit", id, "--title", "Each worker has a cache");
  box.run("edit", id, "--tag", "cache");
  box.run("edit", id, "--body", "Two ways out:\n\n- Redis\n- one worker");
  const { title, tags, body } = box.json("show", id);
  assert.deepEqual([title, tags], ["Each worker has a cache", ["cache"]]);
  assert.match(body, /Redis/);
  assert.equal(notesOf(box).filter(({ kind }) => kind === "pitfall").length, 1);
});

test("a contract's labelled lines are edited in their place", () => {
  const box = initialised();
  const { id, path } = box.json("save", "contract", "Ids sort by time", "--body", "Breaks if: they are random");
  const before = box.read(path);
  box.run("edit", id, "--body", "**Breaks if**: they are hashed");
  assert.equal(box.read(path), before.replace("random", "hashed"));
});

test("a page keeps its unknown keys, its comments, and a status that only its old text stated", () => {
  const box = initialised();
  const text =
    "---\n# ours\nowner:\n  team: db\n---\n# Use MySQL\n\n## Status\n\nDeprecated\n\n## Why\n\nWe know it.\n";
  box.write("wiki/decisions/mysql.md", text);
  const id = idOf(box, "Use MySQL");
  box.run("edit", id, "--title", "Use MariaDB");
  assert.equal(box.read("wiki/decisions/mysql.md"), text.replace("MySQL", "MariaDB"));
  box.run("edit", id, "--body", "It was there.");
  assert.equal(box.json("show", id).status, "deprecated");
});

test("a note that names another by its title still does after that has changed", () => {
  const box = initialised();
  box.write("wiki/decisions/one.md", page({}, "Use MySQL"));
  box.write(
    "wiki/decisions/two.md",
    page({ updates: "Use MySQL" }, "Use Postgres", "See [[wiki/decisions/one|Use MySQL]]."),
  );
  const id = idOf(box, "Use MySQL");
  box.run("edit", id, "--title", "Use MariaDB");
  assert.equal(box.json("show", id).status, "superseded");
  assert.match(box.read("wiki/decisions/two.md"), /See \[\[wiki\/decisions\/one\|Use MariaDB\]\]/);
});

test("an edit of a version that is gone is refused, and a neighbour's change is none", () => {
  const box = initialised();
  const { id } = box.json("save", "constraint", "Amounts are in cents");
  const { version } = box.json("show", id);
  box.run("save", "constraint", "Dates are in UTC");
  box.run("edit", id, "--tag", "money", "--if-version", version);
  const { exitCode, stderr } = box.cli(["edit", id, "--title", "Amounts are in euros", "--if-version", version]);
  assert.deepEqual([exitCode, box.json("show", id).title], [1, "Amounts are in cents"]);
  assert.match(stderr, /has changed since you read it/);
});

test("a secret is redacted, and private text that the user cannot see is not overwritten", () => {
  const box = initialised();
  const { id, path } = box.json("save", "decision", "Deploy by token");
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  assert.equal(box.json("edit", id, "--body", `It is ${token}`).redacted, true);
  assert.ok(!box.read(path).includes(token));
  box.edit(path, (text) => `${text}\n<private>Ann has it</private>\n`);
  assert.match(box.cli(["edit", id, "--body", `${box.json("show", id).body} More.`]).stderr, /would be lost/);
  box.run("edit", id, "--title", "Deploy by key");
  assert.match(box.read(path), /Ann has it/);
});

test("what cannot be edited gets a reason, and nothing is written", () => {
  const box = initialised().writeAll({ ".claude/memory/tabs.md": page({ name: "Tabs", type: "feedback" }, "Tabs") });
  add(box, "memory/MEMORY.md", "Hard Constraints", "| What | Why |", "| --- | --- |", "| No floats | rounding |");
  const { id } = box.json("save", "pitfall", "Locks pile up", "--body", "Under load.");
  const before = box.snapshot("memory");
  const refusals: [string[], RegExp][] = [
    [[idOf(box, "Tabs"), "--title", "x"], /belongs to another tool/],
    [[idOf(box, "No floats"), "--title", "x"], /row of a table/],
    [[id, "--title", " "], /title is empty/],
    [[id, "--body", "-"], /Nothing was piped in/],
    [[id, "--tag", "a", "--clear", "tag"], /contradict/],
    [[id, "--file", "../out.ts"], /not in the project/],
    [["p-000000", "--retire"], /No note has the id/],
  ];
  for (const [args, reason] of refusals) assert.match(box.cli(["edit", ...args]).stderr, reason);
  assert.deepEqual(box.snapshot("memory"), before);
});

function inEditor(box: Sandbox, id: string, script: string) {
  const file = box.write("~/editor.sh", script);
  return box.cli(["edit", id], { env: { VISUAL: `sh ${file}`, EDITOR: "false" } });
}

test("the editor changes the title, the lists and the body, and an untouched file changes nothing", () => {
  const box = initialised();
  const { id } = box.json("save", "pitfall", "Locks pile up", "--tag", "db", "--when", "a query hangs, or fails");
  assert.match(inEditor(box, id, "true").stdout, /Nothing changed/);
  const script = `sed 's/pile up/leak/; s/\\[db/[db, locks/' "$1" > "$1.new"; echo 'Under load.' >> "$1.new"; mv "$1.new" "$1"`;
  assert.match(inEditor(box, id, script).stdout, /title, body, tags\./);
  const { title, body, tags, when } = box.json("show", id);
  assert.deepEqual(
    [title, body, tags, when],
    ["Locks leak", "Under load.", ["db", "locks"], ["a query hangs, or fails"]],
  );
});

test("what was typed outlasts an editor that fails, text that is invalid, and a change meanwhile", () => {
  const box = initialised();
  const { id, path } = box.json("save", "pitfall", "Locks pile up");
  const meanwhile = `sed 's/pile up/pile high/' ${path} > ${path}.new; mv ${path}.new ${path}`;
  const failures: [string, RegExp][] = [
    ['echo Typed >> "$1"; exit 1', /failed/],
    ['echo Typed > "$1"', /must start with "# "/],
    ['printf -- "---\\ntag: [\\n---\\n# Typed" > "$1"', /front matter cannot be read/],
    [`echo Typed >> "$1"; ${meanwhile}`, /has changed since/],
  ];
  for (const [script, reason] of failures) {
    const { stderr, exitCode } = inEditor(box, id, script);
    assert.match(stderr, reason);
    assert.match(box.read(/is kept in (.*)/.exec(stderr)[1]), /Typed/);
    assert.deepEqual([exitCode, box.read(path).includes("Typed")], [1, false]);
  }
});

test("without an editor, or without a terminal for it, edit names its flags", () => {
  const box = new Sandbox();
  const { id } = box.json("save", "pitfall", "Locks pile up");
  assert.match(box.cli(["edit", id]).stderr, /No editor is set.*--title/);
  assert.match(box.cli(["edit", id], { env: { EDITOR: "/usr/bin/vim -n" } }).stderr, /no terminal.*--title/);
});
