import { randomUUID } from "node:crypto";
import { HANG_MS } from "../../support/sandbox.ts";
import type { Agent } from "./agent.ts";
import type { Dialect } from "./model-api.ts";

const responsesApi: Dialect = {
  purposeOf(path, { input = [], text }) {
    if (!path.endsWith("/responses") || text?.format) return "aside";
    return JSON.stringify(input.at(-1)).includes("CONTEXT CHECKPOINT COMPACTION") ? "summary" : "turn";
  },

  // Current models call every tool from a script.
  stream({ text, calls = [], atOnce, inputTokens = 100 }) {
    const made = calls.map(({ tool, input }) => `tools.${tool}(${JSON.stringify(input)})`);
    const script = atOnce
      ? `// @exec: {"yield_time_ms": ${HANG_MS}}\nfor (const result of await Promise.all([${made.join(", ")}])) text(result);`
      : made.map((call) => `text(await ${call});`).join("\n");
    const id = randomUUID();
    const item = script
      ? { type: "custom_tool_call", id: `ctc_${id}`, call_id: `call_${id}`, name: "exec", input: script }
      : {
          type: "message",
          id: `msg_${id}`,
          role: "assistant",
          phase: "final_answer",
          content: [{ type: "output_text", text }],
        };
    const usage = { input_tokens: inputTokens, output_tokens: 10, total_tokens: inputTokens + 10 };
    const events = [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { id, usage } },
    ];
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  },
};

/** As it is before the user has approved any hook. */
export const untrustingCodex: Agent = {
  host: "codex",
  program: "codex",
  dialect: responsesApi,
  prepare(box, modelUrl, prompt) {
    box.write(
      "~/.codex/config.toml",
      `model_provider = "scripted"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
analytics.enabled = false
tools.update_plan.enabled = true
# The throwaway HOME is below /tmp, and must be as read-only as a real one.
sandbox_workspace_write.exclude_slash_tmp = true
projects.${JSON.stringify(box.dir)}.trust_level = "trusted"

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`,
    );
    return { args: ["exec", prompt], env: { SCRIPTED_KEY: "made-up-key", SHELL: "/bin/bash" } };
  },
};

/** With Codex's own switch for unattended runs in place of the user's approval. */
export const codex: Agent = {
  ...untrustingCodex,
  prepare(box, modelUrl, prompt, resume) {
    const { env } = untrustingCodex.prepare(box, modelUrl, prompt);
    return { args: ["exec", "--dangerously-bypass-hook-trust", ...(resume ? ["resume", "--last"] : []), prompt], env };
  },
  tools: {
    run: (cmd) => ({ tool: "exec_command", input: { cmd } }),
    write: (path, line) => ({
      tool: "apply_patch",
      input: `*** Begin Patch\n*** Add File: ${path}\n+${line}\n*** End Patch`,
    }),
    plan: (step) => ({ tool: "update_plan", input: { plan: [{ step, status: "pending" }] } }),
  },
};
