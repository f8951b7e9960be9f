import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { execaSync } from "execa";
import { join } from "node:path";
import { DIST, Sandbox } from "../support/sandbox.ts";

test("without its script, or without sh, the plugin denies no tool and blocks no prompt", () => {
  const box = new Sandbox();
  const { PreToolUse, UserPromptSubmit } = JSON.parse(readFileSync(join(DIST, "hooks/hooks.json"), "utf8")).hooks;
  const gone = box.path("~/gone");
  for (const { hooks } of [...PreToolUse, ...UserPromptSubmit]) {
    for (const env of [{ CLAUDE_PLUGIN_ROOT: gone }, { PATH: gone }])
      assert.equal(execaSync("/bin/sh", ["-c", hooks[0].command], box.options({ env })).exitCode, 0);
  }
});
