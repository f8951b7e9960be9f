import { join } from "node:path";
import { commonPayload } from "../dialect.ts";
import { guardedCommand, sharedSkills, strictOrSwitchedOff, type HostSetup, type InstallTargets } from "../setup.ts";
import { copilotFolder, hooksFileIn } from "./folder.ts";
import { copilot } from "./host.ts";

const TIMEOUT_SECONDS = 15;
const FILE_TOOLS = "Read|Edit|Write";
const SHELL_TOOLS = "Bash|powershell";
const READ = { tool_name: "Read", tool_input: { path: "src/refunds.js" } };

function targetsIn(folder: string, top: string): InstallTargets {
  return { settings: hooksFileIn(folder), copies: [sharedSkills(top)] };
}

export const copilotSetup: HostSetup = {
  name: copilot.name,
  title: copilot.title,
  program: "copilot",
  folder: copilotFolder,
  userTargets: (folder, { home }) => targetsIn(folder, home),
  projectTargets: (root) => targetsIn(join(root, ".github"), root),
  // There is no PreToolUse entry: one that fails denies the tool, and its text comes no sooner.
  hooks: [
    { event: "SessionStart", hook: "session-start", sample: { source: "new" } },
    { event: "UserPromptSubmit", hook: "turn-start", sample: { prompt: "Why are refunds applied twice?" } },
    // No event follows a compaction, which mostly comes in mid-turn.
    { event: "PostToolUse", hook: "turn-start", matcher: `${FILE_TOOLS}|${SHELL_TOOLS}`, sample: READ },
    { event: "PostToolUse", hook: "file", matcher: FILE_TOOLS, sample: READ },
    {
      event: "PostToolUse",
      hook: "tool-failure",
      matcher: `${SHELL_TOOLS}|read_bash|read_powershell`,
      sample: {
        tool_name: "Bash",
        tool_input: { command: "npm test" },
        tool_result: { text_result_for_llm: "Error: no database\n<shellId: 0 completed with exit code 1>" },
      },
    },
    {
      event: "PostToolUse",
      hook: "command",
      matcher: SHELL_TOOLS,
      sample: { tool_name: "Bash", tool_input: { command: "npm run build" } },
    },
    { event: "SubagentStart", hook: "subagent-start", sample: { agent_id: "sample", agent_type: "general-purpose" } },
    { event: "Stop", hook: "stop", sample: { stop_hook_active: false } },
    { event: "ErrorOccurred", hook: "stop", sample: { error_context: "tool_execution" } },
    { event: "PreCompact", hook: "compact", sample: { trigger: "manual" } },
    { event: "SessionEnd", hook: "session-end", sample: { reason: "user_exit" } },
  ],
  hasFlatHooks: true,
  command: guardedCommand,
  handler: (command) => ({ type: "command", command, timeout: TIMEOUT_SECONDS }),
  obstacle: strictOrSwitchedOff(copilot.title),
  nextStep:
    "Start a new Copilot session and work as usual. It runs a project's own hooks only in a folder that you trust.",
  recording: { template: "demo/copilot.jsonl", payload: commonPayload },
};
