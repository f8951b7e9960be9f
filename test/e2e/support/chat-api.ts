import { randomUUID } from "node:crypto";
import type { Dialect } from "./model-api.ts";

/** The Chat Completions API. */
export const chatApi: Pick<Dialect, "stream"> = {
  stream({ text, calls = [], inputTokens = 100 }) {
    const called = calls.map(({ tool, input }, index) => ({
      index,
      id: randomUUID(),
      type: "function",
      function: { name: tool, arguments: JSON.stringify(input) },
    }));
    const usage = { prompt_tokens: inputTokens, completion_tokens: 10, total_tokens: inputTokens + 10 };
    const chunks = [
      { choices: [{ index: 0, delta: { role: "assistant", content: text, tool_calls: called } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }], usage },
    ];
    return `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n\n`;
  },
};
