// Lines as Copilot writes them, and its hooks for a session that is kept where the CLI keeps it.
import assert from "node:assert/strict";
import type { Sandbox } from "../../support/sandbox.ts";
import { jsonLines } from "../recorded.ts";

export const ID = "921e9598-8ff1-406c-b3d1-dc934b30d6b4";
export const TRANSCRIPT = `~/.copilot/session-state/${ID}/events.jsonl`;

let calls = 0;

export const line = (type: string, data = {}, more = {}) => ({
  type,
  data,
  timestamp: new Date().toISOString(),
  ...more,
});
export const asked = (content: string, data = {}) => line("user.message", { content, ...data });
export const answered = (content: string) => [
  line("assistant.message", { content, toolRequests: [] }),
  line("assistant.turn_end"),
];

export function called(toolName: string, given: unknown, content?: string, more = {}) {
  const toolCallId = `call_${++calls}`;
  return [
    line("tool.execution_start", { toolCallId, toolName, arguments: given }),
    line("tool.execution_complete", { toolCallId, success: true, result: content && { content }, ...more }),
  ];
}

/** Each call has a time of its own, so long ago that no hook waits for the transcript. */
export function sessionIn(
  box: Sandbox,
  transcript = "",
  { host = "copilot", env = { COPILOT_CLI: "1" } as object } = {},
) {
  box.write(TRANSCRIPT, transcript);
  const call = (hook: string, event: string | undefined, fields = {}) => {
    const payload = { hook_event_name: event, session_id: ID, timestamp: ++calls, ...fields };
    const run = box.hook(hook, payload, { host, env });
    assert.deepEqual([run.exitCode, run.stderr], [0, ""]);
    return JSON.parse(run.stdout || "{}");
  };
  return {
    call,
    told: (...given: Parameters<typeof call>): string => call(...given).additionalContext ?? "",
    append: (...lines: object[]) => box.edit(TRANSCRIPT, (text) => text + jsonLines(lines)),
  };
}
