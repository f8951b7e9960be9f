// How the verbs look on a terminal.
import assert from "node:assert/strict";
import { test } from "node:test";
import stringWidth from "string-width";
import { runCli } from "../../src/commands/run-cli.ts";
import { machineOf } from "../../src/store/machine.ts";
import { configure } from "../support/layouts.ts";
import { Sandbox } from "../support/sandbox.ts";

/** The column of the screen at which `word` starts, in each line that has it. */
function columnsOf(screen: string, word: string) {
  return screen.split("\n").flatMap((line) => (line.includes(word) ? stringWidth(line.split(word)[0]) : []));
}

function statusOnTerminal(box: Sandbox, env = {}) {
  let screen = "";
  const stdout = { write: (text: string) => (screen += text), isTTY: true };
  const terminal = { cwd: box.dir, stdin: () => Buffer.alloc(0), stdout, stderr: stdout };
  runCli(["status"], machineOf({ ...box.env, ...env }), terminal);
  return screen;
}

test("list lines up wide ids with the others", () => {
  const box = new Sandbox();
  box.run("init");
  box.write("wiki/decisions/cache.md", "---\nid: 缓存的决定\n---\n# Title of the wide one\n");
  box.run("save", "decision", "Title of the narrow one");
  const screen = box.built().run("list");
  assert.match(screen, /^缓存的决定 {2}project/m);
  const [first, ...others] = columnsOf(screen, "Title of");
  assert.deepEqual(others, [first]);
});

test("status lines up a wide name with the others", () => {
  const screen = configure(new Sandbox(), { layouts: { 记忆库: false } }).run("status");
  const line = screen.split("\n").find((one) => one.startsWith("  记忆库"));
  assert.equal(stringWidth(/^ +\S+ +/.exec(line)[0]), columnsOf(screen, "none yet")[0]);
});

test("status colours its bars on a terminal, unless that is not wanted", () => {
  const box = new Sandbox();
  assert.ok(statusOnTerminal(box).includes("\x1b[32m█"));
  for (const env of [{ NO_COLOR: "1" }, { TERM: "dumb" }]) assert.ok(!statusOnTerminal(box, env).includes("\x1b"));
  assert.ok(
    !box
      .built()
      .cli(["status"], { env: { CI: "1", FORCE_COLOR: "1" } })
      .stdout.includes("\x1b"),
  );
});
