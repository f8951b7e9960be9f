import { randomUUID } from "node:crypto";
import type { Agent } from "./agent.ts";
import type { Dialect } from "./model-api.ts";

const KEY = "made-up-key-for-a-scripted-model";

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "").slice(0, 20)}`;

const messagesApi: Dialect = {
  purposeOf(path, { messages = [], tools = [] }) {
    const sinceLastAnswer = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
    if (JSON.stringify(sinceLastAnswer).includes("create a detailed summary")) return "summary";
    return path === "/v1/messages" && tools.length > 0 ? "turn" : "aside";
  },

  stream({ text, calls = [], inputTokens = 100 }, { model }) {
    const said = { start: { type: "text", text: "" }, delta: { type: "text_delta", text } };
    const called = calls.map(({ tool, input }) => ({
      start: { type: "tool_use", id: newId("toolu"), name: tool, input: {} },
      delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
    }));
    const usage = { input_tokens: inputTokens, output_tokens: 10 };
    const events = [
      {
        type: "message_start",
        message: { id: newId("msg"), type: "message", role: "assistant", model, content: [], usage },
      },
      ...[...(text ? [said] : []), ...called].flatMap(({ start, delta }, index) => [
        { type: "content_block_start", index, content_block: start },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  },
};

export const claudeCode: Agent = {
  host: "claude-code",
  program: "claude",
  dialect: messagesApi,
  prepare(box, modelUrl, prompt, resume) {
    const state = box.env.CLAUDE_CONFIG_DIR ? `${box.env.CLAUDE_CONFIG_DIR}/.claude.json` : "~/.claude.json";
    const trusted = { hasCompletedOnboarding: true, projects: { [box.dir]: { hasTrustDialogAccepted: true } } };
    if (!box.exists(state)) box.write(state, JSON.stringify(trusted));
    const env = {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
      SHELL: "/bin/bash",
    };
    return { args: ["-p", prompt, "--output-format", "json", ...(resume ? ["--continue"] : [])], env };
  },
  tools: {
    run: (command) => ({ tool: "Bash", input: { command } }),
    write: (path, line) => ({ tool: "Write", input: { file_path: path, content: `${line}\n` } }),
    plan: (subject) => ({ tool: "TaskCreate", input: { subject, description: subject } }),
  },
};

/** Lets a session edit files and run any command. Without it, whatever would prompt is refused. */
export const UNATTENDED = ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"];

export const call = (tool: string, input: object, text?: string) => ({ text, calls: [{ tool, input }] });
