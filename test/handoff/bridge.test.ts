import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { dayOf } from "../../src/text/dates.ts";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, journalOf, section, Session, worked } from "../support/session.ts";

const BRIDGE = "memory/session-bridge.md";
const TWO_STEPS = "Begun.\n\nNext steps:\n- Handle empty rows\n- Document the flags";
const withoutLine = (words: string) => (text: string) => text.replace(new RegExp(`^.*${words}.*\n`, "m"), "");

function initialised(...flags: string[]) {
  const box = new Sandbox();
  box.run("init", ...flags);
  box.commitAll();
  return box;
}

test("without init, nothing is written in the repository, and git's index is untouched", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Fix it").edit("a.ts").say("Fixed.");
  box.commitAll();
  box.write("a.ts", box.read("a.ts"));
  const before = box.snapshot();
  session.stop().end();
  assert.match(briefing(box), /Fix it/);
  assert.deepEqual(box.snapshot(), before);
});

test("after init a session leaves git's status clean, and a clone gets no file until its user runs init", () => {
  const box = initialised();
  new Session(box).prompt("Look into it").todos({ Look: "pending" }).say("Later.").stop();
  assert.match(box.read(BRIDGE), /Look into it/);
  assert.equal(box.git("status", "--porcelain"), "");
  box.git("clone", "-q", ".", "../clone");
  const clone = box.at("../clone");
  new Session(clone).prompt("Work in the clone").todos({ Look: "pending" }).say("Later.").stop();
  assert.equal(clone.git("status", "--porcelain", "--ignored"), "");
  assert.match(briefing(clone), /Work in the clone/);
});

test("a tracked bridge is left alone without `init --share`", () => {
  const box = initialised();
  box.git("add", "-f", BRIDGE);
  box.commitAll();
  const before = box.read(BRIDGE);
  worked(box, "Private work");
  assert.equal(box.read(BRIDGE), before);
  assert.match(briefing(box), /Private work/);
});

test("a Stop with nothing new changes no byte", () => {
  const box = initialised();
  const session = worked(box, "Fix it", TWO_STEPS);
  const before = [box.snapshot(), box.snapshot("~/.carryover")];
  session.stop();
  assert.deepEqual([box.snapshot(), box.snapshot("~/.carryover")], before);
});

for (const [name, make] of Object.entries({ "the repository": initialised, "the home folder": () => new Sandbox() })) {
  test(`in ${name}, a written line stays, a deleted one stays deleted, and a missing bridge comes back`, () => {
    const box = make();
    const session = worked(box, "Build the importer", TWO_STEPS);
    const bridge = bridgeOf(box);
    box.edit(bridge, (text) =>
      withoutLine("empty rows")(text).replace("## Waiting\n", "$&- Ask Ops for a key\n  by Friday\n"),
    );
    box.edit(bridge, (text) => `${text}\n## Mine\n\`\`\`\n## not a heading\n\nx\n\`\`\`\n`.replaceAll("\n", "\r\n"));
    session.prompt("Add a flag").edit("b.ts").say(TWO_STEPS).stop();
    worked(box, "Something else");
    const text = box.read(bridge);
    assert.ok(
      text.includes("- Ask Ops for a key\r\n  by Friday") &&
        text.includes("## Mine\r\n```\r\n## not a heading\r\n\r\nx\r\n```"),
      text,
    );
    assert.match(briefing(box), /Ask Ops for a key by Friday/);
    assert.doesNotMatch(text + briefing(box), /empty rows/);

    box.run("handoff", "--close", "ask ops");
    assert.doesNotMatch(box.read(bridge), /Ask Ops/);
    rmSync(bridge);
    session.stop();
    assert.match(box.read(bridge), /Document the flags/);
  });
}

test("an agent that writes the bridge anew has the last word", () => {
  const box = initialised();
  const session = worked(box, "Build the importer", TWO_STEPS);
  box.write(BRIDGE, "# Session Bridge\n\n## Waiting (next steps / blockers)\n- Only this is left\n");
  session.stop();
  assert.equal(section(box.read(BRIDGE), "Waiting"), "- Only this is left");
});

test("a checkout or a stash of a shared bridge is no deletion", () => {
  const box = initialised("--share");
  const session = worked(box, "Build the importer", TWO_STEPS);
  box.git("stash", "-q");
  session.stop();
  assert.match(box.read(BRIDGE), /Handle empty rows/);
  box.git("checkout", "--", ".");
  assert.match(briefing(box), /Handle empty rows/);
});

test("a shared bridge hands the work to another machine", () => {
  const box = initialised("--share");
  worked(box, "Build the importer", TWO_STEPS);
  box.commitAll();
  const other = new Sandbox({ git: false });
  other.git("clone", "-q", box.dir, ".");
  other.run("init", "--share");
  assert.match(briefing(other), /from the bridge\nGoal\n- "Build the importer"[^]*Handle empty rows/);
  worked(other, "Something else");
  assert.match(other.read(BRIDGE), /Something else[^]*Build the importer.*\n.*Handle empty rows/);
});

test("the bridge stays within 50 lines, and what leaves it is in the journal", () => {
  const box = initialised();
  const todos = Object.fromEntries(
    Array.from({ length: 90 }, (_, n) => [`Item ${n}.`, n < 30 ? "completed" : "pending"]),
  );
  const session = new Session(box).prompt("A big job").todos(todos).say("Begun.").stop();
  const byHand = Array.from({ length: 60 }, (_, n) => `- Did thing ${n}.`);
  box.edit(BRIDGE, (text) =>
    text.replace("## Done\n", `$&${byHand.join("\n")}\n`).replace("## Waiting\n", "$&- Keep me\n"),
  );
  session.stop();
  const bridge = box.read(BRIDGE);
  assert.ok(bridge.trimEnd().split("\n").length <= 50);
  assert.match(bridge, /A big job[^]*Did thing 59[^]*Item 30\.[^]*Keep me/);
  for (const text of [...Object.keys(todos), ...byHand]) assert.ok((bridge + journalOf(box)).includes(text), text);
});

test("a bridge in the middle of a merge is not rewritten", () => {
  const box = initialised();
  const conflicted = "<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> x\n";
  box.write(BRIDGE, conflicted);
  worked(box, "Go on working");
  assert.equal(box.read(BRIDGE), conflicted);
  assert.match(briefing(box), /Go on working/);
});

test("the active change, its phase and its tasks come from OpenSpec", () => {
  const box = new Sandbox().writeAll({
    "openspec/changes/add-i18n/tasks.md": "- [x] Extract\r\n  * [ ] Translate\r\n- [ ] Ship\r\n",
    "openspec/changes/archive/2026-01-01-old/tasks.md": "- [ ] Old",
  });
  worked(box, "Translate it");
  assert.equal(
    section(box.read(bridgeOf(box)), "Active Change"),
    "- **Change**: add-i18n\n- **Phase**: apply (1/3 tasks)\n- **Branch**: main",
  );
  assert.match(section(briefing(box), "Current change: add-i18n"), /1\/3[^]*Translate/);
});

test("text written into the journal stays, and a deleted line stays deleted", () => {
  const box = initialised();
  const session = worked(box, "Build the importer", TWO_STEPS);
  const file = `memory/journal/${dayOf(Date.now())}.md`;
  box.edit(
    file,
    (text) => `${withoutLine("empty rows")(text).replace("### Next Steps\n", "$&My own line\n")}\nLunch was good.\n`,
  );
  session.prompt("Add a flag").edit("b.ts").say("I chose a flag over a setting.").stop();
  worked(box, "Something else");
  const text = box.read(file);
  assert.match(
    text,
    /Started \d\d:\d\d, ended \d\d:\d\d[^]*Decisions Made\n\n.*a flag over a setting[^]*My own line[^]*Lunch was good[^]*Something else/,
  );
  assert.doesNotMatch(text, /empty rows/);
});

test("a session over midnight is in both days' journals, and old days move whole to the archive", () => {
  const box = initialised();
  box.write("memory/journal/2020-01-01.md", "Old day\n");
  const session = new Session(box);
  session.time = Date.now() - 86_400_000;
  session.prompt("Yesterday's job").edit("a.ts").say("Ok.");
  session.time = undefined;
  session.prompt("Today's job").edit("b.ts").say("Ok.").stop();
  assert.match(box.read(`memory/journal/${dayOf(Date.now() - 86_400_000)}.md`), /Edited: `a.ts`\n/);
  assert.match(box.read(`memory/journal/${dayOf(Date.now())}.md`), /Edited: `b.ts`\n/);
  assert.equal(box.read("memory/journal/archive/2020-01-01.md"), "Old day\n");
});
