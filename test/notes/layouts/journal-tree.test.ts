import assert from "node:assert/strict";
import { test } from "node:test";
import { configure, noteOf, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const page = (title, keys) => `---\n${keys}\n---\n\n# ${title}\n`;
const withPage = (title, keys) => withFixture("journal-tree").writeAll({ "~/memory/notes/one.md": page(title, keys) });

test("it is personal: searched, but neither briefed nor recalled until the user turns that on", () => {
  const box = withFixture("journal-tree");
  const offered = () => {
    const session = new Session(box);
    return (
      session.start().context +
      session.told("prompt", "UserPromptSubmit", { prompt: "Does Ingrid the treasurer approve every invoice?" }).context
    );
  };
  assert.deepEqual(titlesFor(box, "treasurer"), ["Ingrid the treasurer"]);
  assert.doesNotMatch(offered(), /Friday|Ingrid|backup|Postgres/);
  box.write(".carryover.json", '{"briefJournalTree": true}');
  assert.doesNotMatch(offered(), /Friday|Ingrid/);
  configure(box, { briefJournalTree: true });
  assert.match(offered(), /Ingrid/);
});

test("its copies stay personal after a migration", () => {
  const box = withFixture("journal-tree");
  box.run("migrate");
  assert.doesNotMatch(box.run("context"), /Friday|Ingrid|backup|Postgres|Tromsø/);
  assert.equal(titlesFor(box, "deployed Friday").length, 1);
  assert.equal(box.git("status", "--porcelain"), "");
});

test("a session in the home folder does not make it a project's", () => {
  const box = withFixture("journal-tree");
  assert.doesNotMatch(box.at(box.home).run("context"), /Friday/);
});

test("MEMORY.md holds the standing rules that every session needs", () => {
  const text = configure(withFixture("journal-tree"), { briefJournalTree: true }).run("context");
  assert.match(text, /## Hard Constraints.*\n- Nothing is deployed on a Friday[^]*Tromsø/);
  assert.doesNotMatch(text, /Ingrid/);
});

test("the journal is never compressed: every day stays history, whatever its name", () => {
  const box = withFixture("journal-tree").writeAll({
    "~/memory/journal/2001-01-01.md": "# New year\n\nUnboxed the modem.\n",
  });
  const days = notesOf(box).filter(({ truth }) => truth.standing === "history");
  assert.deepEqual(days.map(({ date }) => date).sort(), ["2001-01-01", "2026-06-01", "2026-06-02"]);
  assert.deepEqual(titlesFor(box, "modem"), ["New year"]);
});

test("the structure is discovered: a new folder at any depth is searched", () => {
  assert.deepEqual(titlesFor(withFixture("journal-tree"), "crowns"), ["Rhubarb by the fence"]);
});

test("type is free-form, and an unfamiliar one is valid", () => {
  const { kind, warnings, truth } = noteOf(withFixture("journal-tree"), "Rhubarb");
  assert.deepEqual([kind, warnings, truth.standing], ["planting", [], "current"]);
});

test("date, tags and related are read from the front matter", () => {
  const { date, tags, relations } = noteOf(withFixture("journal-tree"), "Members live in Postgres");
  assert.deepEqual([date, tags, relations.related], ["2026-03-01", ["infrastructure", "register"], ["[[old-db]]"]]);
});

test("a file that is invalidated, superseded or archived is not the current answer", () => {
  for (const keys of ["invalidated: 2026-01-01", "status: superseded", "status: archived"])
    assert.deepEqual(titlesFor(withPage("Fax number", keys), "fax"), [], keys);
});

test("superseded_by is followed to the file that replaced it", () => {
  assert.deepEqual(titlesFor(withFixture("journal-tree"), "MariaDB"), ["Members live in Postgres"]);
});

test("a question about the past is answered by the superseded file, with its dates", () => {
  const text = withFixture("journal-tree").run("load", "what did we use before for the members register?");
  assert.match(text, /## History[^]*MariaDB \(2025-02-01.*\[superseded 2026-03-01/);
});

test("a note holds from valid_from, and through the day on which it expires", () => {
  const box = withPage("Summer hours", "valid_from: 2026-06-01\nexpires: 2026-08-31");
  const statuses = ["05-31", "06-01", "08-31", "09-01"].map(
    (day) => noteOf(box, "Summer", `2026-${day}T12:00`).truth.status,
  );
  assert.deepEqual(statuses, ["upcoming", "current", "current", "expired"]);
});

test("two active files that conflict are both reported, the newer first", () => {
  const box = withFixture("journal-tree").writeAll({
    "~/memory/notes/a.md": page("Backups run nightly", "subject: backups\ndate: 2026-01-01"),
    "~/memory/notes/b.md": page("Backups run weekly", "subject: backups\nvalid_from: 2026-02-01"),
  });
  assert.match(box.run("load", "when do backups run"), /weekly.*2026-02-01.*conflict[^]*nightly.*2026-01-01.*conflict/);
});

test("a source folder named memory/ is no tree", () => {
  const box = new Sandbox().writeAll({
    "memory/README.md": "# Allocators",
    "memory/MEMORY.md": "# Layout\n- Pages",
    "memory/arena.c": "",
  });
  assert.deepEqual(
    notesOf(box.writeAll({ "wiki/Home.md": "# Home\n\nText", "~/memory/poem.md": "# Poem\n\nText" })),
    [],
  );
});
