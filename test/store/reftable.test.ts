import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { branchOf, commitOf, headCommitOf } from "../../src/store/git.ts";
import { FIXTURES, Sandbox } from "../support/sandbox.ts";
import { briefing, worked } from "../support/session.ts";

function recordedRepository(hash: string) {
  const box = new Sandbox({ git: false });
  cpSync(join(FIXTURES, "reftable", hash), box.path(".git"), { recursive: true });
  const listed = readFileSync(join(FIXTURES, "reftable", hash, "for-each-ref.txt"), "utf8").trim();
  return { box, refs: Object.fromEntries(listed.split("\n").map((line) => line.split(" "))) };
}

for (const hash of ["sha1", "sha256"]) {
  test(`every ref of a reftable repository is read as git lists it, with ${hash}`, () => {
    const { box, refs } = recordedRepository(hash);
    const { checkout } = box.store().project;
    assert.equal(Object.keys(refs).length, 63);
    for (const [name, commit] of Object.entries(refs)) assert.equal(commitOf(checkout, name), commit, name);
    for (const missing of ["refs/heads/feature/07", "refs/heads/feature", "A", "refs/zzz"])
      assert.equal(commitOf(checkout, missing), undefined, missing);
    assert.deepEqual([branchOf(checkout), headCommitOf(checkout)], ["main", refs["refs/heads/main"]]);
  });
}

test("a linked worktree has a HEAD of its own", () => {
  const { box, refs } = recordedRepository("sha1");
  box.write("../side/.git", `gitdir: ${box.path(".git/worktrees/side")}\n`);
  const { checkout } = box.at("../side").store().project;
  assert.deepEqual([branchOf(checkout), headCommitOf(checkout)], ["缓存", refs["refs/heads/缓存"]]);
});

test("a table that is cut off anywhere gives the right commit or none", () => {
  const { box, refs } = recordedRepository("sha1");
  const { checkout } = box.store().project;
  const table = box.path(`.git/reftable/${box.read(".git/reftable/tables.list").split("\n")[0]}`);
  const whole = readFileSync(table);
  for (let length = 0; length < whole.length; length += 97) {
    box.write(table, whole.subarray(0, length));
    assert.ok([undefined, refs["refs/heads/feature/60"]].includes(commitOf(checkout, "refs/heads/feature/60")));
  }
});

test("main keeps its handoff while many other branches are worked on", () => {
  const { box } = recordedRepository("sha1");
  const head = box.read(".git/HEAD");
  worked(box, "Mend the importer").end();
  for (let number = 10; number < 22; number++) {
    box.write(".git/HEAD", `ref: refs/heads/feature/${number}\n`);
    worked(box, `Try idea ${number}`).end();
  }
  box.write(".git/HEAD", head);
  assert.match(briefing(box), /branch main\n[^]*Goal\n- "Mend the importer"/);
});
