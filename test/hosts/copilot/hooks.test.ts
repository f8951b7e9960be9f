import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { bridgePath } from "../../../src/handoff/paths.ts";
import { readRecords } from "../../../src/handoff/record/record-files.ts";
import { copilot } from "../../../src/hosts/copilot/host.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { jsonLines, recorded } from "../recorded.ts";
import { answered, asked, called, ID, line, sessionIn } from "./lines.ts";

const RULE = "Money is integer cents";
const HOOKS = "~/.copilot/hooks/carryover.json";
const READ = { tool_name: "Read", tool_input: { path: "a.js" } };

function withRule(files = {}) {
  const box = new Sandbox().writeAll(files);
  box.run("save", "constraint", RULE);
  return box;
}

function inputOf(name: string) {
  const box = new Sandbox();
  return copilot.inputOf(JSON.parse(recorded(box, `copilot/${name}.json`)), box.env);
}

test("recorded payloads give their files, failures and subagents", () => {
  assert.deepEqual(inputOf("PostToolUse.Edit.apply_patch").paths, ["sum.js"]);
  assert.deepEqual(inputOf("PostToolUse.Bash.failed").failure, {
    command: "sh test.sh",
    output: "FAIL sum(2,3) should be 5\n",
  });
  assert.deepEqual(inputOf("ErrorOccurred").events, [{ type: "failure", text: "mock refusal" }]);
  for (const name of ["SubagentStart", "UserPromptSubmit.subagent", "PostToolUse.Write.subagent"]) {
    const { sessionId, agent, prompt } = inputOf(name);
    assert.deepEqual([sessionId, agent.name, prompt], [ID, "general-purpose", undefined]);
  }
});

test("a start is briefed in the CLI's form and in VS Code's, and a resumed session gets all of it again", () => {
  const { call, told, append } = sessionIn(withRule());
  const { additionalContext, hookSpecificOutput } = call("session-start", "SessionStart", { source: "new" });
  assert.match(additionalContext, new RegExp(RULE));
  assert.deepEqual(hookSpecificOutput, { hookEventName: "SessionStart", additionalContext });
  assert.equal(told("turn-start", "UserPromptSubmit", { prompt: "Rename the ledger" }), "");
  append(asked("Rename the ledger"), ...called("edit", { path: "ledger.js" }), ...answered("Renamed."));
  call("session-end", "SessionEnd");
  assert.match(told("session-start", "SessionStart", { source: "resume" }), new RegExp(RULE));
});

for (const [event, fields] of Object.entries({ UserPromptSubmit: { prompt: "Go on" }, PostToolUse: READ })) {
  test(`after a compaction, the session's next ${event} is briefed, once`, () => {
    const { call, told } = sessionIn(withRule(), jsonLines([asked("Rename the ledger")]));
    const inSubagent = { session_id: "sub", agent_id: "sub", parent_agent_id: ID };
    call("session-start", "SessionStart");
    call("compact", "PreCompact", inSubagent);
    assert.equal(told("turn-start", event, fields), "");
    call("compact", "PreCompact");
    assert.equal(told("turn-start", event, { ...fields, ...inSubagent }), "");
    assert.match(told("turn-start", event, fields), /across the compaction[^]*integer cents/);
    assert.equal(told("turn-start", event, fields), "");
  });
}

test("a call that comes for the user's hooks and for the project's is answered once", () => {
  const { told } = sessionIn(withRule());
  const answers = [1, 2].map(() => told("session-start", "SessionStart", { timestamp: 5 }));
  assert.deepEqual(answers.map(Boolean), [true, false]);
});

test("Stop waits for an answer that is not in the transcript yet", async () => {
  const box = new Sandbox();
  const { append } = sessionIn(box, jsonLines([asked("Rename the ledger"), ...called("edit", { path: "ledger.js" })]));
  const timestamp = new Date(Date.now() + 60_000).toISOString();
  const stop = box.hookAsync("stop", { hook_event_name: "Stop", session_id: ID, timestamp }, { host: "copilot" });
  await setTimeout(400);
  append(
    ...answered("The old name is kept as an alias."),
    line("hook.start", { hookType: "agentStop" }, { timestamp }),
  );
  await stop;
  assert.match(box.read(bridgePath(box.store())), /kept as an alias/);
});

test("the reason of a Stop hook that has just blocked is no prompt, and the same words later are", () => {
  const box = new Sandbox();
  const stopped = (output?: object) => line("hook.end", { hookType: "agentStop", output });
  const { append } = sessionIn(box, jsonLines([stopped({ decision: "block", reason: "Run the linter\n" })]));
  const promptOf = (prompt: string) =>
    copilot.inputOf({ hook_event_name: "UserPromptSubmit", session_id: ID, timestamp: 1, prompt }, box.env).prompt;
  assert.deepEqual(["Run the linter", "Run the tests"].map(promptOf), ["", "Run the tests"]);
  append(stopped());
  assert.equal(promptOf("Run the linter"), "Run the linter");
});

test("Claude Code's hooks serve Copilot until it has its own, and still serve a Claude Code that Copilot started", () => {
  const box = withRule();
  const { call, told } = sessionIn(box, jsonLines([asked("Rename the ledger")]), { host: "claude-code" });
  assert.match(told("session-start", "SessionStart"), new RegExp(RULE));
  assert.deepEqual(
    readRecords(box.store()).map(({ host }) => host),
    ["copilot"],
  );
  box.run("install", "--host", "copilot");
  assert.deepEqual(call("session-start", "SessionStart"), {});
  const nested = call("session-start", "SessionStart", { session_id: "nested", timestamp: undefined });
  assert.deepEqual(
    [nested.additionalContext, nested.hookSpecificOutput.additionalContext.includes(RULE)],
    [undefined, true],
  );
});

test("VS Code's payloads, as its documentation gives them, brief and record a session", () => {
  const box = withRule();
  const lines = [
    asked("Rename the ledger"),
    ...called("create_file", { filePath: box.path("ledger.js") }),
    ...answered("Renamed."),
  ];
  const path = box.write("~/storage/GitHub.copilot-chat/transcripts/chat.jsonl", jsonLines(lines));
  for (const host of ["copilot", "claude-code"]) {
    const { call } = sessionIn(box, "", { host, env: {} });
    const fields = (hookEventName: string) => ({
      hookEventName,
      session_id: undefined,
      sessionId: "chat",
      transcript_path: path,
    });
    assert.match(
      call("session-start", undefined, fields("SessionStart")).hookSpecificOutput.additionalContext,
      new RegExp(RULE),
    );
    call("stop", undefined, fields("Stop"));
  }
  assert.deepEqual(
    readRecords(box.store()).map(({ host, edits }) => [host, edits]),
    [["copilot", 1]],
  );
});

const STATED = `- ${RULE}\n`;
const INSTRUCTIONS: [files: Record<string, string>, byCli: boolean, byVsCode: boolean][] = [
  [{ ".github/copilot-instructions.md": STATED }, true, true],
  [{ "AGENTS.md": "@docs/a.md", "docs/a.md": STATED }, true, false],
  [{ "GEMINI.md": "@docs/a.md", "docs/a.md": STATED }, false, false],
  [{ "~/.copilot/copilot-instructions.md": STATED }, true, false],
  [{ ".github/instructions/all.instructions.md": `---\napplyTo: "**"\n---\n${STATED}` }, true, false],
  [{ ".github/instructions/js.instructions.md": `---\napplyTo: "**/*.js"\n---\n${STATED}` }, false, false],
];
for (const [files, ...isLoaded] of INSTRUCTIONS) {
  test(`a rule by way of ${Object.keys(files)[0]} is briefed unless Copilot loads it`, () => {
    const box = withRule(files);
    const briefings = [{ COPILOT_CLI: "1" }, {}].map((env) =>
      sessionIn(box, "", { env }).told("session-start", "SessionStart"),
    );
    assert.deepEqual(
      briefings.map((text) => !text.includes(RULE)),
      isLoaded,
    );
  });
}

test("a subagent that goes without the instruction files is told their rules", () => {
  const { told } = sessionIn(withRule({ "AGENTS.md": STATED }));
  const isTold = (name: string) =>
    told("subagent-start", undefined, { agent_id: name, agent_type: name }).includes(RULE);
  assert.deepEqual(["general-purpose", "explore"].map(isTold), [false, true]);
});

test("the install writes a file of flat hooks that cannot deny a tool; doctor tries them, and uninstall leaves nothing", () => {
  const box = new Sandbox().writeAll({ "~/.copilot/config.json": "{}" });
  assert.match(box.run("install"), /^Carryover for Copilot CLI/);
  box.run("install", "--host", "copilot", "--project", ".", "--no-memory");
  assert.equal(box.read(".github/hooks/carryover.json"), box.read(HOOKS));
  assert.equal(box.git("status", "--short"), "");
  const { version, hooks } = JSON.parse(box.read(HOOKS));
  assert.deepEqual([version, hooks.PreToolUse, hooks.Stop[0].type], [1, undefined, "command"]);
  assert.deepEqual(
    box.json("doctor").checks.filter(({ name, status }) => status !== "ok" && name !== "Command"),
    [],
  );
  box.run("uninstall", "--project", ".");
  box.run("uninstall");
  assert.deepEqual([Object.keys(box.snapshot("~/.copilot")), box.exists(".github")], [["config.json"], false]);
});
