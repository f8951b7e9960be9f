import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { branchOf, headCommitOf, trackedAmong } from "../../src/store/git.ts";
import { readConsent, readFile, updateFile, writeConsent } from "../../src/store/store.ts";
import { Sandbox } from "../support/sandbox.ts";

const noteOf = (box) => join(box.store().paths.local, "note.md");
const remember = (box, text) => updateFile(box.store(), noteOf(box), () => text);
const recalled = (box) => readFile(box.store(), noteOf(box));

function moved(box, folder) {
  fs.renameSync(box.dir, box.path(folder));
  return box.at(folder);
}

test("opening a project writes nothing, and a private note leaves the repository as it was", () => {
  const box = new Sandbox();
  const before = box.snapshot();
  box.store();
  assert.equal(box.exists("~/.carryover"), false);
  remember(box, "a");
  assert.deepEqual(box.snapshot(), before);
  assert.equal(fs.statSync(box.path("~/.carryover")).mode & 0o777, 0o700);
});

test("a note saved in a worktree outlives it", () => {
  const box = new Sandbox();
  box.git("worktree", "add", "-q", "../feature");
  remember(box.at("../feature/src"), "a");
  assert.equal(box.at("../feature/src").store().project.root, box.path("../feature"));
  box.git("worktree", "remove", "--force", "../feature");
  assert.equal(recalled(box), "a");
});

test("the worktrees of a bare repository are one project", () => {
  const box = new Sandbox();
  box.git("clone", "-q", "--bare", ".", "../shop.git");
  for (const name of ["one", "two"]) box.at("../shop.git").git("worktree", "add", "-q", `../${name}`);
  remember(box.at("../one"), "a");
  assert.deepEqual([recalled(box.at("../two")), box.at("../two").store().project.name], ["a", "shop"]);
});

for (const git of [true, false]) {
  const kind = git ? "repository" : "folder without git";
  const made = (box) => (git ? box.makeRepository() : box);

  test(`a ${kind} is one project from its subfolders and through a link`, () => {
    const box = new Sandbox({ git, project: "o'neil $x 项目" });
    remember(box, "a");
    fs.symlinkSync(box.dir, box.path("../link"));
    assert.deepEqual([recalled(box.at("src/deep")), recalled(box.at("../link"))], ["a", "a"]);
  });

  test(`a ${kind} stays apart from one with a like name`, () => {
    const box = new Sandbox({ git: false });
    const places = ["work/app", "home/app", "a-b", "a/b"].map((folder) => made(box.at(folder)));
    for (const place of places) remember(place, place.dir);
    assert.deepEqual(
      places.map(recalled),
      places.map(({ dir }) => dir),
    );
  });

  test(`a moved ${kind} keeps its memory, also seen from a subfolder`, () => {
    const box = new Sandbox({ git });
    remember(box, "a");
    const renamed = moved(box, "../renamed");
    assert.deepEqual([recalled(renamed.at("src")), recalled(renamed)], ["a", "a"]);
    remember(renamed, "b");
    assert.equal(recalled(renamed.at("src")), "b");
    assert.equal(recalled(made(box.at("."))), undefined);
  });
}

test("a repository moved to another disk keeps its memory, and a copy beside it does not share it", () => {
  const box = new Sandbox();
  remember(box, "a");
  fs.cpSync(box.dir, box.path("../copy"), { recursive: true });
  assert.equal(recalled(box.at("../copy")), undefined);
  fs.rmSync(box.dir, { recursive: true });
  assert.equal(recalled(box.at("../copy")), "a");
});

test("two clones are two projects, but a clone made again in its place is the same", () => {
  const box = new Sandbox();
  for (const name of ["one", "two"]) box.git("clone", "-q", ".", `../${name}`);
  remember(box.at("../one"), "a");
  assert.equal(recalled(box.at("../two")), undefined);
  fs.rmSync(box.path("../one"), { recursive: true });
  box.git("clone", "-q", ".", "../one");
  assert.equal(recalled(box.at("../one")), "a");
});

test("another repository in the place of a deleted one starts empty", () => {
  const box = new Sandbox();
  remember(box, "a");
  fs.rmSync(box.path(".git"), { recursive: true });
  box.git("init", "-q");
  box.commitAll("Another client");
  assert.equal(recalled(box), undefined);
});

test("a folder that is put under git keeps its memory and its consent", () => {
  const box = new Sandbox({ git: false });
  remember(box, "a");
  writeConsent(box.store(), { share: true });
  box.makeRepository();
  assert.deepEqual([recalled(box), readConsent(box.store()).share], ["a", true]);
});

test("a clone does not carry consent", () => {
  const box = new Sandbox();
  writeConsent(box.store(), { share: true });
  box.commitAll();
  box.git("clone", "-q", ".", "../clone");
  assert.equal(readConsent(box.at("../clone").store()), undefined);
});

test("a dotfiles repository does not swallow the folders below it", () => {
  const box = new Sandbox({ git: false });
  remember(box.at(box.home).makeRepository(), "a");
  assert.equal(recalled(box.at(box.path("~/notes"))), undefined);
});

test("branch, head and tracked files are read without touching git's index", () => {
  const box = new Sandbox().writeAll({ "memory/a.md": "a" });
  box.git("switch", "-qc", "feature/缓存");
  box.commitAll();
  box.git("pack-refs", "--all");
  const { checkout } = box.store().project;
  const before = box.snapshot(".git");
  assert.equal(branchOf(checkout), "feature/缓存");
  assert.equal(headCommitOf(checkout), box.git("rev-parse", "HEAD"));
  assert.deepEqual(trackedAmong(checkout, ["memory/", "memory/a.md", "memory/b.md", "a.md"], box.env), [
    "memory/",
    "memory/a.md",
  ]);
  assert.deepEqual(box.snapshot(".git"), before);
  box.git("switch", "-q", "--detach");
  assert.equal(branchOf(checkout), "detached");
});
