import assert from "node:assert/strict";
import { test } from "node:test";
import { simulateTeam } from "../../bench/merges/team.ts";

test("a team's branches merge without the union attribute, and every note is as its writers left it", () => {
  const { steps, faults } = simulateTeam(3, 3, 8);
  assert.deepEqual(faults, []);
  assert.equal((steps.merge ?? 0) + (steps.rebase ?? 0) + (steps.squash ?? 0), 8);
});
