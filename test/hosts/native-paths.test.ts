import assert from "node:assert/strict";
import { test } from "node:test";
import { claudeCode } from "../../src/hosts/claude-code/host.ts";
import { withNativePaths } from "../../src/hosts/native-paths.ts";

const host = withNativePaths(claudeCode, "win32");

test("on Windows, a payload's paths get one spelling, and its words stay", () => {
  const payload = { cwd: "/c:/app", transcript_path: "c:/t.jsonl", prompt: "/c/app" };
  const input = host.inputOf(
    { ...payload, tool_input: { file_path: "/c/app/a.ts" } },
    { CLAUDE_PROJECT_DIR: "c:\\app" },
  );
  assert.deepEqual(
    [input.cwd, input.launchDir, input.transcriptPath, input.paths, input.prompt],
    ["C:\\app", "C:\\app", "C:\\t.jsonl", ["C:\\app\\a.ts"], "/c/app"],
  );
});

test("so do a transcript's", () => {
  const memo = {};
  const call = { type: "tool_use", id: "1", name: "Edit", input: { file_path: "/c/app/a.ts" } };
  const events = [
    { type: "assistant", cwd: "c:/app", message: { content: [call] } },
    { type: "user", message: { content: [{ type: "tool_result", tool_use_id: "1", content: "Done" }] } },
  ].flatMap((line) => host.transcript.eventsOf(line, memo));
  assert.deepEqual(
    events.flatMap((event) => event.cwd ?? event.action?.edit ?? event.path ?? []),
    ["C:\\app", "C:\\app\\a.ts", "C:\\app\\a.ts"],
  );
});
