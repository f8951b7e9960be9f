import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, Session } from "../support/session.ts";

function work(box: Sandbox, animal: string): void {
  const answer = `Ok. Next steps:\n- profile the ${animal}`;
  new Session(box).prompt(`Fix the ${animal}`).edit(`${animal}.js`).say(answer).stop();
  box.commitAll();
}

for (const kind of ["--rebase", "--no-rebase"]) {
  for (const hasUnion of [true, false]) {
    test(`a pull with ${kind}, ${hasUnion ? "with" : "without"} union, keeps both machines' waiting items on both`, () => {
      const [desk, laptop] = [new Sandbox(), new Sandbox({ git: false })];
      desk.run("init", "--share");
      desk.commitAll();
      laptop.git("clone", "-q", desk.dir, ".");
      laptop.run("init", "--share");
      work(desk, "aardvark");
      work(laptop, "bison");
      if (hasUnion) laptop.git("pull", "-q", "--no-edit", kind);
      else {
        laptop.write(".git/info/attributes", "* merge=text\n");
        assert.throws(() => laptop.git("pull", "-q", "--no-edit", kind));
        for (const file of laptop.git("diff", "--name-only", "--diff-filter=U").split("\n"))
          laptop.edit(file, (text) => text.replace(/^[<=>]{7}.*\n/gm, ""));
        laptop.git("add", "-A");
        laptop.git("-c", "core.editor=true", kind === "--rebase" ? "rebase" : "merge", "--continue");
      }
      const timesTold = (box: Sandbox): number[] =>
        ["aardvark", "bison"].map((animal) => briefing(box).split(`profile the ${animal}`).length - 1);
      assert.deepEqual(timesTold(laptop), [1, 1]);
      work(laptop, "camel");
      desk.commitAll();
      desk.git("pull", "-q", "--no-rebase", "--no-edit", laptop.dir, "main");
      assert.deepEqual(timesTold(desk), [1, 1]);
      work(desk, "dingo");
      for (const animal of ["aardvark", "bison", "camel"])
        assert.match(desk.read("memory/session-bridge.md"), new RegExp(`profile the ${animal}`));
    });
  }
}
