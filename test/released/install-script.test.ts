// The flags of install.sh, as released.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { ROOT, Sandbox } from "../support/sandbox.ts";

/** The lock file stays out too: where it is newer than node_modules, the script would fetch them again. */
const NOT_COPIED = [".git", "bench", "dist", "docs", "node_modules", "package-lock.json", "test"];

const box = new Sandbox();
const clone = box.path("~/clone");
for (const name of fs.readdirSync(ROOT).filter((one) => !NOT_COPIED.includes(one)))
  fs.cpSync(join(ROOT, name), join(clone, name), { recursive: true });
fs.symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"));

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
