import assert from "node:assert/strict";
import { test } from "node:test";
import { SETTINGS } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

test("settings without the hook for commands get a warning, and an install adds it after the others", () => {
  const box = new Sandbox();
  box.run("install");
  const current = JSON.parse(box.read(SETTINGS));
  const earlier = structuredClone(current);
  assert.equal(earlier.hooks.PreToolUse.pop().matcher, "Bash|PowerShell");
  box.write(SETTINGS, JSON.stringify(earlier));

  const { stdout, exitCode } = box.cli(["doctor"]);
  assert.match(stdout, /warn +Claude Code .* no hook for notes on commands yet\. Run `carryover install/);
  assert.equal(exitCode, 0);
  box.run("install");
  assert.deepEqual(JSON.parse(box.read(SETTINGS)), current);
});
