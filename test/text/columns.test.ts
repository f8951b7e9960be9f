import assert from "node:assert/strict";
import { test } from "node:test";
import { columns } from "../../src/text/columns.ts";

test("a column is as wide as its widest cell, and the last is not padded", () => {
  const rows = [
    ["a", "one", "x"],
    ["abc", "", "longer"],
  ];
  assert.deepEqual(columns(rows), ["a    one  x", "abc       longer"]);
});

test("a cell that overflows a fixed width moves only its own row", () => {
  const rows = [["a", "x"], [], ["abcdef", "y"]];
  assert.deepEqual(columns(rows, { widths: [3], gap: " " }), ["a   x", "", "abcdef y"]);
});

test("wide characters count twice, and combining marks not at all", () => {
  const rows = ["缓存", "e\u0301", "abc"].map((cell) => [cell, "|"]);
  assert.deepEqual(columns(rows), ["缓存  |", "e\u0301     |", "abc   |"]);
});
