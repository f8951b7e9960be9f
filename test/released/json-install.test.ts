import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { JSON_OF } from "./json-shapes.ts";
import { initialised, jsonOf } from "./memories.ts";
import { assertShape } from "./shape.ts";

const RULES = { "AGENTS.md": "# Rules\n\n- Never commit to main.\n" };

/** A project with code in the folder that the memory would take, one that has a memory, and a bare one. */
function projects() {
  const done = new Sandbox().writeAll(RULES);
  done.run("init");
  return [new Sandbox().writeAll({ ...RULES, "memory/cache.ts": "export {};\n" }), done, new Sandbox()];
}

test("init keeps its JSON", () => {
  const reports = projects().flatMap((box) => [box.json("init", "--dry-run"), box.json("init", "--share")]);
  assertShape(JSON_OF.init, reports);
});

test("install, doctor and uninstall keep their JSON", () => {
  const box = initialised().writeAll({
    "~/.claude/settings.json": '{ "model": "opus" }\n',
    "~/.codex/hooks.json": "{}\n",
  });
  const before = jsonOf(box, "doctor");
  const previews = projects().map((one) => one.json("install", "--host", "codex", "--project", ".", "--dry-run"));
  assertShape(JSON_OF.install, [...previews, box.json("install", "--host", "claude-code", "--host", "codex")]);

  const after = box.json("doctor");
  assertShape(JSON_OF.doctor, [before, after]);
  assert.deepEqual([before.ok, after.ok], [false, true]);

  box.edit("~/.codex/hooks.json", (text) => text.replace("{", '{ "description": "Mine",'));
  box.edit("~/.claude/skills/memory-save/SKILL.md", (text) => `${text}\nMy own line.\n`);
  assertShape(JSON_OF.uninstall, [
    box.json("uninstall", "--dry-run"),
    box.json("uninstall"),
    new Sandbox().json("uninstall"),
  ]);
});

test("install --demo keeps its JSON", () => {
  assertShape(JSON_OF["install --demo"], [new Sandbox({ git: false }).json("install", "--demo")]);
});
