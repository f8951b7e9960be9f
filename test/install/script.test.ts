import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { cloneWithBuild, SETTINGS, writeScript } from "../support/installed.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const clone = cloneWithBuild();
const script = (box, args, { shell = "/bin/bash", folder = clone, ...extra } = {}) =>
  execaSync(shell, [join(folder, "install.sh"), ...args], box.options({ stdin: "ignore", ...extra }));

test("install.sh installs from a clone with an awkward path, and uninstalls without the clone's sources", () => {
  const box = new Sandbox();
  const folder = box.path("~/Ann's $code 代码");
  for (const name of [
    "install.sh",
    "package.json",
    "tsconfig.json",
    "index.ts",
    "api.d.ts",
    "scripts",
    "src",
    "hooks",
    "skills",
    "templates",
  ]) {
    fs.cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  fs.symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));

  const { stdout, stderr, exitCode } = script(box, [], { folder });
  assert.equal(exitCode, 0, stdout + stderr);
  assert.match(stdout, /created +~\/\.claude\/settings\.json[^]*ok +Handoff/);

  fs.rmSync(join(folder, "scripts"), { recursive: true });
  assert.match(script(box, ["--uninstall"], { folder }).stdout, /Your memory stays in/);
  assert.ok(!box.exists(SETTINGS) && !box.exists("~/.carryover/app"));
});

test("an upgrade and an uninstall find a memory folder that was chosen at the first install", () => {
  const box = new Sandbox();
  script(box, [], { env: { CARRYOVER_HOME: box.path("~/Ann's notes") } });
  const settings = box.read(SETTINGS);
  assert.equal(script(box, []).exitCode, 0);
  assert.equal(box.read(SETTINGS), settings);
  assert.match(script(box, ["--uninstall"]).stdout, /stays in ~\/Ann's notes/);
  assert.ok(!box.exists("~/.carryover") && !box.exists("~/Ann's notes/app"));
});

test("a plain sh runs it too, and --project is taken from the caller's folder", () => {
  const box = new Sandbox();
  const project = box.at("my app").makeRepository().dir;
  const { stdout } = script(box, ["--project", "my app", "--dry-run", "--json"], { shell: "/bin/sh" });
  assert.equal(JSON.parse(stdout).init.root, project);
  assert.deepEqual(fs.readdirSync(box.home), [".gitconfig"]);
});

test("without Node 20 it stops and says so", () => {
  const box = new Sandbox();
  const env = { PATH: box.path("~/bin") };
  assert.match(script(box, [], { env }).stderr, /Node\.js 20 or later is needed, and none is on PATH/);
  writeScript(box, "~/bin/node", "echo v18.19.0");
  const { stderr, exitCode } = script(box, [], { env });
  assert.match(stderr, /Node\.js 20 or later is needed, and .* is v18\.19\.0/);
  assert.equal(exitCode, 1);
  assert.match(script(box, ["--help"], { env }).stdout, /--uninstall/);
});

test("--demo shows the bridge and the next briefing, and installs nothing", () => {
  const box = new Sandbox();
  const { stdout, exitCode } = script(box, ["--demo"]);
  assert.equal(exitCode, 0);
  const [, bridge, briefing] = stdout.split(/^=== .*/m).slice(1);
  for (const part of [bridge, briefing]) {
    for (const fact of [
      "Refunds are applied twice",
      "src/refunds.js",
      "docs/webhooks.md",
      "expected 1049 to be 1050",
    ]) {
      assert.ok(part.includes(fact), `${fact} is missing from:\n${part}`);
    }
  }
  assert.deepEqual(fs.readdirSync(box.home), [".gitconfig"]);
  assert.deepEqual(
    fs.readdirSync(box.env.TMPDIR).filter((name) => name.startsWith("carryover")),
    [],
  );
});
