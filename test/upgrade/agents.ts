// Agents that run the hook commands which their settings had when they were started.
import assert from "node:assert/strict";
import { execaSync } from "execa";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { commandsIn } from "../support/installed.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

export const SETTINGS = {
  "claude-code": "~/.claude/settings.json",
  codex: "~/.codex/hooks.json",
  gemini: "~/.gemini/settings.json",
};
export const OPENCODE_PLUGIN = "~/.config/opencode/plugins/carryover.js";

/** Carryover's commands in a host's settings, by event. */
export function ourCommands(box: Sandbox, host: keyof typeof SETTINGS): Record<string, string[]> {
  const events = Object.entries(commandsIn(box, SETTINGS[host]));
  return Object.fromEntries(events.map(([event, all]) => [event, all.filter((one) => one.includes("carryover-hook"))]));
}

function runHook(box: Sandbox, command: string, payload: object, env = {}): string {
  const input = JSON.stringify({ cwd: box.dir, ...payload });
  const { exitCode, stdout, stderr } = execaSync("/bin/sh", ["-c", command], box.options({ input, env }));
  assert.deepEqual([exitCode, stderr], [0, ""], command);
  return stdout;
}

/** Its transcript is where Claude Code keeps it, so that a later release can take it in. */
export class ClaudeSession extends Session {
  private readonly commands: Record<string, string[]>;

  constructor(box: Sandbox, env = {}) {
    super(box, { CLAUDE_PID: `${process.pid}`, ...env });
    this.commands = ourCommands(box, "claude-code");
    this.transcript = box.path(`~/.claude/projects/${claudeSlug(box.dir)}/${this.sessionId}.jsonl`);
  }

  override hook(name: string, event: string, fields = {}) {
    const command = this.commands[event].find((one) => one.endsWith(` ${name}`));
    return runHook(this.box, command, this.payload(event, fields), this.env);
  }
}

/** One turn of each other host, which edits a file, up to the hook that records it. */
export const TURNS = {
  codex(box: Sandbox, goal: string) {
    const items = [
      { type: "UserMessage", content: [{ type: "text", text: goal }] },
      { type: "FileChange", changes: { [box.path("src/codex.js")]: { type: "update" } }, status: "completed" },
      { type: "AgentMessage", content: [{ type: "Text", text: "Done." }], phase: "final_answer" },
    ];
    const lines = items.map((item) => ({ type: "event_msg", payload: { type: "item_completed", item } }));
    runHook(box, ourCommands(box, "codex").Stop[0], { hook_event_name: "Stop", ...transcriptOf(box, goal, lines) });
  },
  gemini(box: Sandbox, goal: string) {
    const edit = { id: "r", name: "replace", args: { file_path: "src/gemini.js" }, status: "success" };
    const lines = [
      { id: "1", type: "user", content: [{ text: goal }] },
      { id: "2", type: "gemini", content: "", toolCalls: [edit] },
      { id: "3", type: "gemini", content: "Done." },
    ];
    const payload = { hook_event_name: "AfterAgent", ...transcriptOf(box, goal, lines) };
    runHook(box, ourCommands(box, "gemini").AfterAgent[0], payload);
  },
  opencode(box: Sandbox, goal: string) {
    const edit = { type: "tool", tool: "edit", state: { status: "completed", input: { filePath: "src/opencode.js" } } };
    const lines = [
      { info: { role: "user" }, part: { type: "text", text: goal } },
      { info: { role: "assistant" }, part: edit },
      { info: { role: "assistant", finish: "stop" } },
    ].map((line) => ({ ...line, at: Date.now() }));
    const command = `sh ${box.path("~/.carryover/bin/carryover-hook")} opencode stop`;
    runHook(box, command, { session_id: goal, hook_event_name: "session.idle", lines });
  },
};

function transcriptOf(box: Sandbox, goal: string, lines: object[]) {
  const timestamp = new Date().toISOString();
  const text = lines.map((line) => `${JSON.stringify({ timestamp, ...line })}\n`).join("");
  return { session_id: goal, transcript_path: box.write(`~/transcripts/${goal}.jsonl`, text) };
}
