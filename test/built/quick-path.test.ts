import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { join, resolve } from "../../scripts/quick-path.ts";

test("the hooks join and resolve paths as Node does", () => {
  const part = fc.array(fc.constantFrom("/", "/", "a", "b.md", ".", "..", ".git", " ", "\n"), { maxLength: 4 });
  const parts = fc.array(
    part.map((pieces) => pieces.join("")),
    { maxLength: 4 },
  );
  const agrees = (some) =>
    assert.deepEqual([join(...some), resolve(...some)], [path.join(...some), path.resolve(...some)]);
  fc.assert(
    fc.property(fc.constantFrom([], ["/top"]), parts, (top, rest) => agrees([...top, ...rest])),
    { seed: 1, numRuns: 5000 },
  );
});
