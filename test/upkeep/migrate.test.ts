import assert from "node:assert/strict";
import { test } from "node:test";
import { configure, foundIn, noteOf, notesOf, titlesFor, withFixture } from "../support/layouts.ts";
import { Sandbox } from "../support/sandbox.ts";

const markdownIn = (box) =>
  Object.entries(box.snapshot(box.base)).filter(([name]) => /\.md$|\.carryover\.json$/.test(name));
const PROJECT = {
  "CLAUDE.md": "# Notes\n\n## Rules\n- Never commit generated clients.\n",
  ".cursorrules": "## Rules\n- Always run the linter before a push.\n",
  ".cursor/rules/css.mdc": "---\nglobs: '*.css'\n---\n- Never use floats in stylesheets.\n",
  ".clinerules": "- You must read the memory bank at the start of every task.\n",
  "docs/adr/0001-rest.md":
    "# Use REST\n\n## Status\nSuperseded by [2](0002-grpc.md)\n\n## Decision\nServices speak REST.\n",
  "docs/adr/0002-grpc.md":
    "# Use gRPC\n\nDate: 2026-02-03\n\n## Context\nLatency hurts.\n\n## Decision\nServices speak protobuf.\n",
  "docs/on call.md": `# On call\n\n![badge](b.svg)\n\nThe pager rotates weekly.\n\nSwap freely.\n\n## Escalation\n\n${"Long text. ".repeat(500)}`,
  "openspec/changes/archive/2026-01-09-add-sso/proposal.md":
    "## Why\nStaff keep losing passwords.\n\n## What Changes\n- Sign in through the company's provider\n",
  "openspec/changes/archive/2026-01-09-add-sso/design.md":
    "## Decisions\n### OIDC over SAML\nSimpler.\n\n## Risks / Trade-offs\n- The provider can be down\n",
  "openspec/changes/archive/2026-01-09-add-sso/tasks.md": "- [x] One\n- [X] Two\n- [ ] Three\n",
  "openspec/changes/open-one/proposal.md": "## Why\nNot finished.\n",
};

test("with nothing to take, it says so and makes no file", () => {
  const box = new Sandbox();
  assert.match(box.run("migrate"), /Found nothing to migrate/);
  assert.equal(box.git("status", "--porcelain"), "");
});

test("a dry run names the files that the real one writes, and writes none", () => {
  const box = withFixture("wingman").writeAll(PROJECT);
  const before = markdownIn(box);
  const planned = box.json("migrate", "--dry-run");
  assert.deepEqual(markdownIn(box), before);
  assert.deepEqual(box.json("migrate").origins, planned.origins);
});

test("originals stay as they are, and a second run adds nothing, also after init", () => {
  const box = new Sandbox().writeAll(PROJECT);
  box.run("migrate");
  for (const [file, text] of Object.entries(PROJECT)) assert.equal(box.read(file), text);
  box.run("init");
  const once = markdownIn(box);
  assert.deepEqual(
    box.json("migrate").origins.map(({ added }) => added),
    [0, 0, 0],
  );
  assert.deepEqual(markdownIn(box), once);
});

test("the rules of instruction files are taken once each, without those for some files or for the old memory", () => {
  const box = new Sandbox().writeAll(PROJECT);
  box.run("migrate");
  const rules = notesOf(box).filter(({ kind }) => kind === "constraint");
  assert.deepEqual(
    rules.map(({ title }) => title),
    ["Never commit generated clients.", "Always run the linter before a push."],
  );
  assert.equal(rules[1].source, ".cursorrules");
});

test("an archived change becomes a session page with a line in the log", () => {
  const box = new Sandbox().writeAll(PROJECT);
  box.run("migrate", "--from", "openspec");
  assert.match(
    box.read("wiki/sessions/add-sso.md"),
    /created: 2026-01-09[^]*losing passwords[^]*OIDC over SAML[^]*can be down[^]*2 of 3 tasks/,
  );
  assert.match(box.read("wiki/log.md"), /\| migrate add-sso \| \+wiki\/sessions\/add-sso.md/);
  assert.match(box.read("wiki/sessions/_index.md"), /add-sso/);
  assert.deepEqual([titlesFor(box, "unfinished finished"), titlesFor(box, "pager")], [[], []]);
});

test("a change that has its page already is left alone", () => {
  const box = withFixture("corgispec").writeAll({
    "openspec/changes/archive/2026-01-20-moon-phases/proposal.md": "## Why\nTides.\n",
  });
  assert.equal(box.json("migrate", "--from", "openspec").origins[0].known, 1);
});

test("a document gets a summary and a link, and keeps its status and successor", () => {
  const box = new Sandbox().writeAll(PROJECT);
  box.run("migrate", "--from", "docs");
  const summary = box.read("wiki/research/on-call.md");
  assert.match(
    summary,
    /## Summary\n\nThe pager rotates weekly\.[^]*Escalation[^]*\(\.\.\/\.\.\/docs\/on%20call\.md\)/,
  );
  assert.ok(summary.length < 600);
  assert.deepEqual(titlesFor(box, "REST"), ["Use gRPC"]);
  assert.equal(noteOf(box, "Use gRPC").date, "2026-02-03");
});

test("a copy names its source, keeps unknown keys, and takes its date from git", () => {
  const box = withFixture("memory-bank").writeAll({
    "memory-bank/odd.md": "---\nowner: Ada # for now\n---\n# Odd one\n\nText.\n",
  });
  box.git("add", "-A");
  box.git("commit", "-qm", "Notes", "--date", "2024-05-06T12:00");
  box.run("migrate");
  assert.match(
    box.read("wiki/research/odd.md"),
    /owner: Ada # for now[^]*updated: 2024-05-06[^]*source: memory-bank\/odd.md/,
  );
});

test("a file that is there already is never overwritten", () => {
  const box = withFixture("wingman");
  box.run("init");
  box.writeAll({
    "wiki/research/context.md": "# Mine\n\nKeep.\n",
    "wiki/domains/booking.md": "# My booking\n\nKeep.\n",
  });
  box.run("migrate");
  assert.deepEqual(
    ["research/context", "domains/booking"].map((name) => box.read(`wiki/${name}.md`).endsWith("Keep.\n")),
    [true, true],
  );
  assert.match(box.run("context"), /Refund a crossing/);
  assert.equal(noteOf(box, "An unpaid seat").domain, "booking");
});

test("a repository's copies are recorded for the team, and private ones only for their user", () => {
  const box = withFixture("claude-code-auto").writeAll({ ".claude/memory/a.md": "# Shared\n\nText.\n" });
  box.run("init");
  box.edit(".carryover.json", (text) => text.replace("{", "{\n  // ours"));
  box.run("migrate");
  assert.match(box.read(".carryover.json"), /\/\/ ours[^]*"migrated": \[\s*"\.claude\/memory"\s*\]/);
  assert.deepEqual(
    foundIn(box).map(({ read, reason, notes }) => [read, reason, notes]),
    [[true, "migrated", 0]],
  );
  assert.doesNotMatch(JSON.stringify(box.snapshot(".")), /merge freeze/);
  assert.equal(foundIn(configure(box, { layouts: { "claude-code": true } }))[0].notes, 3);
});

test("what another tool wrote since is taken by the next run, and what was forgotten is not", () => {
  const box = withFixture("kon");
  box.run("migrate");
  box.run("forget", noteOf(box, "Seed data").id);
  box.write("~/.kon/projects/app/memory/later.md", "# Written later\n\nText.\n");
  assert.deepEqual(
    box.json("migrate").origins[0].files.map(({ from }) => from),
    ["~/.kon/projects/app/memory/later.md"],
  );
});

test("a copied state page is briefed for two weeks, and searched for good", () => {
  const box = withFixture("memory-bank");
  box.run("migrate");
  box.edit("wiki/research/activeContext.md", (text) =>
    text.replace(/briefing_until: .*/, "briefing_until: 2020-01-01"),
  );
  assert.doesNotMatch(box.run("context"), /Write GPX/);
  assert.deepEqual(titlesFor(box, "GPX"), ["Active Context"]);
});

test("a secret in another tool's file does not reach the copy", () => {
  const key = `ghp_${"aB3dE5fG7h".repeat(4).slice(0, 36)}`;
  const box = new Sandbox().writeAll({ "memory-bank/techContext.md": `# Tech\n\nDeploy with ${key}\n` });
  box.run("migrate");
  assert.match(box.read("wiki/architecture/techContext.md"), /Deploy with (?!ghp_aB3dE5fG7haB3)/);
});

test("an origin that cannot be finished is still read, and the others are done", () => {
  const box = withFixture("memory-bank").writeAll(PROJECT);
  box.write("memory-bank/huge.md", "a\n".repeat(1024 * 1024 - 5));
  const { exitCode, stdout } = box.cli(["migrate"]);
  assert.equal(exitCode, 1);
  assert.match(
    stdout,
    /Memory bank: not finished\. .*huge\.md would pass the limit[^]*Documents \(docs\): 1 note added/,
  );
  assert.equal(foundIn(box)[0].read, true);
});

test("an unknown origin is wrong usage, and the known ones are named", () => {
  const { exitCode, stderr } = new Sandbox().cli(["migrate", "--from", "notion"]);
  assert.equal(exitCode, 2);
  assert.match(stderr, /wingman/);
});

test("the copies are listed and logged, so lint has nothing to say of them", () => {
  const box = new Sandbox().writeAll({
    "memory-bank/projectbrief.md": "# Brief\n\nA tea shop.\n",
    "memory-bank/history/2026-01-02.md": "# Opening day\n\nIt rained.\n",
    "docs/design.md": "# Design\n\nOne process.\n",
  });
  box.run("migrate");
  assert.doesNotMatch(box.run("lint"), /^wiki\//m);
});

test("a copy's links still lead to the attachments and the code that stay behind", () => {
  const box = new Sandbox().writeAll({
    "memory-bank/techContext.md":
      "# Tech\n\n![map](my%20map.png) [a](../src/a.ts#L2) `[b](../src/a.ts)` [c](gone.png)\n",
    "memory-bank/my map.png": "",
    "src/a.ts": "",
  });
  box.run("migrate");
  const links = "![map](../../memory-bank/my%20map.png) [a](../../src/a.ts#L2) `[b](../src/a.ts)` [c](gone.png)";
  assert.ok(box.read("wiki/architecture/techContext.md").includes(links));
});

test("a document is dated by its last commit, and only a blank form is passed over", () => {
  const box = new Sandbox().writeAll({
    "docs/email-templates.md": "# Email templates\n\nThey are in mail/.\n",
    "docs/adr/0000-template.md": "# Title\n\nSay what was decided.\n",
  });
  box.git("add", ".");
  box.git("commit", "-m", "Add documents", "--date", "2021-05-06T12:00");
  assert.equal(box.json("migrate").origins[0].added, 1);
  assert.equal(noteOf(box, "Email templates").updated, "2021-05-06");
});

test("a settings file alone fails no lint, and migrate makes the folders beside it", () => {
  const box = withFixture("memory-bank").writeAll({ ".carryover.json": '{ "layouts": { "kon": false } }' });
  assert.match(box.run("lint"), /warning missing-file: The memory folders are missing/);
  box.run("migrate");
  assert.doesNotMatch(box.run("lint"), /missing-file/);
});

test("it names a file that it could not read, and takes it once that is mended", () => {
  const box = new Sandbox().writeAll({
    "CLAUDE.md": "@.claude/memory/MEMORY.md\n",
    ".claude/memory/MEMORY.md": "- [Ferries](ferries.md)\n",
    ".claude/memory/ferries.md": "# Ferries\nThey leave early.\0",
  });
  assert.match(box.run("migrate"), /ferries\.md is not text/);
  box.write(".claude/memory/ferries.md", "# Ferries\nThey leave early.");
  box.run("migrate");
  assert.match(noteOf(box, "Ferries").path, /wiki/);
});
