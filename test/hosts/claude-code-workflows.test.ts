import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { hooksOf, recorded } from "./recorded.ts";

test("what a workflow's agent edits counts for the session, and its words do not", () => {
  const box = new Sandbox();
  const text = (name) => recorded(box, `claude-code/transcripts/${name}.jsonl`);
  box.write("~/chats/one/subagents/workflows/wf_1/agent-a1.jsonl", text("workflow.agent"));
  box.write("~/chats/one/subagents/workflows/wf_1/journal.jsonl", text("workflow.journal"));
  hooksOf(box, "claude-code", text("workflow")).call("session-end");
  assert.match(box.run("context"), /Use a workflow to write the notes[^]*`notes\.md`/);
  assert.doesNotMatch(box.run("context"), /Write the notes file/);
});
