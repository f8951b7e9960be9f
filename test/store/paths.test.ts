import assert from "node:assert/strict";
import { test } from "node:test";
import { pathWithin } from "../../src/store/paths.ts";

test("a path is given from its folder in one spelling, or not at all if it leads out", () => {
  const cases = {
    "a/b.ts": "a/b.ts",
    "a//b/": "a/b",
    "./a/.env": "a/.env",
    "a/../b": "b",
    "a/../../x": undefined,
    "..x": "..x",
  };
  for (const [below, wanted] of Object.entries(cases))
    assert.equal(pathWithin("/top/app", `/top/app/${below}`), wanted);
  assert.equal(pathWithin("/top/app", "/top/apple/a"), undefined);
});
