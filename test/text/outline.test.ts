import assert from "node:assert/strict";
import { test } from "node:test";
import { chaptersOf, sectionsOf, tasksIn } from "../../src/text/markdown.ts";
import { cellsOf, tableRow } from "../../src/text/tables.ts";

const PAGE = ["## Plan", "- [x] **One**", "### Later", "- [ ] Two", "# Appendix", "## Notes", "- [ ] Three"];

test("a chapter runs to the next heading of the levels that were asked for", () => {
  const endsOf = (...levels: number[]) => chaptersOf(sectionsOf(PAGE), ...levels).map(({ end }) => end);
  assert.deepEqual(endsOf(2), [5, 7]);
  assert.deepEqual(endsOf(1, 2), [4, 5, 7]);
});

test("a chapter's tasks include those of its subsections", () => {
  assert.deepEqual(tasksIn(PAGE, chaptersOf(sectionsOf(PAGE), 2)[0]), [
    { text: "One", done: true, line: 1 },
    { text: "Two", done: false, line: 3 },
  ]);
});

test("a bar in a wikilink or a written cell parts no cells", () => {
  assert.deepEqual(cellsOf("| [[a|b]] | | c |"), ["[[a|b]]", "", "c"]);
  assert.deepEqual(cellsOf(tableRow(["a | b", "c"])), ["a | b", "c"]);
});
