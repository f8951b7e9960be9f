import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { parse } from "yaml";
import { listOf, readPage, textOf, withFields } from "../../src/text/front-matter.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";

const fieldsOf = (yaml) => readPage(`---\n${yaml}\n---\nBody\n`).fields;

const awkward = fc.constantFrom(
  ..."\"'\\#:,[]{}|>&*!%@`- \n\r\t\u2028\u0085\u3000：，a1é缓".split(""),
  "---",
  "[[a]]",
  "null",
);
const anyText = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: "binary" }), fc.string());
const anyValue = fc.oneof(anyText, fc.array(anyText, { maxLength: 4 }));

test("any value comes back as it was written, here and in a YAML library", () => {
  const roundTrip = fc.property(anyValue, anyValue, (first, value) => {
    const text = withFields(withFields("Body\n", { title: first, kind: "x" }), { title: value });
    assert.deepEqual(readPage(text).fields, { title: value, kind: "x" });
    assert.equal(readPage(text).body, "\nBody\n");
    assert.deepEqual(parse(text.split(/^---$/m)[1], { schema: "failsafe" }).title, value);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 3000 });
});

test("a very long value comes back whole", () => {
  const title = 'a "b": c\n'.repeat(5000);
  assert.equal(readPage(withFields("", { title })).fields.title, title);
});

test("dates, versions and padded numbers stay strings", () => {
  const fields = { a: "2026-05-26", b: "1.10", c: "0012345", d: "true" };
  assert.deepEqual(fieldsOf("a: 2026-05-26\nb: 1.10\nc: 0012345\nd: true"), fields);
  assert.deepEqual(parse(withFields("", fields).split("---")[1]), fields);
});

test("a line that YAML rejects or cuts is read as its author meant it", () => {
  assert.deepEqual(
    fieldsOf('a: Fix: x\nb: PR #7\nc: [WIP] cache\nd: "x" and y\ne: @me # why\nf: [[a|b]]\n标题：缓存'),
    {
      a: "Fix: x",
      b: "PR #7",
      c: "[WIP] cache",
      d: '"x" and y',
      e: "@me",
      f: ["[[a|b]]"],
      标题: "缓存",
    },
  );
});

test("lists, maps and folded text are read, under keys in any spelling", () => {
  assert.deepEqual(fieldsOf("Tags:\n- a\n# aside\n- b\nSuperseded By: >-\n  one\n  two\nmeta-data:\n  type: user"), {
    tags: ["a", "b"],
    superseded_by: "one two",
    meta_data: { type: "user" },
  });
  assert.deepEqual(listOf("src/{a,b}.ts, [[x, y]]、z"), ["src/{a,b}.ts", "[[x, y]]", "z"]);
  assert.equal(textOf(["a", "b"]), "a, b");
});

test("an edit keeps unknown keys, comments and the body, and leaves one block", () => {
  const before = "---\n# mine\nodd:   'kept'  # too\ntags:\n  - a\nstatus: x\nstatus: y\n---\nBody\n---\nk: v\n";
  assert.equal(
    withFields(before, { status: "superseded", tags: undefined, updated: "2026-01-02" }),
    "---\n# mine\nodd:   'kept'  # too\nstatus: superseded\nupdated: 2026-01-02\n---\nBody\n---\nk: v\n",
  );
});

test("front matter that is never closed is read as text and never rewritten", () => {
  const text = "---\ntitle: x\nBody\n";
  assert.deepEqual(readPage(text), { fields: {}, body: text, bodyLine: 0, broken: true });
  assert.equal(withFields(text, { a: "b" }), text);
});

test("`---js` and a rule above prose are text, and nothing runs", () => {
  for (const text of ["---js\n{ a: (globalThis.ran = true) }\n---\nBody", "---\nJust prose\n---\nBody"]) {
    assert.equal(readPage(text).body, text);
    assert.ok(withFields(text, { a: "b" }).endsWith(text));
  }
  assert.equal(globalThis.ran, undefined);
});

test("a YAML bomb stays small and costs only its own key", () => {
  const levels = Array.from({ length: 12 }, (_, at) => `  k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`);
  const fields = fieldsOf(`bomb:\n  k0: &k0 [x]\n${levels.join("\n")}\ndeep: ${"[".repeat(9000)}\ntitle: ok`);
  assert.equal(fields.title, "ok");
  assert.ok(JSON.stringify(fields).length < 20_000);
});

test("a key cannot reach a prototype", () => {
  assert.equal(fieldsOf("__proto__:\n  status: archived").status, undefined);
});

test("hostile text takes linear time", () => {
  survivesRunsOf(["[[,", "[[a]] ", "{", " ", "\n", "\n a", "\na: b", '"'], (text) => {
    listOf(text);
    fieldsOf(`a: ${text}\n b`);
  });
});

test("keys that are all indented are read apart, and an edit keeps their margin", () => {
  const text = "---\n  title: Old\n  tags:\n    - a\n---\nText";
  assert.deepEqual(readPage(text).fields, { title: "Old", tags: ["a"] });
  assert.equal(withFields(text, { status: "draft" }), text.replace("a\n---", "a\n  status: draft\n---"));
});
