// The flags of install.sh, as released.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { cloneWithBuild } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const box = new Sandbox();
const clone = cloneWithBuild();

const script = (...args: string[]) =>
  execaSync("bash", [join(clone, "install.sh"), ...args], box.options({ stdin: "ignore", reject: true })).stdout;

test("-h and --help print the usage", () => {
  for (const flag of ["-h", "--help"]) assert.match(script(flag), /install\.sh/);
});

test("--demo plays a session, and installs nothing", () => {
  assert.equal(typeof JSON.parse(script("--demo", "--json")).briefing, "string");
  assert.ok(!box.exists("~/.carryover"));
});

test("--project, --no-memory and a repeated --host install; --uninstall undoes it, unless with --dry-run", () => {
  const written = () => [".codex/hooks.json", ".opencode/plugins/carryover.js"].map((file) => box.exists(file));
  script("--project", ".", "--no-memory", "--host", "codex", "--host", "opencode");
  assert.deepEqual([...written(), box.exists("memory")], [true, true, false]);
  script("--uninstall", "--project", ".", "--dry-run");
  assert.deepEqual(written(), [true, true]);
  script("--project", ".", "--uninstall");
  assert.deepEqual(written(), [false, false]);
});
