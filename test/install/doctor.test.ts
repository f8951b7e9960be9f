import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { logFailure } from "../../src/store/failures.ts";
import { machineOf } from "../../src/store/machine.ts";
import { SETTINGS } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

function installed(box = new Sandbox()) {
  box.run("install");
  return box;
}

test("doctor passes after an install, and leaves nothing behind, even when an agent runs it", () => {
  const box = installed(new Sandbox().built());
  const env = {
    CLAUDE_ENV_FILE: box.write("~/env.sh", ""),
    CLAUDE_PROJECT_DIR: box.dir,
    PATH: `${box.path("~/.local/bin")}:${box.env.PATH}`,
  };
  const before = box.snapshot(box.base);
  const { ok, checks } = JSON.parse(box.cli(["doctor", "--json"], { env }).stdout);
  assert.deepEqual([ok, checks.filter(({ status }) => status !== "ok")], [true, []]);
  assert.deepEqual(box.snapshot(box.base), before);
  assert.ok(!box.exists("~/.carryover/projects"));
});

test("with nothing installed, doctor fails and says what to run", () => {
  const { stdout, exitCode } = new Sandbox().cli(["doctor"]);
  assert.equal(exitCode, 1);
  assert.match(stdout, /fail +Hooks +None is installed\. Run `carryover install`/);
});

const silence = (box) =>
  ["stop", "compact", "session-end"].map((hook) => box.write(`~/.carryover/app/hooks/${hook}.cjs`, ""));

const FAULTS = {
  "a hook that is gone from the settings": [
    (box) =>
      box.edit(SETTINGS, (text) =>
        text.replace('"SessionEnd"', '"Other"').replace(/carryover-hook(?= \S+ session-end)/, "x"),
      ),
    /fail +Claude Code .* has no hook for SessionEnd/,
  ],
  "a command in the settings that leads nowhere": [
    (box) => box.edit(SETTINGS, (text) => text.replace(/bin(?=\/carryover-hook \S+ stop)/, "gone")),
    /fail +Handoff +The Stop hook failed: .*gone/,
  ],
  "a hook that crashes": [
    (box) => box.write("~/.carryover/app/hooks/compact.cjs", "throw 1"),
    /fail +Handoff +The PreCompact hook failed/,
  ],
  "hooks that run and keep nothing": [silence, /fail +Handoff .*did not reach the next briefing/],
  "hooks that the agent is told to skip": [
    (box) => box.edit(SETTINGS, (text) => text.replace("{", '{"disableAllHooks": true,')),
    /fail .*disableAllHooks/,
  ],
  "settings that do not parse": [(box) => box.write(SETTINGS, "{"), /fail +Claude Code .*not valid JSON/],
  "a memory folder that cannot be written": [
    (box) => box.write("~/.carryover/projects", ""),
    /fail +Memory +Cannot use/,
  ],
  "a config that does not parse": [
    (box) => box.write("~/.carryover/config.json", "{"),
    /fail +Memory .*config\.json:1/,
  ],
  "a missing skill": [
    (box) => fs.rmSync(box.path("~/.claude/skills/memory-init"), { recursive: true }),
    /warn +Skills +Missing or out of date: memory-init/,
  ],
  "the off switch": [(box) => (box.env.CARRYOVER_DISABLE = "1"), /warn .*CARRYOVER_DISABLE/],
  "an excluded folder": [
    (box) => box.write("~/.carryover/config.json", JSON.stringify({ exclude: [box.dir] })),
    /warn .*"exclude"/,
  ],
};

for (const [fault, [cause, finding]] of Object.entries(FAULTS)) {
  test(`doctor finds ${fault}`, () => {
    const box = installed();
    cause(box);
    // Only a real trial goes through the installed hooks.
    const { stdout, exitCode } = (finding.source.includes("Handoff") ? box.built() : box).cli(["doctor"]);
    assert.match(stdout, finding);
    assert.equal(exitCode, Number(finding.source.startsWith("fail")));
  });
}

test("a logged failure fails doctor until the user has been told, and never fails an install", () => {
  const box = installed();
  logFailure(machineOf(box.env), "stop: the disk is full", (text) => text);
  const { stdout, exitCode } = box.cli(["doctor"]);
  assert.equal(exitCode, 1);
  assert.match(stdout, /Hooks failed 1 time; see ~\/\.carryover\/log\.\n.* stop: the disk is full/);
  assert.match(box.run("install"), /warn +Failures/);
});
