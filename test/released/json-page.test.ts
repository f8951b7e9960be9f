import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/sandbox.ts";
import { ERROR, JSON_OF, SHARED } from "./json-shapes.ts";
import { isFields, type Shape } from "./shape.ts";

const sections = readFileSync(join(ROOT, "docs/json.md"), "utf8").split(/^#+ /m);

/** The code under a heading, with that of each shared shape that it names. */
function codeUnder(heading: string): string {
  const section = sections.find((text) => text.split("\n")[0].replaceAll("`", "") === heading);
  assert.ok(section, `docs/json.md has no heading "${heading}".`);
  const code = (/^```\w*\n([^]*?)^```/m.exec(section)?.[1] ?? "").replace(/\/\/.*/g, "");
  const named = Object.keys(SHARED).filter((name) => name !== heading && new RegExp(`\\b${name}\\b`).test(code));
  return [code, ...named.map(codeUnder)].join("\n");
}

/** Each field as `name:` or `name?:`, and each value of a choice in quotes. */
function wordsOf(shape: Shape): string[] {
  if (shape instanceof Set) return [...shape].map((value) => `"${value}"`);
  if (Array.isArray(shape)) return wordsOf(shape[0]);
  if (!isFields(shape)) return [];
  return Object.entries(shape).flatMap(([key, inner]) => (key === "*" ? [] : [` ${key}:`, ...wordsOf(inner)]));
}

for (const [heading, shape] of Object.entries({ Errors: ERROR, ...SHARED, ...JSON_OF })) {
  test(`docs/json.md names every released field under ${heading}`, () => {
    const code = codeUnder(heading);
    assert.deepEqual(
      wordsOf(shape).filter((word) => !code.includes(word)),
      [],
    );
  });
}
