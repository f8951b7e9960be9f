import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { appendItem, removeItem } from "../../src/install/json-edits.ts";
import { parseSettings } from "../../src/store/jsonc.ts";

const APPENDS = {
  "a list on one line stays on one line": ['{"a":["x","y"]}', '{"a":["x","y", "new"]}'],
  "tabs and CRLF are kept": ['{\r\n\t"b": 1\r\n}', '{\r\n\t"b": 1,\r\n\t"a": [\r\n\t\t"new"\r\n\t]\r\n}'],
  "a comment stays with its item": ['{"a": [\n  "x" // why\n]}', '{"a": [\n  "x", // why\n  "new"\n]}'],
  "a trailing comma is carried on": ['{"a": [\n  "x",\n]}', '{"a": [\n  "x",\n  "new",\n]}'],
  "of two equal keys the last is edited": ['{"a":[1],"a":[2]}', '{"a":[1],"a":[2, "new"]}'],
};

for (const [behaviour, [before, after]] of Object.entries(APPENDS)) {
  test(`${behaviour}, and removal undoes the edit`, () => {
    assert.equal(appendItem(before, ["a"], "new"), after);
    assert.equal(removeItem(after, ["a", parseSettings(after, "").a.length - 1]), before);
  });
}

test("an empty file, a lone comment and a null become a list", () => {
  for (const text of ["", "\n", "// mine", '{"a":null}', '{"a":{"b":null}}', '{"a":{ // c\n}}']) {
    assert.deepEqual(parseSettings(appendItem(text, ["a", "b"], 1), ""), { a: { b: [1] } });
  }
});

test("whatever the layout, an edit changes one item and keeps every comment", () => {
  const gap = fc.constantFrom("", " ", "\n", "\r\n  ", "\t", " /* c, ] */ ", " // c, }\n");
  const item = fc.tuple(gap, fc.constantFrom('"x"', "1", '{"k":[]}'), gap).map((parts) => parts.join(""));
  const comments = (text) => text.match(/c, /g)?.length;
  const property = fc.property(
    fc.array(item, { minLength: 1 }),
    gap,
    fc.boolean(),
    fc.nat(),
    (items, end, comma, pick) => {
      const text = `{"z":0,"a":[${items.join(",")}${comma ? "," : ""}${end}]${end}}`;
      const { a } = parseSettings(text, "");
      const longer = appendItem(text, ["a"], { n: [1] });
      assert.deepEqual(parseSettings(longer, ""), { z: 0, a: [...a, { n: [1] }] });
      const index = pick % (a.length + 1);
      const shorter = removeItem(longer, ["a", index]);
      assert.deepEqual(parseSettings(shorter, ""), { z: 0, a: [...a, { n: [1] }].toSpliced(index, 1) });
      assert.equal(comments(shorter), comments(text));
      if (!comma && !comments(text)) JSON.parse(shorter);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
