import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/sandbox.ts";
import type { Agent } from "./agent.ts";
import { chatApi } from "./chat-api.ts";
import type { Dialect } from "./model-api.ts";

/** The first start unpacks the app there, which is too slow to do for every home. */
const CACHE = join(ROOT, "test/e2e/node_modules/.cache");

const dialect: Dialect = {
  ...chatApi,
  purposeOf(_path, { messages = [], tools = [] }) {
    if (JSON.stringify(messages.at(-1) ?? "").includes("<checkpoint_title>")) return "summary";
    return tools.length > 0 ? "turn" : "aside";
  },
};

export const copilot: Agent = {
  host: "copilot",
  program: "copilot",
  dialect,
  prepare(box, modelUrl, prompt, resume) {
    box.write("~/.copilot/config.json", JSON.stringify({ trustedFolders: [box.dir] }));
    // Its tool makes no folder for a new file.
    mkdirSync(box.path("src"), { recursive: true });
    const env = {
      COPILOT_OFFLINE: "true",
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_PROVIDER_API_KEY: "made-up-key",
      COPILOT_MODEL: "claude-sonnet-4.5",
      XDG_CACHE_HOME: CACHE,
      SHELL: "/bin/bash",
    };
    return { args: ["--allow-all", ...(resume ? ["--continue"] : []), "-p", prompt], env };
  },
  tools: {
    run: (command) => ({ tool: "bash", input: { command, description: "Run it" } }),
    write: (path, line) => ({ tool: "create", input: { path, file_text: `${line}\n` } }),
    plan: (step) => ({
      tool: "sql",
      input: {
        description: "Plan",
        query: `INSERT INTO todos (id, title) VALUES ('next', '${step.replaceAll("'", "''")}')`,
      },
    }),
  },
};
