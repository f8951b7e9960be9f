import assert from "node:assert/strict";
import { mkdirSync, renameSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { claudeSlug } from "../../../src/notes/layouts/claude-code-folders.ts";
import { foundIn, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { briefing, Session } from "../../support/session.ts";

const autoOf = (box) => box.path(`~/.claude/projects/${claudeSlug(box.dir)}/memory`);
const inGemini = (box) => box.hook("session-start", { session_id: "g", source: "startup" }, { host: "gemini" }).stdout;

test("what Claude Code loads itself is not briefed there, but is in other hosts and in search", () => {
  const box = withFixture("claude-code-auto");
  box.edit(`${autoOf(box)}/MEMORY.md`, (text) => `${text}\n## Gotchas\n- The simulator needs Rosetta.\n`);
  assert.doesNotMatch(briefing(box), /Real database|merge freeze|Rosetta/);
  assert.match(inGemini(box), /merge freeze[^]*Real database[^]*Rosetta/);
  assert.equal(titlesFor(box, "simulator Rosetta").length, 1);
});

test("an entry's text, which Claude Code does not load, is still recalled there", () => {
  const prompt = "Should the integration tests mock the database store?";
  const { context } = new Session(withFixture("claude-code-auto")).told("prompt", "UserPromptSubmit", { prompt });
  assert.match(context, /mocked migration passed/);
});

test("what lies past the 200 lines that it loads is briefed", () => {
  const box = withFixture("claude-code-auto");
  box.edit(
    `${autoOf(box)}/MEMORY.md`,
    (text) => `${text}${"\n".repeat(200)}## Gotchas\n- The simulator needs Rosetta.\n`,
  );
  assert.match(briefing(box), /Rosetta/);
});

test("with auto memory turned off, nothing is loaded twice, so it is briefed", () => {
  const box = withFixture("claude-code-auto");
  assert.match(new Session(box, { CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1" }).start().context, /merge freeze/);
  box.write("~/.claude/settings.json", '\ufeff{\n// mine\n"autoMemoryEnabled": false,\n}');
  assert.match(briefing(box), /merge freeze/);
});

test("worktrees share the main checkout's folder, and CLAUDE_CONFIG_DIR moves it", () => {
  const box = withFixture("claude-code-auto");
  box.git("worktree", "add", "-q", "../side");
  renameSync(box.path("~/.claude"), box.path("~/work-claude"));
  assert.equal(notesOf(box).length, 0);
  box.env.CLAUDE_CONFIG_DIR = box.path("~/work-claude");
  assert.equal(notesOf(box.at("../side")).length, 2);
});

test("autoMemoryDirectory is followed from the user's settings, and not from those that a clone brings", () => {
  const box = withFixture("claude-code-auto");
  renameSync(autoOf(box), box.path("~/kept"));
  const settings = '{"autoMemoryDirectory": "~/kept"}';
  assert.equal(notesOf(box.writeAll({ ".claude/settings.json": settings })).length, 0);
  assert.match(foundIn(box)[0].problems[0], /leads out of the project/);
  assert.equal(notesOf(box.writeAll({ ".claude/settings.local.json": settings })).length, 2);
  box.commitAll();
  assert.equal(notesOf(box).length, 0);
  assert.equal(notesOf(box.writeAll({ "~/.claude/settings.json": settings })).length, 2);
});

test("a committed folder is briefed, unless Claude Code loads it through an import or a link", () => {
  assert.match(briefing(withFixture("claude-code-committed")), /receipt printer[^]*Tips are not revenue/);
  const importing = withFixture("claude-code-committed").writeAll({ "CLAUDE.md": "See @.claude/memory/MEMORY.md\n" });
  assert.doesNotMatch(briefing(importing), /receipt printer/);

  const linked = withFixture("claude-code-committed");
  const amount = notesOf(linked).length;
  mkdirSync(dirname(autoOf(linked)), { recursive: true });
  symlinkSync(linked.path(".claude/memory"), autoOf(linked));
  assert.equal(notesOf(linked).length, amount);
  assert.doesNotMatch(briefing(linked), /receipt printer/);
});
