import assert from "node:assert/strict";
import { test } from "node:test";
import { SETTINGS } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const POLICY = "~/.gemini/policies/carryover.toml";
const settingsOf = (box: Sandbox) => JSON.parse(box.read(SETTINGS));

test("uninstall takes our rules out of both lists, and leaves those that the user has added since", () => {
  const box = new Sandbox();
  assert.match(box.run("install"), /\d+ permission rules/);
  const settings = settingsOf(box);
  settings.permissions.ask.push("Bash(carryover save *)");
  box.write(SETTINGS, JSON.stringify(settings));
  box.run("uninstall");
  assert.deepEqual(settingsOf(box).permissions, { ask: ["Bash(carryover save *)"] });
});

test("Gemini CLI gets a policy for the commands that Claude Code may read with, until uninstall", () => {
  const box = new Sandbox().writeAll({ "~/.gemini/policies/mine.toml": "# Mine\n" });
  assert.match(box.run("install", "--host", "gemini", "--host", "claude-code"), /policies\/carryover\.toml/);
  const policy = box.read(POLICY);
  assert.match(policy, /^# Installed by Carryover/);
  const allowed = settingsOf(box).permissions.allow.flatMap((rule) => /^Bash\((.+) \*\)$/.exec(rule)?.[1] ?? []);
  assert.deepEqual(
    policy.match(/(?<=^ {2}").+(?=",$)/gm),
    allowed.filter((command) => !/ (?:handoff|save|lint|change)$/.test(command)),
  );
  box.run("uninstall");
  assert.deepEqual(Object.keys(box.snapshot("~/.gemini/policies")), ["mine.toml"]);
});
