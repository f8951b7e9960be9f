import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { initProject } from "../../../src/upkeep/init.ts";
import { Sandbox } from "../../support/sandbox.ts";

const HEADING = "## Session Memory Protocol";

/** The files, the links, and the one file that should get the protocol. */
const SITUATIONS = {
  "CLAUDE.md comes first": [{ "CLAUDE.md": "a", "AGENTS.md": "b", "GEMINI.md": "c" }, {}, "CLAUDE.md"],
  "AGENTS.md comes second": [{ "AGENTS.md": "b", "GEMINI.md": "c" }, {}, "AGENTS.md"],
  "there is only an empty GEMINI.md": [{ "GEMINI.md": "" }, {}, "GEMINI.md"],
  "CLAUDE.md is in .claude": [{ ".claude/CLAUDE.md": "a" }, {}, ".claude/CLAUDE.md"],
  "both are links": [
    { ".agents/a.md": "a" },
    { "CLAUDE.md": "AGENTS.md", "AGENTS.md": ".agents/a.md" },
    ".agents/a.md",
  ],
  "CLAUDE.md imports AGENTS.md": [{ "CLAUDE.md": "Read @AGENTS.md too.", "AGENTS.md": "b" }, {}, "AGENTS.md"],
  "a link was checked out as text": [{ "CLAUDE.md": "AGENTS.md", "AGENTS.md": "b" }, {}, "AGENTS.md"],
  "CLAUDE.md imports the README": [{ "CLAUDE.md": "@README.md", "README.md": "b" }, {}, "CLAUDE.md"],
  "two files import each other": [{ "CLAUDE.md": "@AGENTS.md", "AGENTS.md": "@CLAUDE.md" }, {}, "AGENTS.md"],
  "CLAUDE.md leads out": [{ "../theirs.md": "a", "AGENTS.md": "b" }, { "CLAUDE.md": "../theirs.md" }, "AGENTS.md"],
};

for (const [situation, [files, links, file]] of Object.entries(SITUATIONS)) {
  test(`the protocol is appended once, to ${file}, when ${situation}`, () => {
    const box = new Sandbox({ git: false }).writeAll(files);
    for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, box.path(link));
    assert.deepEqual(initProject(box.store()).protocol, { status: "added", file });
    assert.deepEqual(initProject(box.store()).protocol, { status: "present", file });
    for (const [name, text] of Object.entries(files)) {
      assert.ok(box.read(name).startsWith(text));
      assert.equal(box.read(name).split(HEADING).length - 1, Number(name === file), name);
    }
    for (const [link, target] of Object.entries(links)) assert.equal(fs.readlinkSync(box.path(link)), target);
  });
}

test("without an instruction file, none is made and the user is told", () => {
  const box = new Sandbox({ git: false });
  assert.match(box.run("init"), /Protocol: not added.*create CLAUDE\.md or AGENTS\.md/s);
  assert.equal(box.exists("CLAUDE.md"), false);
});

test("a file from Windows keeps its BOM and line endings", () => {
  const box = new Sandbox({ git: false }).writeAll({ "CLAUDE.md": "\ufeff# Rules\r\n" });
  initProject(box.store());
  assert.ok(box.read("CLAUDE.md").startsWith(`\ufeff# Rules\r\n\r\n${HEADING}\r\n`));
  assert.doesNotMatch(box.read("CLAUDE.md"), /[^\r]\n/);
});
