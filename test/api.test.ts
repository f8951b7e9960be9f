import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, Sandbox } from "./support/sandbox.ts";

const { CarryoverError, openMemory } = createRequire(import.meta.url)(join(DIST, "index.cjs"));

const memoryOf = (box) => openMemory(box.dir, { env: box.env });

test("a failure of the disk is a CarryoverError that names its cure", () => {
  const memory = memoryOf(new Sandbox().writeAll({ "~/.carryover": "a file" }));
  assert.throws(
    () => memory.save({ kind: "user", title: "Prefers short answers" }),
    (error) => error instanceof CarryoverError && /Move that file away/.test(error.message),
  );
});

test("a search refuses a date or a limit that it cannot use", () => {
  const memory = memoryOf(new Sandbox());
  memory.save({ kind: "project", title: "Webhooks arrive twice" });
  assert.equal(memory.search("webhooks", { since: "2020-01-01", limit: 1 }).results.length, 1);
  for (const options of [{ since: "a while back" }, { until: "soon" }, { limit: -1 }])
    assert.throws(() => memory.search("webhooks", options), CarryoverError);
});
