import { hookCommand, isHookCommand } from "../../src/install/hook-command.ts";
import { shellPath } from "../../src/store/shell-words.ts";
import assert from "node:assert/strict";
import { test } from "node:test";
import { execaSync } from "execa";

const COMMANDS = [
  ["linux", "/home/ann/.carryover", "/home/ann/.carryover/bin/carryover-hook"],
  ["linux", "/home/$USER/.carryover", "'/home/$USER/.carryover/bin/carryover-hook'"],
  ["linux", "/home/小明/.carryover", "'/home/小明/.carryover/bin/carryover-hook'"],
  ["linux", "/srv/a\\b", "'/srv/a\\b/bin/carryover-hook'"],
  ["darwin", "/Users/Ann Lee/.carryover", "'/Users/Ann Lee/.carryover/bin/carryover-hook'"],
  ["darwin", "/Users/o'neil/.carryover/", "'/Users/o'\\''neil/.carryover/bin/carryover-hook'"],
];

for (const [platform, home, launcher] of COMMANDS) {
  test(`on ${platform}, the launcher in ${home} is one word, and is known again`, () => {
    const command = hookCommand(platform, home, { name: "claude-code" }, "stop");
    assert.equal(command, `${launcher} claude-code stop`);
    assert.ok(isHookCommand(command));
  });
}

test("a shell reads every punctuation mark in a path as itself", () => {
  const paths = [..." !\"#$%&'()*+,-.:;<=>?@[\\]^_`{|}~\t"].map((mark) => `/a${mark}b${mark}${mark}`);
  const words = paths.map((path) => shellPath("linux", path)).join(" ");
  assert.deepEqual(execaSync("/bin/sh", ["-c", `printf '%s\\n' ${words}`]).stdout.split("\n"), paths);
});

test("a command that only resembles ours is someone else's", () => {
  const others = [
    "carryover context",
    "/bin/my-carryover-hook a b",
    "/x/carryover-hook.sh a b",
    "echo carryover-hook",
    7,
  ];
  assert.deepEqual(others.filter(isHookCommand), []);
});
