// What keeps src/ in shape, beyond the layers that ESLint checks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import glob from "fast-glob";
import { cyclesIn, modulesOf, unusedExportsIn } from "./support/modules.ts";
import { ROOT } from "./support/sandbox.ts";

const files = glob.sync(["{src,hooks,scripts,test,bench}/**/*.{ts,tsx}", "index.ts"], {
  cwd: ROOT,
  ignore: ["**/node_modules/**", "test/fixtures/**"],
});
const modules = modulesOf(Object.fromEntries(files.map((file) => [file, readFileSync(join(ROOT, file), "utf8")])));
const inSource = (found: string[]) => found.filter((one) => one.startsWith("src/"));

/** OpenCode loads this file, and calls what it exports. */
const PLUGIN = "src/hosts/opencode/plugin.ts";

test("no file of src/ imports itself by way of others", () => {
  assert.deepEqual(inSource(cyclesIn(modules)), []);
});

test("every export of src/ is used", () => {
  const unused = inSource(unusedExportsIn(modules)).filter((one) => !one.startsWith(PLUGIN));
  assert.deepEqual(unused, []);
});

test("a cycle is found, also through a type or a re-export", () => {
  const looped = modulesOf({
    "a.ts": 'import { b } from "./deep/b.ts";',
    "deep/b.ts": 'export * from "./c.ts";',
    "deep/c.ts": 'import type { A } from "../a.ts";',
    "d.ts": 'import "./a.ts"; import "./deep/c.ts";',
  });
  assert.deepEqual(cyclesIn(looped), ["a.ts -> deep/b.ts -> deep/c.ts -> a.ts"]);
});

test("an export is unused unless it is imported, or is a type that its own file names", () => {
  const partlyUsed = modulesOf({
    "a.ts": `export const used = 1, passedOn = 2, inside = 3;
      export interface Named {}
      export interface Dead {}
      export function starred(one: Named) { return inside; }`,
    "all.ts": 'export { used as renamed, passedOn } from "./a.ts"; export * from "./a.ts";',
    "late.ts": "export const late = 1;",
    "main.ts": 'import { renamed, starred } from "./all.ts"; await import("./late.ts");',
  });
  assert.deepEqual(unusedExportsIn(partlyUsed), ["a.ts: passedOn", "a.ts: inside", "a.ts: Dead", "all.ts: passedOn"]);
});
