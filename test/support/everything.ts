// Every hook and every command that only reads, run once.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, type Sandbox } from "./sandbox.ts";
import { Session } from "./session.ts";

const QUESTION = "Why does the refund webhook arrive twice?";

/** Each hook's event, and what its payload adds. All ask about refunds. */
export const HOOK_CALLS: Record<string, [event: string, fields: object]> = {
  "session-start": ["SessionStart", { source: "startup" }],
  "turn-start": ["UserPromptSubmit", { prompt: QUESTION }],
  prompt: ["UserPromptSubmit", { prompt: QUESTION }],
  file: ["PreToolUse", { tool_name: "Read", tool_input: { file_path: "src/refunds.js" } }],
  command: ["PreToolUse", { tool_name: "Bash", tool_input: { command: "npm test" } }],
  "tool-failure": [
    "PostToolUseFailure",
    {
      tool_name: "Bash",
      tool_input: { command: "npm test" },
      error: "Exit code 1\nError: refund webhook arrives twice",
    },
  ],
  "subagent-start": ["SubagentStart", { agent_id: "a1", agent_type: "Plan" }],
  stop: ["Stop", { last_assistant_message: "Changed it." }],
  compact: ["PreCompact", {}],
  "session-end": ["SessionEnd", {}],
};
assert.deepEqual(
  Object.keys(HOOK_CALLS).sort(),
  readdirSync(join(ROOT, "hooks"))
    .flatMap((name) => (name.endsWith(".ts") ? basename(name, ".ts") : []))
    .sort(),
);

export const READING = [
  ["context", "--explain"],
  ["handoff"],
  ["list", "--json"],
  ["review"],
  ["search", "refund webhook", "--history", "--json"],
  ["load", QUESTION],
  ["lint"],
  ["status"],
];

/** What each printed. Each must exit with 0 and keep stderr empty. */
export function runEveryHook(box: Sandbox): Record<string, string> {
  const session = new Session(box)
    .prompt("From now on, use pnpm.")
    .tool("Edit", { file_path: box.path("src/refunds.js") })
    .say("Changed it.");
  const printed = Object.entries(HOOK_CALLS).map(([name, [event, fields]]) => [
    name,
    session.hook(name, event, fields),
  ]);
  return Object.fromEntries(printed);
}
