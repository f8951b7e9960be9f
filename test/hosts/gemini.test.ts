import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { gemini } from "../../src/hosts/gemini/host.ts";
import { Sandbox } from "../support/sandbox.ts";
import { assertFixedSum, GOAL, hooksOf, jsonLines, recorded } from "./recorded.ts";

const payload = (box, name) => JSON.parse(recorded(box, `gemini/${name}.json`));
const timestamp = new Date().toISOString();
const user = (id, ...texts) => ({ id, timestamp, type: "user", content: texts.map((text) => ({ text })) });
const model = (id, content, toolCalls?) => ({ id, timestamp, type: "gemini", content, toolCalls });
const edit = (file_path) =>
  model(file_path, "", [{ id: file_path, name: "replace", args: { file_path }, status: "success" }]);
const requestsIn = (box) => readRecords(box.store())[0].requests.map(({ text }) => text);

/** A prompt as the CLI handles it: the hook runs, then the prompt is written with what the hook added. */
function ask({ call, append }, id, prompt) {
  const context = call("turn-start", { hook_event_name: "BeforeAgent", prompt }).hookSpecificOutput?.additionalContext;
  const added = context ? [`<hook_context>${context.replaceAll("<", "&lt;")}</hook_context>`] : [];
  append(user(id, prompt, ...added), { $set: { lastUpdated: timestamp } });
  return context ?? "";
}

test("a recording gives the work once, without the host's wrappers or a hook's reason to go on", () => {
  const box = new Sandbox();
  assert.deepEqual(
    hooksOf(box, "gemini", recorded(box, "gemini/gemini.jsonl")).call("stop", payload(box, "AfterAgent.active")),
    {},
  );
  assertFixedSum(box.run("context"));
  assert.match(box.run("context"), /\[w\w+\] Add a test for negative numbers/);
  const [{ toolCalls, edits, fixes }] = readRecords(box.store());
  assert.deepEqual([toolCalls, edits, fixes.length], [5, 1, 1]);
});

test("a compression keeps the early prompts and repeats none, wherever the reading stops", () => {
  const lines = recorded(new Sandbox(), "gemini/gemini-compressed.jsonl").split(/(?<=\n)/);
  const snapshot = lines.findIndex((line) => line.includes("<state_snapshot>"));
  for (const stop of [0, snapshot + 1, snapshot + 3]) {
    const box = new Sandbox();
    for (const part of [lines.slice(0, stop), lines]) hooksOf(box, "gemini", part.join("")).call("stop");
    assert.deepEqual(requestsIn(box), ["prompt 1", "prompt 2", "prompt 3", "next"]);
  }
});

test("the first prompt is briefed, and a later one only after a snapshot", () => {
  const hooks = hooksOf(new Sandbox(), "gemini", "");
  assert.match(ask(hooks, "u1", "Rename the ledger"), /^# Carryover/);
  hooks.append(edit("ledger.js"), model("m1", "Renamed."));
  assert.equal(ask(hooks, "u2", "And the journal"), "");
  hooks.append(user("s", "<state_snapshot>1. [DONE] Rename\n2. [TODO] Update the importers</state_snapshot>"), {
    $patch: {},
  });
  assert.match(ask(hooks, "u3", "Go on"), /across the compaction[^]*ledger\.js[^]*Update the importers/);
  assert.equal(ask(hooks, "u4", "Thanks"), "");
});

test("a transcript that cannot be read still gives one briefing, not one at each prompt", () => {
  const { call } = hooksOf(new Sandbox(), "gemini", "not JSON\n");
  assert.deepEqual(
    [1, 2].map(() => "hookSpecificOutput" in call("turn-start", { prompt: "Hello" })),
    [true, false],
  );
});

test("a rewind takes back its prompts, and the briefing that came with them", () => {
  const box = new Sandbox();
  const hooks = hooksOf(box, "gemini", "");
  ask(hooks, "u1", "Drop the ledger table");
  hooks.append(model("m1", "Dropped."), { $rewindTo: "u1" });
  assert.match(ask(hooks, "u2", "Rename the ledger table"), /^# Carryover/);
  hooks.call("stop");
  assert.deepEqual(requestsIn(box), ["Rename the ledger table"]);
});

test("when the CLI takes back a refused or cancelled turn, the request stays and the briefing returns", () => {
  for (const rollback of [{ $patch: { removeIds: ["u1"] } }, { $rewindTo: "u1" }]) {
    const box = new Sandbox();
    const hooks = hooksOf(box, "gemini", "");
    ask(hooks, "u1", "Clean up the build");
    const result = [
      { functionResponse: { response: { error: "[Operation Cancelled] Reason: User denied execution." } } },
    ];
    const call = { id: "c", name: "run_shell_command", args: { command: "rm -rf build" }, status: "cancelled", result };
    hooks.append(edit("build.js"), model("m1", "", [call]), { type: "info", content: "Request cancelled." }, rollback);
    assert.match(ask(hooks, "u2", "Use the script"), /^# Carryover/);
    hooks.call("stop");
    assert.match(box.run("context"), /"Clean up the build"[^]*Declined `rm -rf build`: "Use the script"/);
  }
});

test("a subagent's edits count, and attached files are not the user's words", () => {
  const box = new Sandbox();
  box.write("~/chats/04868ad9-cf75/helper.jsonl", jsonLines([user("d", "Delegated words"), edit("deep.js")]));
  const prompt = user(
    "u",
    "Tidy @a.js",
    "\n--- Content from referenced files ---",
    "Content from @a.js:\nconst attached",
  );
  hooksOf(box, "gemini", jsonLines([prompt]), "session-04868ad9").call("stop");
  assert.deepEqual(requestsIn(box), ["Tidy @a.js"]);
  assert.match(box.run("context"), /deep\.js/);
});

test("payloads give the prompt, the file and the failure without their wrappers", () => {
  const box = new Sandbox();
  const inputOf = (name, fields = {}) => gemini.inputOf({ ...payload(box, name), ...fields }, {});
  assert.equal(inputOf("BeforeAgent").prompt, GOAL);
  assert.deepEqual(inputOf("AfterTool.read_file").paths, ["sum.js"]);
  assert.deepEqual(inputOf("AfterTool.run_shell_command").failure, {
    command: "node test.js",
    output: "FAIL sum(2,3) should be 5",
  });
  const llmContent = "Output: a log with\nExit Code: 1\nin it\nProcess Group PGID: 7";
  assert.equal(inputOf("AfterTool.run_shell_command", { tool_response: { llmContent } }).failure, undefined);
});

test("a briefing that follows another hook's words is not given again", () => {
  const { call, append } = hooksOf(new Sandbox(), "gemini", "");
  append(user("u1", "Rename the ledger"), edit("ledger.js"), user("s", "<state_snapshot></state_snapshot>"));
  append({ $patch: {} });
  const contextFor = (prompt) => call("turn-start", { prompt }).hookSpecificOutput?.additionalContext;
  append(user("u2", "Go on", `<hook_context>Today is Friday.\n${contextFor("Go on")}</hook_context>`));
  assert.equal(contextFor("Thanks"), undefined);
});

test("paths count from the folder that the CLI was started in", () => {
  const box = new Sandbox();
  const hooks = hooksOf(box.at("web"), "gemini", "");
  ask(hooks, "u1", "Rename the ledger");
  hooks.append(edit("src/ledger.js"), model("m1", "Renamed."));
  hooks.call("stop");
  assert.match(box.run("context"), /`web\/src\/ledger\.js`/);
});

test("a check that passes in one folder leaves the error of another open", () => {
  const box = new Sandbox();
  const run = (dir_path, output) => {
    const [args, result] = [{ command: "npm test", dir_path }, [{ functionResponse: { response: { output } } }]];
    return model(dir_path, "", [{ id: dir_path, name: "run_shell_command", args, status: "success", result }]);
  };
  const lines = [user("u", "Test both"), run("my api", "Output: FAIL sums\nExit Code: 1"), run("web", "Output: ok")];
  hooksOf(box, "gemini", jsonLines(lines)).call("stop");
  assert.match(box.run("context"), /Open Error\n- `cd 'my api' && npm test` failed/);
});
