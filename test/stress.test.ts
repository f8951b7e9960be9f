// A small, seeded part of `npm run stress`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAULTS, tryFault } from "../bench/stress/faults.ts";

for (const fault of FAULTS) {
  test(`${fault.name} breaks no promise`, async (context) => {
    const { strikes, broken, skipped } = await tryFault(fault, 1, true);
    if (skipped) return context.skip(skipped);
    assert.deepEqual(broken, []);
    assert.ok(strikes > 0);
  });
}
