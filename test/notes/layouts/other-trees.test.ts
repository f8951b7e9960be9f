import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { configure, foundIn, noteOf, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { briefing, section, worked } from "../../support/session.ts";

test("a corgispec bridge keeps a real next step among its reading order", () => {
  assert.equal(
    section(withFixture("corgispec").run("context"), "Next Session Start"),
    "- Ask the harbour master for a test number",
  );
});

test("a pitfall may be a bullet, a bare line or a heading with its aspects", () => {
  const pitfalls = notesOf(withFixture("corgispec")).filter(({ slot }) => slot === "pitfall");
  assert.deepEqual(
    pitfalls.map(({ title }) => title.slice(0, 10)),
    ["The surge ", "TW-1 | Gau", "TW-2 | Nea", "Datum diff"],
  );
  assert.equal(noteOf(withFixture("corgispec-chinese"), "称重接口").source, "批次追踪");
});

test("a clone whose bridge is ignored is still a corgispec tree", () => {
  const box = withFixture("corgispec");
  rmSync(box.path("memory/session-bridge.md"));
  assert.match(box.run("context"), /Storm alerts are half built/);
});

test("init adopts the older kind, and no note is then read twice", () => {
  const box = withFixture("corgispec");
  box.commitAll();
  box.run("init");
  assert.deepEqual(foundIn(box), []);
  assert.equal(box.run("context").match(/millimetres|storm alert by SMS/g).length, 2);
});

test("a v4 tree is still read after init, and gains no file", () => {
  const box = withFixture("corgispec-v4");
  const before = [box.snapshot("memory"), box.snapshot("wiki")];
  box.run("init");
  worked(box, "Add the pyrometer");
  assert.match(briefing(box), /never edited after it is signed[^]*pyrometer[^]*Plot the cooling curve/);
  assert.deepEqual([box.snapshot("memory"), box.snapshot("wiki")], before);
});

test("from a huge state page, what is ahead and the newest of a log are briefed", () => {
  const log = Array.from(
    { length: 300 },
    (_, day) => `- ${new Date(1.7e12 + day * 864e5).toISOString().slice(0, 10)}: entry ${day} ${"word ".repeat(30)}`,
  );
  const box = new Sandbox().writeAll({
    "memory-bank/Active-Context.md": `# Context\n\n## Changelog\n${log.join("\n")}\n\n## Up next\n${"- [x] An old step\n".repeat(80)}- [ ] Ship the beta\n`,
  });
  const text = box.run("context");
  assert.match(text, /entry 299 [^]*Ship the beta[^]*Left out: \d+ lines \(`memory-bank\/Active-Context.md`\)/);
  assert.doesNotMatch(text, /entry 0 /);
});

test("a line that introduces a list labels it, and markup that says nothing is dropped", () => {
  const page = [
    "## Now",
    "**Last updated:** 2026-01-01",
    "**Blockers:**",
    "- No key",
    "",
    "Up next",
    "-------",
    "1. Ship",
    "   ```sh",
    "   make",
    "   ```",
  ];
  const box = new Sandbox().writeAll({
    "memory-bank/progress.md": `# Progress\n${page.join("\n")}\n\n<details>\n\n## Status: 80% done\n`,
  });
  assert.match(box.run("context"), /\)\nNow: Blockers\n- No key\n\nUp next\n- Ship make\n\n- Status: 80% done\n/);
});

test("a template's prompts are not briefed", () => {
  assert.doesNotMatch(withFixture("memory-bank").run("context"), /What is being worked on|e\.g\./);
});

test("the user's folders are read: a relative one in each project, any other everywhere and unbriefed", () => {
  const box = configure(new Sandbox(), { folders: ["docs/adr", "~/vault", "~/gone"] }).writeAll({
    "docs/adr/0001-queue.md": "# 1. Use a queue\n\n## Status\n\nSuperseded by [2](0002-cron.md)\n",
    "docs/adr/0002-cron.md": "# 2. Use cron\n\n## Status\n\nAccepted\n",
    "~/vault/decisions/Sourdough.md": "Feed the starter daily.",
    "~/vault/.obsidian/hidden.md": "Feed nothing.",
  });
  assert.deepEqual([titlesFor(box, "queue"), titlesFor(box, "feed")], [["2. Use cron"], ["Sourdough"]]);
  assert.match(box.run("context"), /## Recent decisions\n- 2\. Use cron[^\n]*\n\n/);
  assert.match(foundIn(box)[0].problems.join(), /~\/gone is not a folder/);
});

test("no link leads a repository's tree out of it", () => {
  const box = new Sandbox().writeAll({
    "~/private/activeContext.md": "# Diary\n\nSecret plans",
    "~/private/MEMORY.md": "- [Secret](a.md) — plans",
    ".claude/memory/a.md": "Text",
  });
  mkdirSync(box.path(".omgkit"));
  for (const link of ["memory-bank", "memory", ".omgkit/memory"]) symlinkSync(box.path("~/private"), box.path(link));
  symlinkSync(box.path("~/private/MEMORY.md"), box.path(".claude/memory/MEMORY.md"));
  assert.deepEqual(
    notesOf(box).map(({ title, description }) => [title, description]),
    [["a", undefined]],
  );
});

test("settings written by hand do not make a v4 tree ours", () => {
  const box = withFixture("corgispec-v4");
  box.write(".carryover.json", '{ "layouts": { "kon": false } }');
  const before = [box.snapshot("memory"), box.snapshot("wiki")];
  assert.equal(box.json("save", "decision", "Fire at cone six").scope, "local");
  assert.match(briefing(box), /never edited after it is signed/);
  assert.deepEqual([box.snapshot("memory"), box.snapshot("wiki")], before);
});

test("status says why a layout is not read", () => {
  const box = withFixture("memory-bank");
  box.write(".carryover.json", JSON.stringify({ migrated: ["memory-bank"] }));
  assert.match(box.run("status"), /memory-bank +migrated, so not read/);
  configure(box, { layouts: { "memory-bank": false } });
  assert.match(box.run("status"), /memory-bank +turned off, so not read/);
});
