import assert from "node:assert/strict";
import { test } from "node:test";
import { progressOn } from "../../src/commands/progress.ts";
import { searchMemory } from "../../src/memory/memory.ts";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { SEGMENT_NOTES } from "../../src/notes/catalogue/segment-store.ts";
import { Sandbox } from "../support/sandbox.ts";

const NOTES = SEGMENT_NOTES + 10;

function largeMemory() {
  const box = new Sandbox({ git: false });
  for (let note = 0; note < NOTES; note++) box.write(`~/.carryover/user/memory/${note}.md`, `# Ledger rule ${note}\n`);
  return box;
}

test("a first search of a large memory tells how far it is, and the next has nothing to tell", () => {
  const told: string[] = [];
  const store = { ...largeMemory().store(), progress: (done, total, what) => told.push(`${done}/${total} ${what}`) };
  searchMemory(store, "ledger");
  const read = [0, SEGMENT_NOTES, NOTES].map((done) => `${done}/${NOTES} files read`);
  assert.deepEqual(told.splice(0), [...read, ...[10, NOTES].map((done) => `${done}/${NOTES} notes indexed`)]);
  searchMemory(store, "ledger");
  assert.deepEqual(told, []);
});

test("a build that is cut short keeps its full segments, and a hook's glance finds the rest", () => {
  const store = largeMemory().store();
  const stop = (done: number) => assert.equal(done, 0, "stopped");
  assert.throws(() => searchMemory({ ...store, progress: stop }, "ledger"), /stopped/);
  const glance = { files: 0, history: false, budgetMs: Infinity };
  const startsAgain = () => assert.fail("It starts again.");
  assert.equal(
    withCatalogue({ ...store, progress: startsAgain }, (catalogue) => catalogue.all().length, glance),
    NOTES,
  );
});

test("without a terminal, only long work is told of, and in few lines", () => {
  const lines: string[] = [];
  const progress = progressOn({ stderr: { write: (line) => lines.push(line) } });
  for (const total of [2000, 50_000])
    for (let done = 0; done <= total; done += 1000) progress(done, total, "files read");
  assert.deepEqual(
    lines,
    [0, 1, 2, 3, 4].map((fifth) => `carryover: ${fifth * 10_000} of 50000 files read\n`),
  );
});
