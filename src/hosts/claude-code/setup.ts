import { join } from "node:path";
import { claudeFolder } from "../../notes/layouts/claude-code-folders.ts";
import { commonPayload } from "../dialect.ts";
import type { HookName } from "../host.ts";
import { commandRow, guardedCommand, strictOrSwitchedOff, type HostSetup, type InstallTargets } from "../setup.ts";
import { claudeCode } from "./host.ts";

/** Without a timeout, SessionEnd is killed after 1.5 s, and a stuck hook holds any other event for ten minutes. */
const TIMEOUT_SECONDS = 15;

const SHELL_TOOLS = { matcher: "Bash|PowerShell", formerMatcher: "Bash" };
/** Copilot CLI runs a project's entries too, and denies the tool if one of these fails. */
const BEFORE_TOOL: HookName[] = ["file", "command"];

/** Rules are for one tool each. Off Windows, the PowerShell tool is there only for those who turn it on. */
function permissionsOn(platform: NodeJS.Platform): Pick<HostSetup, "allowList" | "askList"> {
  const tools = platform === "win32" ? ["Bash", "PowerShell"] : ["Bash"];
  const rulesFor = (pattern: string): string[] => tools.map((tool) => `${tool}(${pattern})`);
  return {
    allowList: {
      path: ["permissions", "allow"],
      rule: (command) => rulesFor(`${command} *`),
      exact: rulesFor,
      since: "2.1.0",
      older: (command) => `Bash(${command}:*)`,
    },
    askList: {
      path: ["permissions", "ask"],
      rules: ["carryover *--all-projects*", "carryover * -C*"].flatMap(rulesFor),
      since: "2.1.0",
    },
  };
}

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
    { ...commandRow("PreToolUse", "Bash"), ...SHELL_TOOLS },
    {
      event: "PostToolUseFailure",
      since: "2.0.56",
      hook: "tool-failure",
      ...SHELL_TOOLS,
      sample: { tool_name: "Bash", tool_input: { command: "npm test" }, error: "Exit code 1\nError: no database" },
    },
    {
      event: "SubagentStart",
      since: "2.0.43",
      hook: "subagent-start",
      sample: { agent_id: "sample", agent_type: "general-purpose" },
    },
  ],
  projectCommand: (launcher, args, hook) => (BEFORE_TOOL.includes(hook) ? guardedCommand(launcher, args) : undefined),
  handler: (command) => ({ type: "command", command, timeout: TIMEOUT_SECONDS }),
  ...permissionsOn(process.platform),
  obstacle: strictOrSwitchedOff(claudeCode.title),
  nextStep: "Start a new Claude Code session and work as usual. The session after it will know where you stopped.",
  recording: { template: "demo/claude-code.jsonl", payload: commonPayload },
};
