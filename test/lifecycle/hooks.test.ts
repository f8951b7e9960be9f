import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session, worked } from "../support/session.ts";

const HOOKS = readdirSync(join(DIST, "hooks")).flatMap((file) => /^(.+)\.cjs$/.exec(file)?.[1] ?? []);

test("empty, cut, binary and ill-typed input exits with 0 and decides nothing", async () => {
  const box = new Sandbox();
  const inputs = [
    "",
    '{"session_id":',
    Buffer.from([0, 255, 254, 10]),
    "[1]",
    '{"cwd":5,"session_id":{},"tool_input":7,"prompt":[]}',
  ];
  for (const hook of HOOKS) {
    for (const run of await Promise.all(inputs.map((input) => box.hookAsync(hook, {}, { input })))) {
      assert.deepEqual([run.exitCode, run.stderr], [0, ""], hook);
      assert.doesNotMatch(run.stdout, /"decision"|"continue"/);
    }
  }
});

test("a hook does its work when stdin is never closed and stdout is", async () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Fix it").edit("a.ts").say("Fixed.");
  const hook = spawn(process.execPath, [join(DIST, "hooks/session-start.cjs"), "claude-code"], {
    env: box.env,
    cwd: box.dir,
  });
  hook.stdout.destroy();
  hook.stdin.write(JSON.stringify(session.payload("SessionStart", { cwd: box.dir, source: "resume" })));
  assert.deepEqual(await once(hook, "exit"), [0, null]);
  assert.match(briefing(box), /Fix it/);
});

test("after a failed write the next start says so, once", () => {
  const box = new Sandbox();
  box.write("~/.carryover", "a file in the folder's place");
  const session = worked(box, "Fix it");
  rmSync(box.path("~/.carryover"));
  assert.match(new Session(box).start().notice, /A hook failed, stop: Cannot use .*carryover doctor/);
  assert.doesNotMatch(new Session(box).start().notice, /failed/);
  session.end();
  assert.match(briefing(box), /Fix it/);
});

test("garbled state heals from the transcript", () => {
  const box = new Sandbox();
  const session = worked(box, "Fix the parser", "Begun. Next: add a test");
  const { state } = box.store().paths;
  for (const file of Object.keys(box.snapshot(state)))
    if (!file.endsWith(".md")) box.write(join(state, file), '{"id":"s-\0');
  assert.match(briefing(box), /Fix the parser[^]*add a test/);
  session.prompt("Go further").edit("b.ts").say("Ok.").stop();
  assert.equal(section(briefing(box), "Goal"), '- "Fix the parser"\n- Latest: "Go further"');
});

test("hooks are off when disabled, in an excluded folder, and for scripted runs if the user says so", () => {
  const settings = [
    [{ CARRYOVER_DISABLE: "1" }, {}],
    [{}, { exclude: ["**/app"] }],
    [{ CLAUDE_CODE_ENTRYPOINT: "sdk-cli" }, { scripted: false }],
  ];
  for (const [env, config] of settings) {
    const box = new Sandbox();
    box.write("~/.carryover/config.json", JSON.stringify(config));
    assert.deepEqual(worked(box, "Unseen", "Ok.", env).start(), { context: "", notice: "" });
    assert.deepEqual(Object.keys(box.snapshot("~/.carryover")), ["config.json"]);
  }
});

test("a config that cannot be read stops capture, and the user is told why", () => {
  const box = new Sandbox();
  box.write("~/.carryover/config.json", '{"exclude": [');
  assert.match(worked(box, "Unseen").start().notice, /config\.json:1 is not valid JSON/);
  assert.ok(!box.exists("~/.carryover/projects"));
});

test("a session stays with its project when the agent wanders out of it", () => {
  const box = new Sandbox();
  const session = new Session(box, { CLAUDE_PROJECT_DIR: box.dir }).prompt("Fix it").edit("a.ts").say("Fixed.");
  session.hook("stop", "Stop", { cwd: box.at("../elsewhere").dir });
  assert.match(briefing(box), /Fix it/);
});

test("the agent's shell gets the CLI on its PATH, once", () => {
  const box = new Sandbox({ home: "it's $HOME" });
  box.write("~/.carryover/bin/carryover", "");
  const session = new Session(box, { CLAUDE_ENV_FILE: box.path("~/env.sh") });
  session.start();
  session.start("compact");
  assert.equal(box.read("~/env.sh"), `export PATH="$PATH":'${box.base}/it'\\''s $HOME/.carryover/bin'\n`);
});
