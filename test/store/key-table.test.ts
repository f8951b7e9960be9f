import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { buildTable, DamagedError, tableIn } from "../../src/store/key-table.ts";
import { soupOf } from "../support/mutated.ts";

const RUNS = { seed: 8, numRuns: 500 };
const keys = fc.oneof(soupOf('["a",', '",1,2,3]', "\ud800", "\0"), fc.string({ unit: "binary" }));
const tables = fc.array(fc.tuple(keys, fc.uint8Array()), { minLength: 1, maxLength: 30 }).map((all) => new Map(all));

test("a table gives each key its value, and any other key nothing", () => {
  const property = fc.property(tables, keys, (entries, other) => {
    const table = tableIn(buildTable(entries));
    for (const [key, value] of entries) assert.deepEqual(table.get(key), Buffer.from(value));
    assert.equal(table.get(other) !== undefined, entries.has(other));
  });
  fc.assert(property, RUNS);
});

test("a table with a changed byte, or cut short, gives the right value or says that it is damaged", () => {
  const property = fc.property(tables, fc.nat(), fc.integer({ min: 0, max: 255 }), (entries, position, flip) => {
    const whole = buildTable(entries);
    const at = position % whole.length;
    whole[at] ^= flip;
    try {
      const table = tableIn(flip === 0 ? whole.subarray(0, at) : whole);
      for (const [key, value] of entries) assert.deepEqual(table.get(key), Buffer.from(value));
    } catch (error) {
      if (!(error instanceof DamagedError)) throw error;
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});
