import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";

test("an empty pipe does not erase a candidate's body", () => {
  const box = new Sandbox();
  const { id } = box.json("save", "preference", "Use tabs", "--body", "The linter wants them.", "--propose");
  const { exitCode, stderr } = box.cli(["review", id, "--accept", "--body", "-"], { input: "\n" });
  assert.equal(exitCode, 2);
  assert.match(stderr, /Nothing was piped in/);
  assert.equal(box.json("show", id).body, "The linter wants them.");
});
