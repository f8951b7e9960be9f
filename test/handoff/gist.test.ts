import assert from "node:assert/strict";
import { test } from "node:test";
import { readAnswer } from "../../src/handoff/answer/answer.ts";

test("a long list is told by its labels, which do not end inside code", () => {
  const reason = ": the tab needs it to tell whether an evaluation can be repeated".repeat(3);
  const answer = `Two changes:\n- Added \`repositoryUrl?: string\` to the props${reason}\n- Moved \`{ status: 1 }\` up${reason}`;
  assert.equal(
    readAnswer(answer).gist,
    "Two changes: Added `repositoryUrl?: string` to the props; Moved `{ status: 1 }` up",
  );
});
