import assert from "node:assert/strict";
import { test } from "node:test";
import { isOnDefaultBranch } from "../../src/store/default-branch.ts";
import { Sandbox } from "../support/sandbox.ts";

function project(): Sandbox {
  const box = new Sandbox();
  box.run("init");
  box.commitAll();
  return box;
}

/** Commits what is there, does the work on a new branch from main, and returns to main. */
function onBranch<T>(box: Sandbox, name: string, work: () => T): T {
  box.commitAll();
  box.git("checkout", "-qb", name, "main");
  const result = work();
  box.commitAll();
  box.git("checkout", "-q", "main");
  return result;
}

function mergeAsHosted(box: Sandbox, ...names: string[]): void {
  box.commitAll();
  box.write(".git/info/attributes", "* merge=text\n");
  for (const name of names) box.git("merge", "-q", "--no-edit", name);
}

const save = (box: Sandbox, ...args: string[]): string => box.json("save", ...args).id;
const diffOf = (box: Sandbox, name: string): string[] => box.git("diff", "--name-status", `main...${name}`).split("\n");
const tree = (box: Sandbox): string => JSON.stringify([box.snapshot("memory"), box.snapshot("wiki")]);
const rulesOf = (box: Sandbox): string[] =>
  JSON.parse(box.cli(["lint", "--json"]).stdout)
    .findings.filter(({ severity }) => severity !== "info")
    .map(({ rule }) => rule);

test("the default branch is found however the repository names it", () => {
  const box = new Sandbox();
  const isDefault = (at = box): boolean => isOnDefaultBranch(at.store().project.checkout);
  for (const name of ["master", "trunk", "stable"]) {
    box.git("branch", "-m", name);
    assert.ok(isDefault(), name);
  }
  box.git("clone", "-q", ".", "../clone");
  const clone = box.at("../clone");
  assert.ok(isDefault(clone));
  clone.git("checkout", "-qb", "main");
  assert.ok(!isDefault(clone), "origin/HEAD outranks a usual name");
  clone.git("worktree", "add", "-q", "../linked", "stable");
  assert.ok(isDefault(box.at("../linked")));
  box.git("checkout", "-q", "--detach");
  assert.ok(!isDefault());
});

test("on a branch, each way to write a note adds one file, and lint finds nothing to do", () => {
  const box = project();
  const old = save(box, "constraint", "Money is floats");
  const page = save(box, "decision", "Use MySQL");
  const writes = {
    ...Object.fromEntries(
      ["constraint", "convention", "pitfall", "contract", "rule", "decision", "runbook"].map((kind) => [
        kind,
        () => save(box, kind, `A ${kind} about refunds`),
      ]),
    ),
    supersede: () => save(box, "constraint", "Money is cents", "--supersedes", old),
    replace: () => save(box, "decision", "Use Postgres", "--supersedes", page),
    accept: () => box.run("review", save(box, "pitfall", "Clocks drift", "--propose"), "--accept"),
    move: () => box.run("move", save(box, "preference", "Short commits", "--scope", "local"), "--scope", "project"),
    edit: () => box.run("edit", old, "--body", "Ask finance."),
    retire: () => box.run("edit", old, "--retire"),
    archive: () => (box.run("change", "start", "refunds"), box.run("change", "archive", "--outcome", "They work")),
  };
  for (const [name, write] of Object.entries(writes)) {
    onBranch(box, name, () => {
      write();
      assert.deepEqual(rulesOf(box), [], name);
      box.run("lint", "--fix");
    });
    assert.match(diffOf(box, name).join(), /^A\t[^,]+$/, name);
  }
  mergeAsHosted(box, ...Object.keys(writes));
  box.run("lint", "--fix");
  assert.deepEqual(Object.keys(box.snapshot("memory/unfiled")), [".gitkeep"]);
  assert.match(box.read("memory/MEMORY.md"), /## No Longer Binding[^]*Money is floats/);
  assert.match(box.read("wiki/decisions/_index.md"), /Use MySQL.* — superseded/);
  assert.match(box.read("wiki/hot.md"), /refunds\]\]\*\* .* — They work/);
  assert.deepEqual(rulesOf(box), []);
});

test("unfiled notes are briefed as they will be once they are folded", () => {
  const box = project();
  const first = save(box, "constraint", "Retry at most 10 times");
  save(box, "constraint", "Never log tokens");
  onBranch(box, "work", () => {
    save(box, "constraint", "Money is cents", "--body", "Floats round.");
    save(box, "gotcha", "Webhooks arrive twice");
    save(box, "rule", "Refunds need a reason", "--domain", "billing");
    box.run("edit", first, "--title", "Retry at most 3 times");
  });
  mergeAsHosted(box, "work");
  const before = box.run("context");
  assert.match(before, /at most 3 times.*\n.*Never log tokens.*\n.*Money is cents/);
  box.run("lint", "--fix");
  assert.equal(box.run("context"), before);
});

test("a project from before keeps writing its lists until init is run again", () => {
  const box = project();
  box.edit(".gitattributes", (text) => text.replace(/.*unfiled.*\n/, ""));
  box.git("checkout", "-qb", "work");
  assert.match(box.json("save", "constraint", "Money is cents").path, /MEMORY\.md$/);
  box.run("init");
  assert.match(box.json("save", "constraint", "Dates are UTC").path, /unfiled/);
});

test("neighbouring entries are edited, retired and forgotten on three branches, with folds between the merges", () => {
  const box = project();
  const [one, two, three] = ["Tabs win", "Pin every version", "Ask Zebulon first"].map((title) =>
    save(box, "constraint", title),
  );
  onBranch(box, "a", () => box.run("edit", one, "--title", "Spaces win"));
  onBranch(box, "b", () => box.run("edit", two, "--retire"));
  onBranch(box, "c", () => {
    assert.match(box.run("forget", three), /its line stays in memory\/MEMORY\.md/);
    assert.doesNotMatch(box.run("context") + box.run("search", "Zebulon first"), /Ask Zebulon/);
  });
  for (const name of ["b", "a", "c"]) {
    mergeAsHosted(box, name);
    save(box, "constraint", `Merged ${name}`);
  }
  assert.match(box.read("memory/MEMORY.md"), /Spaces win[^]*No Longer Binding[^]*Pin every version/);
  assert.doesNotMatch(tree(box), /Zebulon|Tabs win/);
});

test("an edit that returns to the first text holds, and `lint --fold` serves a protected default branch", () => {
  const box = project();
  const id = save(box, "pitfall", "Clocks drift");
  box.commitAll();
  box.git("checkout", "-qb", "work");
  for (const title of ["Clocks jump", "Clocks drift"]) {
    box.run("edit", id, "--title", title);
    box.commitAll();
    assert.deepEqual([box.json("show", id).title, box.json("show", id).marks], [title, []]);
  }
  box.run("lint", "--fold");
  assert.deepEqual(Object.keys(box.snapshot("memory/unfiled")), [".gitkeep"]);
});

test("a note stays superseded when its unfolded successor is forgotten", () => {
  const box = project();
  const old = save(box, "constraint", "Money is floats");
  box.commitAll();
  box.git("checkout", "-qb", "work");
  box.run("forget", save(box, "constraint", "Money is cents", "--supersedes", old));
  assert.equal(box.json("show", old).status, "superseded");
});

for (const kind of ["constraint", "contract", "rule"]) {
  test(`two texts of one ${kind} that a union merge leaves are shown until one is kept`, () => {
    const box = project();
    const id = save(box, kind, "Retry at most 10 times", "--body", "The gateway bans us.");
    const file = box.json("show", id).path;
    for (const most of ["3", "5"])
      onBranch(box, most, () => box.edit(file, (text) => text.replaceAll("10 t", `${most} t`)));
    for (const most of ["3", "5"]) box.git("merge", "-q", "--no-edit", most);
    const found = box.run("search", "retry");
    for (const text of [found, box.run("show", id)]) assert.match(text, /conflict: a merge left two texts/);
    assert.ok(found.includes("most 3") && found.includes("most 5"));
    assert.equal(box.cli(["lint", "--fix"]).exitCode, 1);
    assert.match(box.cli(["edit", id, "--tag", "http"]).stderr, /--keep NUMBER/);
    box.run("edit", id, "--keep", "2");
    const { title, marks } = box.json("show", id);
    assert.deepEqual([title, marks], ["Retry at most 5 times", []]);
    assert.match(box.read(file), /The gateway bans us/);
    assert.doesNotMatch(box.read(file), /most 3/);
    box.run("lint");
  });
}

for (const how of ["saved", "written by hand"]) {
  test(`a forgotten entry that was ${how} stays so for a teammate when a union merge revives it`, () => {
    const box = project();
    if (how === "saved") save(box, "constraint", "Ask Zebulon first");
    else box.edit("memory/MEMORY.md", (text) => text.replace("- (none yet)", "- Ask Zebulon first"));
    const { id } = box.json("show", "Ask Zebulon first");
    onBranch(box, "hand", () => box.edit("memory/MEMORY.md", (text) => text.replace(/.*Zebulon.*/, "$&\n- Use tabs")));
    box.run("forget", id);
    box.commitAll();
    assert.equal(tree(box).includes(id), how === "saved", "an id that follows from the words is not kept");
    box.git("merge", "-q", "--no-edit", "hand");
    const mate = new Sandbox({ git: false });
    mate.git("clone", "-q", box.dir, ".");
    assert.match(mate.read("memory/MEMORY.md"), /Zebulon/);
    assert.doesNotMatch(mate.run("context") + mate.run("list"), /Zebulon/);
    assert.deepEqual(rulesOf(mate), ["forgotten-note"]);
    mate.run("lint", "--fix");
    assert.doesNotMatch(tree(mate), /Zebulon/);
    assert.match(mate.run("context"), /Use tabs/);
  });
}

test("importing a backup lifts the tombstone of a note that it brings back", () => {
  const box = project();
  const id = save(box, "constraint", "Ask Zebulon first");
  box.commitAll();
  box.run("export", "../backup.zip");
  box.run("forget", id);
  box.run("import", "../backup.zip");
  assert.equal(box.json("show", id).title, "Ask Zebulon first");
});

test("two people who both fold and write on the default branch pull to one copy of each note", () => {
  const box = project();
  onBranch(box, "work", () => [save(box, "constraint", "Money is cents"), save(box, "contract", "Ids are opaque")]);
  box.git("merge", "-q", "work");
  const mate = new Sandbox({ git: false });
  mate.git("clone", "-q", box.dir, ".");
  for (const [index, one] of [box, mate].entries()) {
    save(one, "constraint", `Rule number ${index}`);
    one.commitAll();
  }
  mate.git("pull", "-q", "--rebase");
  const titles = mate.json("list").notes.map(({ title }) => title);
  assert.deepEqual(titles.sort(), ["Ids are opaque", "Money is cents", "Rule number 0", "Rule number 1"]);
  mate.run("lint", "--fix");
  assert.equal(mate.read("memory/MEMORY.md").match(/Money is cents/g).length, 1);
});
