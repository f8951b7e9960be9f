import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";

const SETTINGS = "~/.claude/settings.json";

/** A program that answers `--version` as Claude Code does, where its own installer puts it. */
function useClaude(box, version) {
  chmodSync(box.write("~/.local/bin/claude", `#!/bin/sh\necho "${version} (Claude Code)"\n`), 0o755);
}

const settingsOf = (box) => JSON.parse(box.read(SETTINGS));
const checksOf = (box, env = {}) => JSON.parse(box.cli(["doctor", "--json"], { env }).stdout).checks;

test("Claude Code gets only the events and rules that its version knows, and doctor follows a change of version", () => {
  const box = new Sandbox();
  const install = () => box.run("install", "--host", "claude-code");
  const newer = () =>
    ["SubagentStart", "PostToolUseFailure", "PostCompact", "StopFailure"].filter(
      (event) => settingsOf(box).hooks[event],
    );
  const searchRules = () => settingsOf(box).permissions.allow.filter((rule) => rule.includes("search"));
  useClaude(box, "2.0.55");
  install();
  assert.deepEqual([newer(), searchRules()], [["SubagentStart"], ["Bash(carryover search:*)"]]);

  useClaude(box, "2.1.358");
  assert.match(checksOf(box)[0].detail, /has no hook for StopFailure.*carryover install/);
  install();
  assert.deepEqual([newer().length, searchRules()], [4, ["Bash(carryover search *)"]]);

  useClaude(box, "2.1.77");
  const [{ status, detail }] = checksOf(box);
  assert.equal(status, "fail");
  assert.match(detail, /Claude Code 2\.1\.77 does not know StopFailure, so it ignores all of .*settings\.json/);
  install();
  assert.deepEqual(newer(), ["SubagentStart", "PostToolUseFailure", "PostCompact"]);
});

test("the install and doctor warn of Gemini CLI's sandbox, by whatever turns it on", () => {
  const box = new Sandbox();
  const warnings = (env?) => checksOf(box, env).flatMap(({ name, detail }) => (name === "Sandbox" ? detail : []));
  box.write("~/.gemini/settings.json", JSON.stringify({ tools: { sandbox: "docker" } }));
  assert.match(box.run("install", "--host", "gemini"), /warn +Sandbox +"tools\.sandbox"/);
  box.write(".gemini/settings.json", JSON.stringify({ tools: { sandbox: { enabled: false } } }));
  assert.deepEqual(warnings(), []);
  assert.match(warnings({ GEMINI_SANDBOX: "podman" }).join(), /^GEMINI_SANDBOX turns on/);
});
