import type { Agent } from "./agent.ts";
import type { Dialect } from "./model-api.ts";

const generateContentApi: Dialect = {
  purposeOf(path, { contents = [] }) {
    if (path.endsWith(":streamGenerateContent")) return "turn";
    return JSON.stringify(contents.at(-1) ?? "").includes("<state_snapshot>") ? "summary" : "aside";
  },

  // Only the conversation is streamed.
  stream({ text, calls = [], inputTokens = 100 }, _body, purpose) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ tool, input }) => ({ functionCall: { name: tool, args: input } })),
    ];
    const reply = JSON.stringify({
      candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: inputTokens, candidatesTokenCount: 10, totalTokenCount: inputTokens + 10 },
      totalTokens: 100,
    });
    return purpose === "turn" ? `data: ${reply}\n\n` : reply;
  },
};

const SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  model: { name: "gemini-2.5-pro" },
};

export const gemini: Agent = {
  host: "gemini",
  program: "gemini",
  dialect: generateContentApi,
  prepare(box, modelUrl, prompt, resume) {
    const file = "~/.gemini/settings.json";
    box.write(file, JSON.stringify({ ...(box.exists(file) && JSON.parse(box.read(file))), ...SETTINGS }));
    const env = {
      GOOGLE_GEMINI_BASE_URL: modelUrl,
      GEMINI_API_KEY: "made-up-key",
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    };
    return { args: ["--approval-mode", "yolo", ...(resume ? ["--resume", "latest"] : []), "-p", prompt], env };
  },
  tools: {
    run: (command) => ({ tool: "run_shell_command", input: { command } }),
    write: (path, line) => ({ tool: "write_file", input: { file_path: path, content: `${line}\n` } }),
    plan: (description) => ({ tool: "write_todos", input: { todos: [{ description, status: "pending" }] } }),
  },
};
