import assert from "node:assert/strict";
import { test } from "node:test";
import { sentencesOf, splitSentences } from "../../src/text/sentences.ts";

const CASES = {
  "a full stop, a question and a cry each end a sentence": ["It works.", "Does it?", "Yes!", "Good"],
  "so do the marks of a script without spaces": ["已修复。", "还有问题吗？", "没有"],
  "a number can end one": ["We need Node 20.", "Nothing older works."],
  "a closing quote stays with its sentence": ["He wrote “ship it.”", "We did."],
  "an abbreviation ends none": ["Use a queue, e.g. Redis, vs. Postgres."],
  "the number of an item ends none": ["1. Add the column: 2. Backfill it"],
  "code, brackets and quotes hold none": ['Write `a ?? B` (see No. Five) or "Stop. Now" there.'],
  "an inch mark opens no quote": ['It is for 5" disks.', 'Use the "slow" mode.'],
  "a lower-case word goes on with it": ["It took 5 min. or so."],
};

for (const [name, sentences] of Object.entries(CASES)) {
  test(name, () => assert.deepEqual(sentencesOf(sentences.join(" ")), sentences));
}

test("the sentences of a quoted passage can be had too", () => {
  const sentences = ['Agent said: "It is in.', 'Tests pass."', "Run `a ?? B` next."];
  assert.deepEqual(splitSentences(sentences.join(" "), { inQuotes: true }), sentences);
});
