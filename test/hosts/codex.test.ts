import assert from "node:assert/strict";
import { test } from "node:test";
import { codex } from "../../src/hosts/codex/host.ts";
import { Sandbox } from "../support/sandbox.ts";
import { assertFixedSum, hooksOf, jsonLines, recorded } from "./recorded.ts";

const START = { hook_event_name: "SessionStart", source: "startup" };
const payload = (box, name) => JSON.parse(recorded(box, `codex/${name}.json`));
const message = (payload) => ({ timestamp: new Date().toISOString(), type: "event_msg", payload });
const item = (item) => message({ type: "item_completed", item });
const prompt = (text) => item({ type: "UserMessage", content: [{ type: "text", text }] });
const command = (script, fields) => item({ type: "CommandExecution", command: ["/bin/zsh", "-lc", script], ...fields });

function briefingAfter(box, lines) {
  hooksOf(box, "codex", jsonLines(lines)).call("session-end");
  return box.run("context");
}

for (const file of ["codex", "codex-classic-tools"]) {
  test(`${file}.jsonl gives the work and the plan, but no instructions, and not the answer to a Stop hook`, () => {
    const box = new Sandbox();
    const { call } = hooksOf(box, "codex", recorded(box, `codex/${file}.jsonl`));
    assert.deepEqual(call("stop", payload(box, "PostToolUse.update_plan")), {});
    assert.deepEqual(call("stop", payload(box, "Stop.active")), {});
    assertFixedSum(box.run("context"));
    assert.match(box.run("context"), /\[w\w+\] Add a test for negative numbers/);
  });
}

test("a compaction's summary gives its next steps", () => {
  const box = new Sandbox();
  const text = recorded(box, "codex/codex-compacted.jsonl").replaceAll(
    "Summary of the work so far.",
    "Next steps:\\n- Backfill the old refunds",
  );
  const { hookSpecificOutput } = hooksOf(box, "codex", text).call("session-start", { ...START, source: "compact" });
  assert.match(hookSpecificOutput.additionalContext, /across the compaction[^]*Backfill the old refunds/);
});

test("a reply has only the keys that Codex knows, and a resumed conversation gets no second copy", () => {
  const box = new Sandbox();
  briefingAfter(box, [
    prompt("Rename the ledger"),
    item({ type: "FileChange", changes: { "a.js": {} }, status: "completed" }),
  ]);
  const { call } = hooksOf(box, "codex", "", "two");
  const reply = call("session-start", START);
  assert.deepEqual(Object.keys(reply), ["systemMessage", "hookSpecificOutput"]);
  assert.deepEqual(Object.keys(reply.hookSpecificOutput), ["hookEventName", "additionalContext"]);
  assert.equal(call("session-start", { ...START, source: "resume" }).hookSpecificOutput, undefined);
});

test("of the same call from the user's and the project's settings, one is answered", async () => {
  const box = new Sandbox();
  const options = { host: "codex", env: { STOPPED_AT: String(Date.now()) } };
  const runs = await Promise.all(
    [1, 2].map(() => box.hookAsync("session-start", { ...START, session_id: "one" }, options)),
  );
  assert.equal(runs.filter(({ stdout }) => stdout).length, 1);
});

test("refusals, the user's own commands, moves and an editor's preamble are read for what they are", () => {
  const box = new Sandbox();
  const briefing = briefingAfter(box, [
    prompt(
      "# Context from my IDE setup:\n\n## Open tabs:\n- secret.js\n\n## My request for Codex:\nClean up the build",
    ),
    item({
      type: "FileChange",
      changes: { [box.path("old.js")]: { move_path: box.path("new.js") } },
      status: "completed",
    }),
    item({ type: "FileChange", changes: { [box.path("failed.js")]: {} }, status: "failed" }),
    command("rm -rf build", { status: "declined" }),
    message({ type: "turn_aborted", reason: "interrupted" }),
    prompt("Use the clean script instead"),
    item({ type: "AgentMessage", content: [{ text: "Switched to it." }], phase: "final_answer" }),
    command("npm test", { source: "user_shell", exit_code: 1, aggregated_output: "TypeError: no script" }),
  ]);
  assert.match(briefing, /- "Clean up the build"/);
  assert.match(briefing, /Declined `rm -rf build`: "Use the clean script instead"/);
  assert.match(briefing, /`new\.js`[^]*`npm test` failed.*TypeError: no script/);
  assert.doesNotMatch(briefing, /secret\.js|failed\.js|Interrupted/);
});

test("a subagent's edits count, but not its copy of the history, nor another session's", () => {
  const box = new Sandbox();
  const [own, child, other] = ["1", "2", "3"].map((digit) => digit.repeat(36));
  const edit = (thread_id, path) =>
    message({
      type: "item_completed",
      thread_id,
      item: { type: "FileChange", changes: { [path]: {} }, status: "completed" },
    });
  const write = (id, meta, lines) =>
    box.write(
      `~/sessions/2026/01/02/rollout-${id}.jsonl`,
      jsonLines([{ type: "session_meta", payload: { id, ...meta } }, ...lines]),
    );
  const transcript_path = write(own, { session_id: own }, [prompt("Split the work")]);
  write(child, { session_id: own, parent_thread_id: own }, [edit(own, "copied.js"), edit(child, "deep.js")]);
  write(other, { session_id: other }, [edit(other, "other.js")]);
  box.hook("stop", { session_id: own, transcript_path }, { host: "codex" });
  assert.deepEqual(new Set(box.run("context").match(/\w+\.js/g)), new Set(["deep.js"]));
});

test("whether a command failed is taken from the transcript, and from its output only when that is silent", () => {
  const box = new Sandbox();
  const call = payload(box, "PostToolUse.Bash");
  const failureWith = (exit_code, tool_response) => {
    const lines = exit_code === undefined ? [] : [command("x", { id: call.tool_use_id, exit_code })];
    const transcript_path = box.write("~/rollout.jsonl", jsonLines(lines));
    return codex.inputOf({ ...call, transcript_path, tool_response }, {}).failure;
  };
  assert.deepEqual(failureWith(1, "no route"), { command: "node test.js", output: "no route" });
  assert.equal(failureWith(0, "FAIL is a word in this file"), undefined);
  assert.ok(failureWith(undefined, call.tool_response));
  assert.equal(failureWith(undefined, "Error: is a word in this file"), undefined);
});

test("a patch names its files, and a subagent's plan is not the session's", () => {
  const box = new Sandbox();
  assert.deepEqual(codex.inputOf(payload(box, "PreToolUse.apply_patch"), {}).paths, ["sum.js"]);
  const { events, transcriptPath, agent } = codex.inputOf(
    { ...payload(box, "PostToolUse.update_plan"), agent_id: "a1" },
    {},
  );
  assert.deepEqual([events, transcriptPath, agent.id], [[], undefined, "a1"]);
});
