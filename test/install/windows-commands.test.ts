import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { execaSync } from "execa";
import { geminiSetup } from "../../src/hosts/gemini/setup.ts";
import { hookCommand, hookRunBy } from "../../src/install/hook-command.ts";
import { commandsIn } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const LOCAL = ".claude/settings.local.json";
const SCRIPTS = {
  "C:\\Users\\ann": "C:/Users/ann/bin/carryover-hook.cjs",
  "C:\\Users\\Zoë": "C:/Users/Zoë/bin/carryover-hook.cjs",
  "C:\\Users\\Zoë Lee": '"C:/Users/Zoë Lee/bin/carryover-hook.cjs"',
  "C:\\Users\\O'Neil (R&D) 100%": `"C:/Users/O'Neil (R&D) 100%/bin/carryover-hook.cjs"`,
  "C:\\Users\\ca$h": "'C:/Users/ca$h/bin/carryover-hook.cjs'",
  "\\\\nas\\home$\\ann": '"//nas/home$/ann/bin/carryover-hook.cjs"',
};

for (const [home, script] of Object.entries(SCRIPTS)) {
  test(`on Windows, Node is given the launcher in ${home} as one word, whatever the host`, () => {
    const start = hookCommand("win32", home, { name: "codex" }, "session-start");
    const file = hookCommand("win32", home, geminiSetup, "file");
    assert.deepEqual([start, file], [`node ${script} codex session-start`, `node ${script} gemini file ; exit 0`]);
    assert.deepEqual([start, file].map(hookRunBy), ["session-start", "file"]);
    const { stdout } = execaSync("/bin/sh", ["-c", `printf %s ${script}`]);
    assert.equal(stdout, `${home.replaceAll("\\", "/")}/bin/carryover-hook.cjs`);
  });
}

test("a folder that no spelling suits is refused, with the cure", () => {
  assert.throws(() => hookCommand("win32", "C:\\o'neil $x", { name: "codex" }, "stop"), /Set CARRYOVER_HOME/);
});

test("a project's commands before a tool end well with the launcher gone", () => {
  const box = new Sandbox();
  box.run("install", "--project", ".");
  rmSync(box.path("~/.carryover/bin"), { recursive: true });
  const runs = commandsIn(box, LOCAL).PreToolUse.map((line) => execaSync("/bin/sh", ["-c", line], box.options()));
  assert.deepEqual(
    runs.map(({ exitCode }) => exitCode),
    [0, 0],
  );
});

test("a project's entries of the first release get a warning, and are replaced without doubling", () => {
  const box = new Sandbox();
  box.run("install", "--project", ".");
  const current = commandsIn(box, LOCAL);
  box.edit(LOCAL, (text) => text.replace(/test ! -x \S+ \|\| exec /g, "").replaceAll("Bash|PowerShell", "Bash"));
  const { stdout, exitCode } = box.cli(["doctor"]);
  assert.match(stdout, /warn +Claude Code .* as an earlier release wrote them/);
  assert.equal(exitCode, 0);
  box.run("install", "--project", ".");
  assert.deepEqual(commandsIn(box, LOCAL), current);
});

test("doctor names a part of the path that Gemini CLI would fill in with a variable", () => {
  const theirs = { hooks: [{ command: "echo $TEMP" }] };
  const obstacle = (home: string) => {
    const ours = { hooks: [{ command: hookCommand("win32", home, geminiSetup, "stop") }] };
    return geminiSetup.obstacle({ hooks: { AfterAgent: [theirs, ours, theirs] } }, "", { TEMP: "C:\\tmp" });
  };
  assert.match(obstacle("C:\\Users\\a$temp"), /\$temp .*CARRYOVER_HOME/);
  assert.equal(obstacle("C:\\Users\\ca$h"), undefined);
});
