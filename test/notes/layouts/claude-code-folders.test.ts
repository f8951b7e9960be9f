import assert from "node:assert/strict";
import { test } from "node:test";
import { claudeSlug } from "../../../src/notes/layouts/claude-code-folders.ts";
import { unusualCheckouts } from "../../support/git-shapes.ts";
import { foundIn, titlesFor } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const placeOf = (folder: string) => `~/.claude/projects/${claudeSlug(folder)}`;

function remember(box: Sandbox, folder: string, name: string) {
  box.write(`${placeOf(folder)}/memory/rates.md`, `---\nname: ${name}\ntype: project\n---\nNinety an hour.\n`);
}

function talk(box: Sandbox, minutesFromNow: number) {
  const session = new Session(box);
  session.transcript = box.path(`${placeOf(box.dir)}/${session.sessionId}.jsonl`);
  session.time = Date.now() + minutesFromNow * 60_000;
  session.prompt("Draft the quote");
}

test("auto memory is found for a submodule, a worktree hub and a separate git folder", () => {
  unusualCheckouts(new Sandbox()).forEach(([checkout, namedAfter], index) => {
    remember(checkout, namedAfter, `Rates ${index}`);
    assert.deepEqual(titlesFor(checkout, "ninety"), [`Rates ${index}`], checkout.dir);
  });
});

for (const names of [
  ["客户甲", "客户乙"],
  ["a-b", "a/b"],
]) {
  test(`the memory of ${names[0]} is not served in ${names[1]}, which has the same slug`, () => {
    const box = new Sandbox({ git: false });
    const [one, two] = names.map((name) => box.at(name));
    talk(one, -5);
    remember(box, one.dir, "Rates");
    talk(two, 5);
    assert.deepEqual([titlesFor(one, "ninety"), titlesFor(two, "ninety")], [["Rates"], []]);
    assert.ok(foundIn(two)[0].problems[0].includes(one.dir));

    // Now either may have written it.
    talk(two, -1);
    assert.deepEqual(titlesFor(one, "ninety"), []);
  });
}
