// A Claude Code session in a sandbox: it writes a transcript as the real CLI does, and calls the hooks.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { bridgePath, handoffPathsOf } from "../../src/handoff/paths.ts";
import { recordId } from "../../src/handoff/record/record.ts";
import type { Sandbox } from "./sandbox.ts";
import { waitUntilAfter } from "./stopped-clock.ts";

let [sessions, lines, clock] = [0, 0, 0];

export class Session {
  readonly sessionId = `session-${++sessions}`;
  readonly id = recordId("claude-code", this.sessionId);
  transcript: string;
  env: Record<string, string> = {};
  /** A fixed time for the lines to come. Without it they follow the clock. */
  time?: number;
  private answer = "";

  constructor(
    readonly box: Sandbox,
    env = {},
  ) {
    this.env = env;
    this.transcript = box.path(`~/transcripts/${this.sessionId}.jsonl`);
  }

  line(type: string, content: unknown, extra = {}, file = this.transcript) {
    clock = Math.max(clock + 1, Date.now());
    const timestamp = new Date(this.time === undefined ? clock : this.time++).toISOString();
    const { stop, ...rest } = extra;
    const message = { role: type, content, stop_reason: stop };
    const line = {
      type,
      uuid: `u${++lines}`,
      parentUuid: `u${lines - 1}`,
      timestamp,
      cwd: this.box.dir,
      message,
      ...rest,
    };
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, `${JSON.stringify(line)}\n`);
    return this;
  }

  prompt(text: string) {
    return this.line("user", text);
  }

  /** Words in mid-turn. */
  think(text: string) {
    return this.line("assistant", [{ type: "text", text }], { stop: "tool_use" });
  }

  say(text: string) {
    this.answer = text;
    return this.line("assistant", [{ type: "text", text }], { stop: "end_turn" });
  }

  tool(name: string, input: object, output = "ok", { failed = false, file = this.transcript, ...extra } = {}) {
    const id = `call-${lines}`;
    this.line("assistant", [{ type: "tool_use", id, name, input }], { stop: "tool_use", ...extra }, file);
    return this.line(
      "user",
      [{ type: "tool_result", tool_use_id: id, content: output, is_error: failed }],
      extra,
      file,
    );
  }

  edit(path: string) {
    return this.tool("Edit", { file_path: this.box.write(path, `edit ${lines}\n`) });
  }

  passes(command: string, output = "") {
    return this.tool("Bash", { command }, output);
  }

  fails(command: string, output: string) {
    return this.tool("Bash", { command }, `Exit code 1\n${output}`, { failed: true });
  }

  todos(list: Record<string, string>) {
    return this.tool("TodoWrite", { todos: Object.entries(list).map(([content, status]) => ({ content, status })) });
  }

  payload(event: string, fields = {}) {
    return { session_id: this.sessionId, transcript_path: this.transcript, hook_event_name: event, ...fields };
  }

  /** A hook, which must exit with 0 and keep stderr empty. Gives what it printed. */
  hook(name: string, event: string, fields = {}) {
    if (!this.box.isBuilt) waitUntilAfter(clock);
    const run = this.box.hook(name, this.payload(event, fields), { env: this.env });
    assert.deepEqual([run.exitCode, run.stderr], [0, ""]);
    return run.stdout as string;
  }

  /** What the model and the user are told by a hook. */
  told(name: string, event: string, fields = {}): { context: string; notice: string } {
    const output = JSON.parse(this.hook(name, event, fields) || "{}");
    return { context: output.hookSpecificOutput?.additionalContext ?? "", notice: output.systemMessage ?? "" };
  }

  start(source = "startup") {
    return this.told("session-start", "SessionStart", { source });
  }

  stop() {
    assert.equal(this.hook("stop", "Stop", { last_assistant_message: this.answer }), "");
    return this;
  }

  end() {
    assert.equal(this.hook("session-end", "SessionEnd"), "");
    return this;
  }
}

/** A finished session that edits one file. */
export function worked(box: Sandbox, goal: string, answer = "Changed it.", env = {}) {
  return new Session(box, env).prompt(goal).edit(`src/file-${sessions}.ts`).say(answer).stop();
}

/** What a new session is told. */
export function briefing(box: Sandbox) {
  return new Session(box).start().context;
}

export function bridgeOf(box: Sandbox) {
  return bridgePath(box.store());
}

export function journalOf(box: Sandbox) {
  return Object.values(box.snapshot(handoffPathsOf(box.store()).journal))
    .map((bytes) => Buffer.from(bytes, "latin1").toString())
    .join("\n");
}

/** The lines under a heading or a label, up to the next heading or blank line. */
export function section(text: string, title: string) {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.replace(/^#+ /, "").startsWith(title));
  if (start < 0) return "";
  const rest = lines.slice(start + (lines[start + 1] === "" ? 2 : 1));
  const end = rest.findIndex((line) => line === "" || line.startsWith("## "));
  return rest.slice(0, end < 0 ? undefined : end).join("\n");
}
