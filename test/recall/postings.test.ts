import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { buildPostings, factsIn, postingsIn } from "../../src/recall/postings.ts";
import { tableIn } from "../../src/store/key-table.ts";
import { termsIn } from "../../src/text/words.ts";
import { soupOf } from "../support/mutated.ts";
import { notesOf } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

test("the index lists, for each word, exactly the notes that have it", () => {
  const [blank] = notesOf(new Sandbox().writeAll({ "~/.carryover/user/memory/note.md": "Text" }));
  const words = [
    "constructor",
    "__proto__",
    "facts",
    "parseHTTPHeader",
    "snake_case",
    "Straße",
    "缓存问题",
    "again ".repeat(50),
  ];
  const property = fc.property(fc.array(soupOf(...words), { maxLength: 12 }), (bodies) => {
    const notes = bodies.map((body) => ({ ...blank, title: "", description: "", kind: "note", form: "entry", body }));
    const table = tableIn(buildPostings(notes));
    const terms = bodies.map(termsIn);
    assert.equal(factsIn(table).roles.length, bodies.length);
    for (const term of terms.flatMap((own) => [...own])) {
      const { notes: found, ends, positions } = postingsIn(table, term);
      assert.deepEqual(
        [...found],
        terms.flatMap((own, index) => (own.has(term) ? [index] : [])),
      );
      assert.equal(ends.at(-1), positions.length);
    }
    assert.equal(postingsIn(table, "absent"), undefined);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});
