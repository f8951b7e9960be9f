import assert from "node:assert/strict";
import { test } from "node:test";
import { clockOf, dayOf, daysBetween, parseDay } from "../../src/text/dates.ts";

test("a date is read as people write it", () => {
  const spellings = [
    "2026-03-25",
    " 2026/3/25",
    "2026.03.25",
    "20260325",
    "2026-03-25T23:30:00Z",
    "2026年3月25日",
    "2026년 3월 25일",
  ];
  const worded = ["25 March 2026", "25-Mar-2026", "March 25th, 2026", "Wed, Mar. 25 2026", "25.03.2026", "3/25/2026"];
  for (const written of [...spellings, ...worded]) assert.equal(parseDay(written), "2026-03-25", written);
});

test("a date with two readings or none is not guessed", () => {
  for (const written of ["01/02/2026", "2026-02-30", "2026-13-01", "marketing 5 2026", "soon", "", "1.10"]) {
    assert.equal(parseDay(written), undefined, written);
  }
  assert.equal(parseDay("02/02/2026"), "2026-02-02");
});

test("days and clocks are local, and a change of the clocks loses no day", (context) => {
  const { TZ } = process.env;
  context.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  process.env.TZ = "America/Los_Angeles";
  const time = new Date("2026-03-09T06:05:00Z");
  assert.deepEqual([dayOf(time), clockOf(time)], ["2026-03-08", "23:05"]);
  assert.equal(daysBetween("2026-03-07", "2026-03-09"), 2);
});
