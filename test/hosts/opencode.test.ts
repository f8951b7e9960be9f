// The installed plugin, in a process of its own, is given the callbacks that OpenCode makes.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { execaSync } from "execa";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { PATIENT, Sandbox } from "../support/sandbox.ts";
import { assertFixedSum, recorded } from "./recorded.ts";

const DRIVER = `
  import { readFileSync } from "node:fs";
  const { Carryover } = await import(process.argv[1]);
  const client = { session: { get: async () => ({}) }, tui: { showToast: async () => {} } };
  const plugin = await Carryover({ client, directory: process.cwd() });
  const calls = JSON.parse(readFileSync(0, "utf8"), (key, value) => (/^(end|completed)$/.test(key) && value ? Date.now() + 6e4 : value));
  for (const [name, input, output] of calls) await plugin[name](input, output);
  await plugin.dispose();
  console.log(JSON.stringify(calls.map(([, , output]) => output)));`;

function installed() {
  const box = new Sandbox();
  box.run("install", "--host", "opencode");
  box.write("~/plugin.mjs", box.read("~/.config/opencode/plugins/carryover.js"));
  return box;
}

function drive(box, calls) {
  const options = box.options({ input: JSON.stringify(calls), env: { NODE_OPTIONS: PATIENT }, reject: true });
  return JSON.parse(
    execaSync(process.execPath, ["--input-type=module", "-e", DRIVER, box.path("~/plugin.mjs")], options).stdout,
  );
}

/** OpenCode announces a piece several times. */
function callsOf({ info, parts }) {
  const event = (type, properties) => ["event", { event: { type, properties } }];
  const updates = [...parts, ...parts].map((part) => event("message.part.updated", { part }));
  if (info.role === "user")
    return [["chat.message", { sessionID: info.sessionID }, { message: info, parts }], ...updates];
  const begun = event("message.updated", { info: { ...info, time: { created: 1 } } });
  return [begun, ...updates, event("message.updated", { info }), event("message.updated", { info })];
}

const ids = (id) => ({ id, sessionID: "ses", messageID: id });
const prompt = (id, text) => ({ info: { ...ids(id), role: "user" }, parts: [{ ...ids(id), type: "text", text }] });
const step = (id, tool, state, info = {}) => ({
  info: { ...ids(id), role: "assistant", time: { completed: 1 }, ...info },
  parts: [{ ...ids(id), id: `${id}-part`, type: "tool", tool, state: { time: { end: 1 }, ...state } }],
});

test("a recording gives the work once, without the quotes of `run` or any synthetic text", () => {
  const box = installed();
  drive(box, JSON.parse(recorded(box, "opencode/opencode.json")).messages.flatMap(callsOf));
  assertFixedSum(box.run("context"));
  assert.match(box.run("context"), /\[w\w+\] Add a test for negative numbers/);
  const [{ toolCalls, fixes, ended }] = readRecords(box.store());
  assert.deepEqual([toolCalls, fixes.length, ended], [6, 1, true]);
});

test("patches, refusals and interruptions are read for what they are", () => {
  const box = installed();
  const error =
    "The user rejected permission to use this specific tool call with the following feedback: Keep the build";
  const messages = [
    prompt("1", "Clean up"),
    step("2", "apply_patch", {
      status: "completed",
      input: { patchText: "*** Begin Patch\n*** Add File: new.js\n+x" },
    }),
    step("3", "edit", { status: "error", input: { filePath: "failed.js" }, error: "Not found" }),
    step("4", "bash", { status: "error", input: { command: "rm -rf build" }, error }),
    step(
      "5",
      "bash",
      { status: "completed", input: { command: "npm test" }, metadata: { exit: null } },
      { error: { name: "MessageAbortedError" } },
    ),
  ];
  drive(box, messages.flatMap(callsOf));
  const briefing = box.run("context");
  assert.match(
    briefing,
    /Declined `rm -rf build`: "Keep the build"[^]*Stopped by the user after editing `new\.js`, at `npm test`/,
  );
  assert.doesNotMatch(briefing, /failed\.js|Open Error|passed/);
});

test("every request gets the same briefing, within its one system message", () => {
  const request = ["experimental.chat.system.transform", { sessionID: "ses" }, { system: ["You are OpenCode."] }];
  const work = step("2", "write", { status: "completed", input: { filePath: "a.js" } });
  const outputs = drive(installed(), [
    ...callsOf(prompt("1", "Write a.js")),
    request,
    ...callsOf(work),
    ...callsOf(prompt("3", "More")),
    request,
  ]);
  const [first, second] = outputs.filter((output) => output?.system);
  assert.match(first.system[0], /^You are OpenCode\.\n\n# Carryover/);
  assert.deepEqual([first.system.length, second], [1, first]);
});

test("a session that the user has left for a new one is not open in another terminal", () => {
  const work = [
    prompt("1", "Write a.js"),
    step("2", "write", { status: "completed", input: { filePath: "a.js" } }, { finish: "stop" }),
  ];
  const outputs = drive(installed(), [
    ...work.flatMap(callsOf),
    ["event", { event: { type: "session.idle", properties: { sessionID: "ses" } } }],
    ["chat.message", { sessionID: "new" }, { message: {}, parts: [] }],
    ["experimental.chat.system.transform", { sessionID: "new" }, { system: [] }],
  ]);
  assert.match(outputs.at(-1).system[0], /## Last session: [\d-]+\nGoal\n- "Write a\.js"/);
});

test("with Carryover's folder deleted, the plugin changes nothing and throws nothing", () => {
  const box = installed();
  rmSync(box.path("~/.carryover"), { recursive: true });
  const calls = [
    ...callsOf(prompt("1", "Hello")),
    ["experimental.chat.system.transform", { sessionID: "ses" }, { system: ["Base"] }],
    ["tool.execute.after", { tool: "read", sessionID: "ses", args: { filePath: "a.js" } }, { output: "text" }],
  ];
  assert.deepEqual(
    drive(box, calls),
    calls.map(([, , output]) => output ?? null),
  );
});

test("a check that passes in one folder leaves the error of another open", () => {
  const box = installed();
  const run = (id, workdir, exit, output) =>
    step(id, "bash", { status: "completed", input: { command: "npm test", workdir }, output, metadata: { exit } });
  const runs = [run("2", box.path("api"), 1, "FAIL sums"), run("3", "web", 0, "ok")];
  drive(box, [prompt("1", "Test both"), ...runs].flatMap(callsOf));
  assert.match(box.run("context"), /Open Error\n- `cd api && npm test` failed/);
});
