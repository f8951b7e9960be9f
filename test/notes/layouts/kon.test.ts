import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { test } from "node:test";
import { konName } from "../../../src/notes/layouts/kon.ts";
import { configure, foundIn, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";

const [PUBLIC, REPO] = ["~/.kon/public/memory", "~/.kon/projects/app/memory"];
const entry = (name, text, type = "project") =>
  `---\nname: ${name}\ndescription: ${text}\ntype: ${type}\n---\n${text}\n`;
const titles = (box) =>
  notesOf(box)
    .map(({ scope, title }) => `${scope} ${title}`)
    .sort();

test("repository skills come first, whole and by name, without their sibling files", () => {
  const box = withFixture("kon").writeAll({ "~/.kon/projects/app/skills/audit/SKILL.md": "Audit the lock file." });
  const text = box.run("load", "install a package");
  assert.match(text, /^## Repository skills\n### audit .*\nAudit the lock file\.\n### build .*\nBuild with/);
  assert.match(text, /\[repo-skill: loaded — audit, build\]/);
  assert.doesNotMatch(text, /linker/);
});

test("without skills, a load says that it found none", () => {
  assert.match(new Sandbox().run("load", "anything"), /\[repo-skill: not found\]/);
});

test("both indexes are read: the public one in every repository, the other in its own", () => {
  const box = withFixture("kon");
  assert.deepEqual(titles(box), [
    "local Package manager",
    "local Seed data",
    "user Package manager",
    "user Short answers",
  ]);
  assert.deepEqual(titles(box.at("../other").makeRepository()), ["user Package manager", "user Short answers"]);
});

test("the dummy row of a fresh index is no note, and no problem", () => {
  const box = withFixture("kon");
  assert.doesNotMatch(box.run("context"), /slug\.md|one-line description|One line for each/);
  assert.deepEqual(foundIn(box)[0].problems, []);
});

test("KON_DATA_DIR moves the root", () => {
  const box = withFixture("kon");
  renameSync(box.path("~/.kon"), box.path("~/elsewhere"));
  assert.deepEqual(titles(box), []);
  box.env.KON_DATA_DIR = "~/elsewhere";
  assert.equal(titles(box).length, 4);
});

test("older public memory is merged in, each entry once", () => {
  const box = withFixture("kon").writeAll({
    "~/.config/kon/memory/MEMORY.md": "- [Dark theme](dark.md) — x\n",
    "~/.config/kon/memory/dark.md": entry("Dark theme", "Screenshots are dark"),
    "~/.config/kon/memory/short-answers.md": entry("Short answers", "An older wording"),
  });
  assert.deepEqual(titles(box).slice(2), ["user Dark theme", "user Package manager", "user Short answers"]);
});

test("a repository is named by its folder, as kon names it", () => {
  const names = ["/x/my.app", "/x/My App (2)", "/x/.dot_files-", "/x/项目"].map(konName);
  assert.deepEqual(names, ["my-app", "My-App-2", "dot_files", "project"]);
  const box = withFixture("kon", { project: "app." });
  assert.ok(titles(box.at("src/deep")).includes("local Seed data"));
});

test("a worktree has its own memory and the main checkout's", () => {
  const box = withFixture("kon").writeAll({
    "~/.kon/projects/fix/memory/MEMORY.md": "- [Only here](here.md) — x\n",
    "~/.kon/projects/fix/memory/here.md": entry("Only here", "A worktree's note"),
  });
  box.git("worktree", "add", "-q", "../fix");
  assert.deepEqual(titles(box.at("../fix")).slice(0, 3), [
    "local Only here",
    "local Package manager",
    "local Seed data",
  ]);
});

test("memory that kon made for another folder of this name is not read, and is pointed out", () => {
  const box = withFixture("kon");
  box.write("~/.kon/projects/app/meta.json", JSON.stringify({ project_path: box.at("../work/app").dir }));
  assert.match(foundIn(box)[0].problems[0], /was made for .*work\/app/);
  assert.deepEqual(titlesFor(box, "aviary"), []);
  for (const clone of [box, box.at("../work/app").makeRepository()])
    clone.git("remote", "add", "origin", "https://example.com/acme/app.git");
  assert.deepEqual(titlesFor(box, "aviary"), ["Seed data"]);
});

test("an entry is ranked by its index line, and follows an edit of it", () => {
  const box = withFixture("kon");
  box.run("save", "reference", "Anything, so that the catalogue is kept");
  assert.deepEqual(titlesFor(box, "aviary"), ["Seed data"]);
  box.edit(`${REPO}/MEMORY.md`, (text) => text.replace("aviary", "terrarium").replace("this repository", "the kiosk"));
  assert.deepEqual(
    ["aviary", "terrarium", "kiosk"].map((word) => titlesFor(box, word)),
    [[], ["Seed data"], ["Package manager"]],
  );
});

test("the repository wins a tie", () => {
  const text = withFixture("kon").run("load", "which package manager installer");
  assert.match(text, /Use pnpm here/);
  assert.doesNotMatch(text, /Use npm/);
});

test("ten entries are loaded in all, not ten from each index", () => {
  const box = withFixture("kon");
  for (let number = 0; number < 16; number++)
    box.write(
      `${number % 2 ? PUBLIC : REPO}/n${number}.md`,
      entry(`Telescope mirror ${number}`, "Polishing the telescope mirror"),
    );
  assert.equal(box.json("load", "polish the telescope mirror").entries.length, 10);
});

test("a load lists the scope and title of each entry used", () => {
  assert.match(
    withFixture("kon").run("load", "replies without preamble"),
    /## Loaded memory entries\n.*\n- \[user\] Short answers — loaded/,
  );
});

test("an entry with missing keys or an unknown type is loaded with a schema warning", () => {
  const box = withFixture("kon").writeAll({
    [`${REPO}/odd.md`]: entry("Aviary heating", "The aviary is heated", "hunch"),
  });
  const text = box.run("load", "aviary");
  assert.match(text, /Seed data — loaded \[schema warn: missing name, description, type\]/);
  assert.match(text, /Aviary heating — loaded \[schema warn: unknown type "hunch"\]/);
});

test("a scope whose index is missing or empty is skipped, and the other is read", () => {
  const box = withFixture("kon");
  rmSync(box.path(`${REPO}/MEMORY.md`));
  assert.deepEqual(titles(box), ["user Package manager", "user Short answers"]);
  box.write(`${PUBLIC}/MEMORY.md`, "");
  assert.deepEqual(titles(box), []);
  assert.equal(foundIn(box)[0].problems.filter((problem) => /missing or empty/.test(problem)).length, 2);
});

test("with no relevant entry a load says so, asks for no folder and saves nothing", () => {
  const box = withFixture("kon");
  const before = box.snapshot("~");
  assert.match(box.run("load", "paint the bicycle shed"), /\(no relevant entries\)$/);
  assert.deepEqual(box.snapshot("~"), before);
});

test("a planner's profile heads the entries as honoured memory", () => {
  const box = configure(withFixture("kon"), {
    agents: { planner: { heading: "Honoured memory", kinds: ["project", "user"] } },
  });
  assert.match(box.run("load", "package manager", "--agent", "planner"), /## Honoured memory\n[^#]*Use pnpm/);
});

test("triggers are a reviewer's checklist, and no search words", () => {
  const box = configure(withFixture("kon"), { agents: { reviewer: { checklist: true } } });
  assert.match(box.run("load", "package manager", "--agent", "reviewer"), /- \[ \] lockfile-review/);
  assert.deepEqual(titlesFor(box, "lockfile"), []);
});
