import assert from "node:assert/strict";
import { test } from "node:test";
import { keywordsOf, overlapOf } from "../../src/text/similarity.ts";

const keywords = (text, cut = "bySign") => keywordsOf(text, (word) => word === "the", cut);

test("the forms of a word are one keyword, and ignored words are none", () => {
  assert.deepEqual(keywords("Wrote the retries, stopped caching"), keywords("write retry; stop cache"));
});

test("a script without spaces is cut into characters or pairs", () => {
  assert.deepEqual([...keywords("添加缓存 v2")], ["添", "加", "缓", "存", "v2"]);
  assert.deepEqual([...keywords("添加缓存 v2", "byPair")], ["添加", "缓存", "v2"]);
});

test("overlap says what is shared, what is missing, and the share by weight", () => {
  const other = new Set(["a", "z"]);
  assert.deepEqual(overlapOf(["a", "b"], other), { shared: ["a"], missing: ["b"], share: 0.5 });
  assert.equal(overlapOf(["a", "b"], other, (term) => (term === "a" ? 3 : 1)).share, 0.75);
  assert.equal(overlapOf([], other).share, 0);
});
