import assert from "node:assert/strict";
import { test } from "node:test";
import { runCli } from "../../src/commands/run-cli.ts";
import { machineOf } from "../../src/store/machine.ts";
import { initialised, notesOf, page } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

const findings = (box: Sandbox) => box.json("lint").findings.filter(({ severity }) => severity !== "info");
const shared = (box: Sandbox) =>
  Object.values({ ...box.snapshot("memory"), ...box.snapshot("wiki"), "log.md": "" }).join("\n");
const KEPT = ["id", "title", "kind", "status", "date", "source", "subject", "expires", "anchors", "tags", "when"];

for (const kind of ["constraint", "pitfall", "contract", "rule", "decision", "pattern", "gotcha", "workflow"]) {
  test(`a ${kind} goes through every scope and comes back the same`, () => {
    const box = initialised().writeAll({ "a.ts": "const a = 1;\n" });
    const details = ["--file", "a.ts:1", "--tag", "mail", "--when", "mail is late", "--subject", "mail.time"];
    const flags = ["--body", "By cron.\n\n- Daily", "--source", "Ann", "--expires", "2999-01-01", ...details];
    const { id, path } = box.json("save", kind, "Mail goes out at noon", ...flags);
    box.edit(path, (text) => text.replaceAll(box.store().today, "2025-03-04"));
    const before = box.json("show", id);
    for (const scope of ["local", "user", "project"]) {
      assert.equal(box.json("move", id, "--scope", scope).outcome, "moved");
      const now = box.json("show", id);
      assert.deepEqual([now.scope, ...KEPT.map((key) => now[key])], [scope, ...KEPT.map((key) => before[key])]);
      assert.match(now.body, /By cron\.\n\n- Daily/);
      assert.equal(notesOf(box).filter((note) => note.id === id).length, 1);
      assert.equal(shared(box).includes("Mail goes out"), scope === "project");
      assert.deepEqual(findings(box), []);
    }
    assert.equal(box.json("show", id).body, before.body);
    assert.equal(box.json("move", id, "--scope", "project").outcome, "unchanged");
  });
}

test("what the user said, and in which session, stays out of the repository", () => {
  const box = initialised();
  const fields = {
    id: "f-tabs01",
    type: "feedback",
    source: "user, session s-7f3a9k",
    quote: "ugh, tabs",
    owner: "Ann",
  };
  box.write(
    `${box.store().paths.local}/tabs.md`,
    page({ ...fields, originSessionId: "0b9c-41" }, "Indent with tabs", "Said twice (s-7f3a9k-t2, s-7f3a9k-t5)."),
  );
  assert.equal(box.json("move", "f-tabs01", "--scope", "project").kind, "preference");
  assert.match(
    box.read("memory/MEMORY.md"),
    /- Indent with tabs \(source: user, [\d-]+; owner: Ann\) \^f-tabs01\n {2}> Said twice\./,
  );
  assert.doesNotMatch(shared(box), /ugh|7f3a9k|0b9c/);
});

test("the notes that point at it still lead to it, and no link breaks", () => {
  const box = initialised();
  const schema = { type: "wiki", status: "accepted", updated: "2026-01-01" };
  box.write("wiki/decisions/mysql.md", page({ ...schema, id: "d-mysql1" }, "Use MySQL"));
  const body = "Before: [[wiki/decisions/mysql|the old one]], [also](mysql.md).";
  box.write("wiki/decisions/pg.md", page({ ...schema, id: "d-pg0001", updates: '"[[mysql]]"' }, "Use Postgres", body));
  box.run("lint", "--fix");
  box.run("move", "d-mysql1", "--scope", "local");
  const successor = box.json("show", "d-pg0001");
  assert.deepEqual(
    [successor.replaces[0].id, successor.body],
    ["d-mysql1", "Before: the old one (d-mysql1), also (d-mysql1)."],
  );
  assert.deepEqual(findings(box), []);
});

test("sharing a successor ends the team's rule, and a past rule is not shared as one that holds", () => {
  const box = initialised();
  const team = box.json("save", "constraint", "Use npm").id;
  const mine = box.json("save", "constraint", "Use yarn", "--scope", "local", "--supersedes", team).id;
  assert.deepEqual(box.json("move", mine, "--scope", "project").superseded, [team]);
  assert.deepEqual(box.json("move", mine, "--scope", "local").unreplaced, [team]);
  box.run("edit", mine, "--retire");
  box.run("move", mine, "--scope", "project");
  assert.doesNotMatch(box.read("memory/MEMORY.md").split("## No Longer Binding")[0], /Use (?:npm|yarn)/);
  assert.equal(box.json("show", mine).kind, "constraint");
});

test("a move that was cut short is finished by running it again, unless the two copies differ", () => {
  const box = initialised();
  const { id, path } = box.json("save", "pitfall", "Locks pile up", "--body", "Under load.", "--scope", "local");
  const original = box.read(path);
  box.run("move", id, "--scope", "project");
  const moved = box.read("memory/pitfalls.md");
  box.write(path, `${original}And at night.\n`);
  assert.match(box.cli(["move", id, "--scope", "project"]).stderr, /the two differ/);
  box.write(path, original);
  box.run("move", id, "--scope", "project");
  assert.deepEqual([box.exists(path), box.read("memory/pitfalls.md")], [false, moved]);
});

test("a move that cannot be made says why", () => {
  const box = new Sandbox();
  const { id } = box.json("save", "pitfall", "Locks pile up");
  const candidate = box.json("save", "feedback", "Be brief", "--propose").id;
  assert.match(box.cli(["move", id, "--scope", "project"]).stderr, /Run `carryover init` first/);
  assert.match(box.cli(["move", id]).stderr, /Say where to with --scope/);
  assert.match(box.cli(["move", candidate, "--scope", "local"]).stderr, /review .* --accept --scope local/);
});

function savedBeforeInit() {
  const box = new Sandbox();
  const ids = [
    box.json("save", "pitfall", "Locks pile up").id,
    box.json("save", "feedback", "Be brief", "--scope", "project").id,
  ];
  box.run("save", "decision", "I am leaving in May", "--scope", "local");
  box.run("save", "project", "The office is shut");
  box.run("save", "constraint", "Maybe this", "--propose");
  box.run("edit", box.json("save", "constraint", "Once true").id, "--retire");
  const scopes = () => ids.map((id) => box.json("show", id).scope);
  return { box, ids, scopes };
}

test("init lists the notes that were meant for the project, and shares none unasked", () => {
  const { box, ids, scopes } = savedBeforeInit();
  const commands = box.run("init").match(/carryover move \S+ --scope project/g);
  assert.deepEqual(
    commands,
    ids.map((id) => `carryover move ${id} --scope project`),
  );
  assert.deepEqual(scopes(), ["local", "local"]);
  box.run("move", ids[0], "--scope", "project");
  box.run("move", ids[0], "--scope", "local");
  assert.deepEqual(box.json("init").privateNotes, [{ id: ids[1], kind: "feedback", title: "Be brief" }]);
});

const ANSWERS: [string[], string[], string[]][] = [
  [[], [""], ["local", "local"]],
  [[], ["y"], ["project", "project"]],
  [[], ["e", "n", "yes"], ["local", "project"]],
  [["--json"], [], ["local", "local"]],
  [["--dry-run"], [], ["local", "local"]],
];
for (const [flags, answers, expected] of ANSWERS) {
  test(`on a terminal, init ${flags} with the answers [${answers}] leaves the notes ${expected}`, () => {
    const { box, scopes } = savedBeforeInit();
    let asked = 0;
    const silent = { write: () => true };
    const terminal = { cwd: box.dir, stdin: () => Buffer.alloc(0), stdout: silent, stderr: silent };
    runCli(["init", ...flags], machineOf(box.env), { ...terminal, ask: () => answers[asked++] });
    assert.deepEqual([asked, scopes()], [answers.length, expected]);
  });
}

test("a candidate that was accepted before init is offered too, unless it was proposed as private", () => {
  const box = new Sandbox();
  const shared = box.json("save", "pitfall", "Locks pile up", "--propose").id;
  const own = box.json("save", "pitfall", "My laptop sleeps", "--propose", "--scope", "local").id;
  for (const id of [shared, own]) box.run("review", id, "--accept");
  assert.deepEqual(
    box.json("init").privateNotes.map(({ id }) => id),
    [shared],
  );
});
