import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { dayOf } from "../../src/text/dates.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf, section, worked } from "../support/session.ts";

const BRIDGE = "memory/session-bridge.md";
const TWO_STEPS = "Begun.\n\nNext steps:\n- Handle empty rows\n- Document the flags";
const today = () => `memory/journal/${dayOf(Date.now())}.md`;
const withHandLine = (text: string) => text.replace("## Waiting\n", "$&- Call finance\n  before noon\n");
const journalHits = (box: Sandbox, word: string) => box.json("search", word, "--kind", "journal").results.length;
const holding = (box: Sandbox, word: string) =>
  Object.entries({ ...box.snapshot("memory"), ...box.snapshot("~/.carryover") }).flatMap(([name, text]) =>
    text.includes(word) ? name : [],
  );

/** The branch `old` is from before init. */
function initialised(...flags: string[]) {
  const box = new Sandbox();
  box.git("branch", "old");
  box.run("init", ...flags);
  box.commitAll();
  return box;
}

for (const flags of [[], ["--share"]]) {
  test(`after ${["init", ...flags].join(" ")}, the journal comes back from \`git clean\` as it was edited`, () => {
    const box = initialised(...flags);
    box.write("memory/journal/2020-01-01.md", "Old day\n");
    const session = worked(box, "Fix the ocelot bug", TWO_STEPS);
    box.edit(today(), (text) => `${text.replace(/.*empty rows.*\n/, "")}\nLunch was good.\n`);
    session.stop();
    const before = box.snapshot("memory/journal");
    assert.deepEqual([Object.keys(before).length, journalHits(box, "ocelot")], [2, 1]);

    box.git("clean", "-fdx");
    assert.equal(journalHits(box, "ocelot"), 1);
    briefing(box);
    assert.deepEqual([box.snapshot("memory/journal"), journalHits(box, "ocelot")], [before, 1]);
  });
}

test("a line written into the bridge outlasts `git clean`, and one that was deleted does not come back", () => {
  const box = initialised();
  const session = worked(box, "Fix the ocelot bug");
  box.edit(BRIDGE, withHandLine);
  session.stop();
  box.git("clean", "-fdx");
  assert.match(briefing(box), /Call finance before noon/);
  assert.equal(section(box.read(BRIDGE), "Waiting"), "- Call finance\n  before noon");

  box.edit(BRIDGE, (text) => text.replace("- Call finance\n  before noon\n", ""));
  session.stop();
  box.git("clean", "-fdx");
  assert.doesNotMatch(briefing(box) + box.read(BRIDGE), /finance/);
});

test("a removed worktree's hand-written lines go to the journal", () => {
  const box = initialised();
  box.git("worktree", "add", "-q", "../side");
  const side = box.at("../side");
  const session = worked(side, "Work on the side");
  side.edit(BRIDGE, withHandLine);
  session.stop();
  box.git("worktree", "remove", "--force", "../side");
  for (let start = 0; start < 10; start++) briefing(box);
  assert.match(journalOf(box), /Call finance/);
});

test("a day that moved to the archive is not brought back beside it", () => {
  const box = initialised();
  const session = worked(box, "Fix the ocelot bug");
  box.write("memory/journal/2020-01-01.md", "Old day\n");
  session.stop();
  box.run("lint", "--fix");
  session.stop();
  box.git("clean", "-fdx");
  session.stop();
  assert.deepEqual(Object.keys(box.snapshot("memory/journal")), [`${dayOf(Date.now())}.md`, "archive/2020-01-01.md"]);
});

test("a shared day that another branch has committed is not brought into this one", () => {
  const box = initialised("--share");
  box.git("switch", "-qc", "topic");
  worked(box, "Fix the ocelot bug");
  box.commitAll();
  box.git("switch", "-q", "main");
  briefing(box);
  assert.ok(!box.exists(today()));
});

test("what was forgotten does not come back from the copy", () => {
  const box = initialised();
  box.write(`memory/journal/${dayOf(Date.now() - 86_400_000)}.md`, "# The tapir escaped\n");
  const session = worked(box, "Fix the ocelot bug");
  box.run("forget", session.id);
  box.run("forget", "The tapir escaped");
  briefing(box);
  assert.deepEqual([...holding(box, "ocelot"), ...holding(box, "tapir")], []);
});

test("on a branch from before init, git ignores the handoff even before a hook has run there", () => {
  const box = initialised();
  worked(box, "Fix the quokka");
  box.commitAll();
  box.git("switch", "-q", "old");
  assert.equal(box.git("status", "--porcelain"), "");
  assert.equal(journalHits(box, "quokka"), 1);
});

test("a project that was initialised without that rule gets it from a hook, on any branch", () => {
  const box = initialised();
  const session = worked(box, "Fix the quokka");
  box.commitAll();
  box.git("switch", "-q", "old");
  rmSync(box.path(".git/info/exclude"));
  session.stop();
  assert.equal(box.git("status", "--porcelain"), "");
});

for (const branch of ["main", "old"]) {
  test(`while ${branch} has git show every Markdown file, the handoff is out of the work tree`, () => {
    const box = initialised();
    const session = worked(box, "Fix the quokka");
    box.edit(BRIDGE, withHandLine);
    box.commitAll();
    box.git("switch", "-qc", "docs", branch);
    box.write(".gitignore", "*\n!*/\n!*.md\n!.gitignore\n");
    session.prompt("Backport the emu").say("Done.").stop();
    assert.doesNotMatch(box.git("status", "--porcelain", "-uall"), /memory/);
    assert.match(briefing(box), /Call finance/);

    box.commitAll();
    box.git("switch", "-q", "main");
    assert.ok(journalHits(box, "quokka") > 0);
    briefing(box);
    assert.match(box.read(today()), /Fix the quokka/);
    assert.equal(box.read(BRIDGE).match(/Call finance/g).length, 1);
  });
}

test("`init --share` lets git see the handoff again", () => {
  const box = initialised();
  worked(box, "Fix the quokka");
  box.run("init", "--share");
  assert.match(box.git("status", "--porcelain"), /memory\/journal\/[^]*memory\/session-bridge/);
});

test("a line that an editor's undo puts back into the bridge stays", () => {
  const box = initialised();
  const session = worked(box, "Build the importer", TWO_STEPS);
  const whole = box.read(BRIDGE);
  box.write(BRIDGE, whole.replace(/.*empty rows.*\n/, ""));
  session.stop();
  assert.doesNotMatch(briefing(box), /empty rows/);
  box.write(BRIDGE, whole);
  session.prompt("Add a flag").edit("b.ts").say("Added.").stop();
  for (const text of [box.read(BRIDGE), briefing(box)]) assert.equal(text.match(/empty rows/g)?.length, 1, text);
});

test("another worktree's bridge that still shows a deleted line does not bring it back", () => {
  const box = initialised();
  const session = worked(box, "Build the importer", TWO_STEPS);
  box.git("worktree", "add", "-q", "../side");
  const side = box.at("../side");
  briefing(side);
  assert.match(side.read(BRIDGE), /empty rows/);
  box.edit(BRIDGE, (text) => text.replace(/.*empty rows.*\n/, ""));
  session.stop();
  assert.doesNotMatch(briefing(side) + briefing(box), /empty rows/);
});
