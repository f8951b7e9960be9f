import { join } from "node:path";
import { commonPayload } from "../dialect.ts";
import { commandRow, sharedSkills, strictJsonObstacle, type HostSetup, type InstallTargets } from "../setup.ts";
import { codexFolder } from "./folder.ts";
import { codex } from "./host.ts";

const TIMEOUT_SECONDS = 15;
/** Codex allows SessionEnd no more, and warns at every start of an entry that asks for more. */
const END_TIMEOUT_SECONDS = 3;

function targetsIn(folder: string, top: string): InstallTargets {
  return { settings: join(folder, "hooks.json"), copies: [sharedSkills(top)] };
}

export const codexSetup: HostSetup = {
  name: codex.name,
  title: codex.title,
  program: "codex",
  folder: codexFolder,
  userTargets: (folder, { home }) => targetsIn(folder, home),
  projectTargets: (root) => targetsIn(join(root, ".codex"), root),
  // Approval is tied to an entry's text and its position, so a new row goes after those of the same event.
  hooks: [
    { event: "SessionStart", hook: "session-start", sample: { source: "startup" } },
    { event: "Stop", hook: "stop", sample: { stop_hook_active: false } },
    { event: "PostToolUse", hook: "stop", matcher: "update_plan", sample: { tool_name: "update_plan" } },
    { event: "PreCompact", hook: "compact", sample: { trigger: "manual" } },
    { event: "SessionEnd", hook: "session-end", sample: { reason: "other" } },
    { event: "UserPromptSubmit", hook: "prompt", sample: { prompt: "Why are refunds applied twice?" } },
    {
      event: "PreToolUse",
      hook: "file",
      matcher: "apply_patch",
      sample: { tool_name: "apply_patch", tool_input: { command: "*** Update File: src/refunds.js" } },
    },
    commandRow("PreToolUse", "Bash"),
    {
      event: "PostToolUse",
      hook: "tool-failure",
      matcher: "Bash",
      sample: { tool_name: "Bash", tool_input: { command: "npm test" }, tool_response: "FAIL no database" },
    },
    { event: "SubagentStart", hook: "subagent-start", sample: { agent_id: "sample", agent_type: "default" } },
  ],
  handler: (command, event) => ({
    type: "command",
    command,
    timeout: event === "SessionEnd" ? END_TIMEOUT_SECONDS : TIMEOUT_SECONDS,
  }),
  obstacle: (_settings, text) => strictJsonObstacle("Codex", text),
  needsApproval: true,
  nextStep:
    'Start `codex`, trust the folder, and trust the hooks when it says "Hooks need review". Until then Codex skips them without a word.',
  recording: { template: "demo/codex.jsonl", payload: commonPayload },
};
