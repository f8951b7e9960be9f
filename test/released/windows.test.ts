// The hook commands that stand in the settings of Windows users.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hookCommand } from "../../src/install/hook-command.ts";

test("on Windows, the commands keep their text, to which hosts tie their trust", () => {
  const commandOf = (hook) => hookCommand("win32", "C:\\Users\\Zoë Lee\\.carryover", { name: "codex" }, hook);
  const launcher = 'node "C:/Users/Zoë Lee/.carryover/bin/carryover-hook.cjs"';
  assert.equal(commandOf("session-start"), `${launcher} codex session-start`);
  assert.equal(commandOf("stop"), `${launcher} codex stop ; exit 0`);
});
