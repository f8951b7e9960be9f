import assert from "node:assert/strict";
import { rmSync, utimesSync } from "node:fs";
import { test } from "node:test";
import { claudeSlug } from "../../../src/notes/layouts/claude-code-folders.ts";
import { noteOf, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const BANK = {
  "memory-bank/activeContext.md": "# Active Context\n\n## Next\n- Wire the walrus importer\n",
  "memory-bank/techContext.md": "# Tech\n\nThe queue is RabbitMQ.\n",
};
const RULES = { "memory/MEMORY.md": "# Memory\n\n## Rules\n- Never deploy on Friday.\n- Always sign tags.\n" };
const timesIn = (text: string, words: string): number => text.split(words).length - 1;
const migrated = (files: Record<string, string>): Sandbox => {
  const box = new Sandbox().writeAll(files);
  box.run("migrate");
  return box;
};

for (const fixture of ["journal-in-repository", "memory-bank", "omgkit", "wingman", "kon", "claude-code-committed"])
  test(`every item of the ${fixture} briefing is briefed once after a migration`, () => {
    const box = withFixture(fixture);
    const items = (): string[] =>
      (box.run("context").match(/^- .*/gm) ?? []).map((item) => item.replace(/ \([^()]*\)(?: \[.*)?$/, ""));
    const before = items();
    box.run("migrate");
    assert.ok(before.length > 0);
    assert.deepEqual(
      items()
        .filter((item) => item !== "- Name: app")
        .sort(),
      before.sort(),
    );
  });

test("the copies of GSD's state and checkpoint are briefed without its bookkeeping and its tags", () => {
  const box = new Sandbox().writeAll({
    ".planning/STATE.md": "# State\n\n## Position\n- Phase 2\n\n## Performance Metrics\n- Plans completed: 4\n",
    ".planning/.continue-here.md": "---\nphase: 2\n---\n<next_action>\nWire the importer\n</next_action>\n",
  });
  const lines = (): string[] =>
    box
      .run("context")
      .match(/^(?!#|- Name).+/gm)
      ?.sort() ?? [];
  const before = lines();
  box.run("migrate");
  assert.match(box.run("context"), /`wiki\/.*STATE\.md`[^]*Phase 2/);
  assert.match(before.join(), /Wire the importer/);
  assert.deepEqual(lines(), before);
});

test("a later day of the other tool's journal takes the place of the copied one", () => {
  const box = migrated({ "memory/journal/2026-03-01.md": "# Day\n\n## Next\n- Feed the otters\n" });
  assert.match(box.run("context"), /wiki\/sessions\/2026-03-01[^]*Feed the otters/);
  box.write("memory/journal/2026-03-02.md", "# Day\n\n## Next\n- Clean the pool\n");
  assert.match(box.run("context"), /Clean the pool/);
  assert.doesNotMatch(box.run("context"), /otters/);
});

test("a folder with nothing in it is left as it is, and read when its tool writes there", () => {
  const box = new Sandbox().writeAll({ "memory-bank/activeContext.md": "" });
  const before = box.snapshot(".");
  assert.match(box.run("migrate"), /Found nothing to migrate/);
  assert.deepEqual(box.snapshot("."), before);
  assert.match(box.writeAll(BANK).run("context"), /walrus/);
});

test("a page that its tool changes is served in place of the copy, which the next run renews", () => {
  const box = migrated(BANK);
  box.edit("memory-bank/activeContext.md", (text) => text.replace("walrus", "narwhal"));
  const served = (): number[] => ["walrus", "narwhal"].map((word) => timesIn(box.run("context"), word));
  assert.deepEqual(served(), [0, 1]);
  assert.deepEqual(titlesFor(box, "walrus"), []);
  assert.match(box.run("lint"), /0 errors/);
  assert.match(box.run("migrate"), /copied anew: 1/);
  rmSync(box.path("memory-bank"), { recursive: true });
  assert.deepEqual(served(), [0, 1]);
  assert.equal(noteOf(box, "Active Context").path, box.path("wiki/research/activeContext.md"));
});

test("of a list, only the entries that changed give way, and a forgotten one stays away", () => {
  const box = migrated({ "memory/MEMORY.md": `${RULES["memory/MEMORY.md"]}- Never rebase.\n` });
  box.run("forget", noteOf(box, "Never rebase").id);
  box.edit("memory/MEMORY.md", (text) => text.replace("Friday", "Sunday"));
  const rules = (): string[] =>
    notesOf(box)
      .filter(({ kind, truth }) => kind === "constraint" && truth.standing === "current")
      .map(({ layout, title }) => `${layout}: ${title}`)
      .sort();
  assert.deepEqual(rules(), ["journal-tree: Never deploy on Sunday.", "project: Always sign tags."]);
  box.run("migrate");
  assert.deepEqual(rules(), ["project: Always sign tags.", "project: Never deploy on Sunday."]);
});

test("an entry whose text changes under the same title is renewed in its list", () => {
  const box = migrated({ "memory/MEMORY.md": "# Memory\n\n## Rules\n- Never deploy late.\n  - Not after four.\n" });
  box.edit("memory/MEMORY.md", (text) => text.replace("four", "six"));
  box.run("migrate");
  const { layout, body } = noteOf(box, "Never deploy");
  assert.deepEqual([layout, /six/.test(body), /four/.test(body)], ["project", true, false]);
});

test("a note that its tool removes is no longer served, but the copies outlive the whole folder", () => {
  const box = migrated(BANK);
  rmSync(box.path("memory-bank/techContext.md"));
  assert.deepEqual(titlesFor(box, "RabbitMQ"), []);
  assert.match(box.run("migrate"), /retired here: 1/);
  rmSync(box.path("memory-bank"), { recursive: true });
  assert.deepEqual([titlesFor(box, "RabbitMQ"), titlesFor(box, "walrus")], [[], ["Active Context"]]);
});

test("an original that cannot be read does not take its copy along", () => {
  const box = migrated(BANK);
  box.write("memory-bank/techContext.md", "\0");
  box.run("migrate");
  assert.deepEqual(titlesFor(box, "RabbitMQ"), ["Tech"]);
});

test("a copy that was edited is never hidden or replaced", () => {
  const box = migrated(BANK);
  box.edit("wiki/architecture/techContext.md", (text) => text.replace("RabbitMQ", "Kafka"));
  assert.deepEqual([titlesFor(box, "Kafka"), titlesFor(box, "RabbitMQ")], [["Tech"], []]);
  box.edit("memory-bank/techContext.md", (text) => text.replace("RabbitMQ", "NATS"));
  assert.match(box.run("migrate"), /techContext.md have come apart/);
  assert.deepEqual([titlesFor(box, "Kafka"), titlesFor(box, "NATS")], [["Tech"], ["Tech"]]);
});

test("Claude Code is not briefed on copies of what it loads, and what it writes later is found", () => {
  const box = new Sandbox();
  const folder = `~/.claude/projects/${claudeSlug(box.dir)}/memory`;
  box.writeAll({ [`${folder}/MEMORY.md`]: "- [Ferries](a.md) - when they go\n", [`${folder}/a.md`]: "At dawn.\n" });
  box.run("migrate");
  assert.equal(noteOf(box, "Ferries").layout, "private");
  assert.doesNotMatch(new Session(box).start().context, /Ferries/);
  box.write(`${folder}/b.md`, "# Staging\n\nThe walrus database listens on 5433.\n");
  assert.deepEqual(titlesFor(box, "walrus"), ["Staging"]);
  rmSync(box.path(folder), { recursive: true });
  assert.match(new Session(box).start().context, /Ferries/);
});

test("what git ignores is not copied into the repository", () => {
  const box = migrated({ ...BANK, ".gitignore": "memory-bank/activeContext.md\n" });
  assert.deepEqual([noteOf(box, "Active Context").scope, noteOf(box, "Tech").scope], ["local", "project"]);
  assert.equal(timesIn(box.run("context"), "walrus"), 1);
});

test("a folder that 0.1.0 migrated stays closed until it is named, and then nothing is doubled", () => {
  const box = migrated(BANK);
  rmSync(box.path("wiki/meta/migrated.json"));
  box.write("memory-bank/later.md", "# Later\n\nOtters.\n");
  assert.deepEqual([titlesFor(box, "RabbitMQ"), titlesFor(box, "otters")], [["Tech"], []]);
  assert.equal(box.json("migrate", "--from", "memory-bank").origins[0].added, 1);
  box.write("memory-bank/last.md", "# Last\n\nSeals.\n");
  assert.deepEqual([titlesFor(box, "RabbitMQ"), titlesFor(box, "seals")], [["Tech"], ["Last"]]);
});

test("an original that changed after 0.1.0 copied it is not hidden behind that copy", () => {
  const box = migrated(BANK);
  rmSync(box.path("wiki/meta/migrated.json"));
  utimesSync(box.path("wiki/architecture/techContext.md"), 1, 1);
  box.edit("memory-bank/techContext.md", (text) => text.replace("RabbitMQ", "NATS"));
  assert.match(box.run("migrate", "--from", "memory-bank"), /have come apart/);
  assert.deepEqual(titlesFor(box, "NATS"), ["Tech"]);
});

test("the summary of a document gives way once the document is read where it is", () => {
  const box = migrated({ "docs/notes/queue.md": "# Queue\n\nIt is RabbitMQ.\n" });
  box.write("~/.carryover/config.json", JSON.stringify({ folders: ["docs/notes"] }));
  assert.equal(noteOf(box, "Queue").layout, "folders");
});
