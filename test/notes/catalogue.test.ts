import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { privateFile } from "../../src/store/state-files.ts";
import { initialised, notesOf, page } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session } from "../support/session.ts";

const QUICK = { files: 0, history: false, budgetMs: Infinity };
const researchIn = (notes) => notes.flatMap(({ kind, title }) => (kind === "research" ? [title] : [])).sort();

test("after any run of writes and removals it holds what the files hold, in few segments", () => {
  const box = initialised();
  const files = new Map<string, string>();
  const steps = fc.sample(fc.tuple(fc.nat(40), fc.boolean(), fc.boolean()), { seed: 5, numRuns: 200 });
  steps.forEach(([n, writes, isQuick], step) => {
    const file = `wiki/research/${n % 3}/${n}.md`;
    if (writes || n > 20) files.set(file, `Version ${step}`);
    else files.delete(file);
    if (files.has(file)) box.write(file, `# ${files.get(file)}\n`);
    else rmSync(box.path(file), { force: true });
    const [notes, segments] = withCatalogue(
      box.store(),
      (catalogue) => [catalogue.all(), catalogue.segments.length],
      isQuick ? QUICK : undefined,
    );
    assert.deepEqual(researchIn(notes), [...files.values()].sort());
    assert.ok(segments <= 6);
  });
  assert.ok(Object.keys(box.snapshot(privateFile(box.store().project, "catalogues"))).length <= 8);
});

test("any damage to its files is mended without a word", () => {
  const box = initialised();
  for (let n = 0; n < 20; n++) box.write(`wiki/research/${n}.md`, `# Finding ${n}\n`);
  const expected = researchIn(notesOf(box));
  const folder = privateFile(box.store().project, "catalogues");
  for (const [which, where, cuts] of fc.sample(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { seed: 2, numRuns: 60 })) {
    const names = Object.keys(box.snapshot(folder));
    const bytes = readFileSync(join(folder, names[which % names.length]));
    bytes[where % bytes.length] ^= 0x55;
    box.write(join(folder, names[which % names.length]), cuts ? bytes.subarray(0, where % bytes.length) : bytes);
    assert.deepEqual(
      researchIn(withCatalogue(box.store(), (catalogue) => catalogue.find("kind research"), QUICK)),
      expected,
    );
  }
});

test("a build that runs out of time goes on in the next call", () => {
  const box = initialised();
  for (let n = 0; n < 180; n++) box.write(`wiki/research/${n}.md`, `# Finding ${n}\n`);
  const step = () =>
    withCatalogue(box.store(), (catalogue) => [catalogue.complete, catalogue.count("kind research")], {
      ...QUICK,
      budgetMs: 0,
    });
  const steps = [step(), step(), step(), step()];
  assert.deepEqual([steps[0][0], steps[3]], [false, [true, 180]]);
});

test("with 500 notes the newest and the pinned are briefed, and the rest are counted", () => {
  const box = initialised();
  for (let n = 0; n < 500; n++) {
    const date = new Date(Date.UTC(2024, 0, 1 + n)).toISOString().slice(0, 10);
    box.write(`wiki/decisions/${n}.md`, page({ date, pinned: String(n === 3) }, `Choice ${n}.`, "理由🎉".repeat(100)));
  }
  const text = briefing(box);
  assert.match(section(text, "Recent decisions"), /^- Choice 3\..*\n- Choice 499\./);
  assert.equal(text.match(/^- Choice \d+\. \(d-/gm).length, 60);
  assert.match(text, /Left out: 434 decisions \(`wiki\/decisions\/`\)/);
  assert.ok(Buffer.byteLength(text) <= 9500);
});

test("one huge file pushes out neither the constraints nor the handoff", () => {
  const box = initialised();
  const lines = (word: string) =>
    Array.from({ length: 400 }, (_, n) => `- ${word} ${n} ${"filler ".repeat(40)}`).join("\n");
  box.write("wiki/hot.md", `## News\n${lines("News")}`);
  box.write(`${box.store().paths.skills}/huge/SKILL.md`, lines("Step"));
  box.write(`${box.store().paths.skills}/build/SKILL.md`, "---\nname: build\n---\n# Build\nRun make twice.");
  box.run("save", "constraint", "Money is cents");
  new Session(box).prompt("Fix refunds").edit("a.ts").say("Ok.").stop();
  assert.match(
    briefing(box),
    /^## Repository skills\n### build .*\n#### Build\nRun make twice\.\n- huge: read `~.*SKILL\.md`[^]*Money is cents[^]*Fix refunds[^]*News \d/m,
  );
});

test("a link that leads out, a FIFO and an oversized file are skipped and reported, and hide no other note", () => {
  const box = initialised();
  symlinkSync(box.write("~/private/diary.md", page({ kind: "constraint" }, "My diary")), box.path("wiki/diary.md"));
  symlinkSync(box.path("~/private"), box.path("wiki/folder"));
  symlinkSync("..", box.path("wiki/loop"));
  execFileSync("mkfifo", [box.path("wiki/pipe.md")]);
  box.write("wiki/huge.md", "x".repeat(3 << 20));
  box.run("save", "constraint", "Money is cents");
  const listed = box.run("list");
  assert.doesNotMatch(listed + briefing(box), /My diary/);
  for (const expected of [
    /Money is cents/,
    /diary\.md leads out/,
    /pipe\.md is not a regular file/,
    /huge\.md is 3 MB/,
  ])
    assert.match(listed, expected);
});

test("the user scope reaches every repository, the local scope only its own and its worktrees", () => {
  const box = new Sandbox({ project: "work/app" });
  box.git("worktree", "add", "-q", "../tree");
  box.at("../tree").run("save", "project", "The client is Northwind");
  box.run("save", "feedback", "Answer briefly");
  box.git("worktree", "remove", "../tree");
  assert.match(briefing(box), /Answer briefly[^]*Northwind/);
  const other = briefing(box.at("../../home/app").makeRepository());
  assert.ok(other.includes("Answer briefly") && !other.includes("Northwind"));
});

test("a private entry with a missing key or an unknown type is served with a warning", () => {
  const box = new Sandbox();
  box.write("~/.carryover/user/memory/a.md", "---\nname: Tabs\ntype: whim\n---\nUse tabs.");
  assert.match(briefing(box), /- Tabs — Use tabs\. .*\[schema warn: missing description; unknown type "whim"\]/);
});
