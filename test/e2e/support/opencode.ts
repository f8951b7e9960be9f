import type { Agent } from "./agent.ts";
import { chatApi } from "./chat-api.ts";
import type { Dialect } from "./model-api.ts";

const dialect: Dialect = {
  ...chatApi,
  purposeOf(_path, { messages = [], tools = [] }) {
    if (tools.length > 0) return "turn";
    return JSON.stringify(messages[0] ?? "").includes("title generator") ? "aside" : "summary";
  },
};

export const opencode: Agent = {
  host: "opencode",
  program: "opencode",
  dialect,
  prepare(box, modelUrl, prompt, resume) {
    const scripted = {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: `${modelUrl}/v1`, apiKey: "made-up-key" },
      models: { model: { limit: { context: 200_000, output: 8000 } } },
    };
    const config = {
      model: "scripted/model",
      share: "disabled",
      enabled_providers: ["scripted"],
      provider: { scripted },
    };
    box.write("~/.config/opencode/opencode.json", JSON.stringify(config));
    const env = {
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      npm_config_offline: "true",
      SHELL: "/bin/bash",
      PWD: box.dir,
    };
    return { args: ["run", ...(resume ? ["--continue"] : []), prompt], env };
  },
  tools: {
    run: (command) => ({ tool: "bash", input: { command, description: "Run it" } }),
    write: (filePath, line) => ({ tool: "write", input: { filePath, content: `${line}\n` } }),
    plan: (content) => ({ tool: "todowrite", input: { todos: [{ content, status: "pending", priority: "high" }] } }),
  },
};
