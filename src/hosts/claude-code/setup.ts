import { join } from "node:path";
import { claudeFolder } from "../../notes/layouts/claude-code-folders.ts";
import { commonPayload } from "../dialect.ts";
import { commandRow, strictJsonObstacle, type HostSetup, type InstallTargets } from "../setup.ts";
import { claudeCode } from "./host.ts";

/** Without a timeout, SessionEnd is killed after 1.5 s, and a stuck hook holds any other event for ten minutes. */
const TIMEOUT_SECONDS = 15;

function targetsIn(folder: string, settings: string): InstallTargets {
  return {
    settings: join(folder, settings),
    copies: [
      { from: "skills", to: join(folder, "skills") },
      { from: "templates/agents", to: join(folder, "agents") },
    ],
  };
}

export const claudeCodeSetup: HostSetup = {
  name: claudeCode.name,
  title: claudeCode.title,
  program: "claude",
  programFolders: [".local/bin", ".claude/local"],
  folder: claudeFolder,
  userTargets: (folder) => targetsIn(folder, "settings.json"),
  // The commands name this machine's paths, and only the local file's hooks run for a start in a subfolder.
  projectTargets: (root) => targetsIn(join(root, ".claude"), "settings.local.json"),
  hooks: [
    { event: "SessionStart", hook: "session-start", sample: { source: "startup" } },
    { event: "Stop", hook: "stop", sample: { stop_hook_active: false } },
    { event: "StopFailure", since: "2.1.78", hook: "stop", sample: { error: "rate_limit" } },
    { event: "PreCompact", hook: "compact", sample: { trigger: "manual" } },
    { event: "PostCompact", since: "2.1.76", hook: "compact", sample: { trigger: "manual", compact_summary: "" } },
    { event: "SessionEnd", hook: "session-end", sample: { reason: "prompt_input_exit" } },
    { event: "UserPromptSubmit", hook: "prompt", sample: { prompt: "Why are refunds applied twice?" } },
    {
      event: "PreToolUse",
      hook: "file",
      matcher: "Read|Edit|MultiEdit|Write|NotebookEdit",
      sample: { tool_name: "Read", tool_input: { file_path: "src/refunds.js" } },
    },
    commandRow("PreToolUse", "Bash"),
    {
      event: "PostToolUseFailure",
      since: "2.0.56",
      hook: "tool-failure",
      matcher: "Bash",
      sample: { tool_name: "Bash", tool_input: { command: "npm test" }, error: "Exit code 1\nError: no database" },
    },
    {
      event: "SubagentStart",
      since: "2.0.43",
      hook: "subagent-start",
      sample: { agent_id: "sample", agent_type: "general-purpose" },
    },
  ],
  handler: (command) => ({ type: "command", command, timeout: TIMEOUT_SECONDS }),
  allowList: {
    path: ["permissions", "allow"],
    rule: (command) => `Bash(${command} *)`,
    exact: (command) => `Bash(${command})`,
    since: "2.1.0",
    older: (command) => `Bash(${command}:*)`,
  },
  askList: {
    path: ["permissions", "ask"],
    rules: ["Bash(carryover *--all-projects*)", "Bash(carryover * -C*)"],
    since: "2.1.0",
  },
  obstacle: ({ disableAllHooks }, text) =>
    strictJsonObstacle("Claude Code", text) ??
    (disableAllHooks === true ? '"disableAllHooks" is true, so no hook runs. Remove that key.' : undefined),
  nextStep: "Start a new Claude Code session and work as usual. The session after it will know where you stopped.",
  recording: { template: "demo/claude-code.jsonl", payload: commonPayload },
};
