import type { JsonObject } from "../../store/jsonc.ts";
import { readUtf8 } from "../../store/read-file.ts";
import { parseObject } from "../../store/read-lines.ts";
import { commandRow, sharedSkills, type HostSetup, type InstallTargets, type SampleSession } from "../setup.ts";
import { cursorFolder, hooksFileBelow } from "./folder.ts";
import { cursor } from "./host.ts";

const TIMEOUT_SECONDS = 15;
const SHELL = "^Shell$";
const PASSED = { tool_name: "Shell", tool_input: { command: "npm test" }, tool_output: '{"exitCode":0,"output":""}' };
const FAILED = { tool_name: "Shell", tool_input: { command: "npm test" }, error_message: "Error: no database" };

function targetsBelow(top: string): InstallTargets {
  return { settings: hooksFileBelow(top), copies: [sharedSkills(top)] };
}

/** The recording has the payloads of the events that tell a session. */
function payload({ id, cwd, transcriptPath }: SampleSession, event: string): JsonObject {
  const recorded = (readUtf8(transcriptPath) ?? "").split("\n").map(parseObject);
  const common = { conversation_id: id, hook_event_name: event, cursor_version: "3.20.17", workspace_roots: [cwd] };
  return { ...common, ...recorded.find((line) => line?.hook_event_name === event) };
}

function obstacle(settings: JsonObject): string | undefined {
  if (!Number.isInteger(settings.version)) return 'Cursor ignores the whole file unless it has "version": 1.';
  const hasSlashes = JSON.stringify(settings).includes("//");
  return hasSlashes
    ? "Cursor's CLI ignores the whole file while a string in it has `//`. Move that into a script."
    : undefined;
}

export const cursorSetup: HostSetup = {
  name: cursor.name,
  title: cursor.title,
  program: "cursor-agent",
  folder: cursorFolder,
  userTargets: (_folder, { home }) => targetsBelow(home),
  projectTargets: targetsBelow,
  // None is an event that can deny a tool. Where `stop` shares one with another hook, it records and the other recalls.
  hooks: [
    { event: "sessionStart", hook: "session-start", sample: {} },
    { event: "beforeSubmitPrompt", hook: "turn-start", sample: {} },
    {
      event: "postToolUse",
      hook: "file",
      matcher: "^(Read|Write)$",
      sample: { tool_name: "Read", tool_input: { file_path: "src/refunds.js" } },
    },
    { ...commandRow("postToolUse", "Shell", SHELL), adds: undefined },
    { event: "postToolUseFailure", hook: "tool-failure", matcher: SHELL, sample: FAILED },
    { event: "postToolUseFailure", hook: "command", matcher: SHELL, sample: FAILED },
    { event: "postToolUseFailure", hook: "stop", matcher: SHELL, sample: FAILED },
    { event: "afterFileEdit", hook: "stop", sample: {} },
    { event: "postToolUse", hook: "stop", matcher: "^(Shell|Delete)$", sample: PASSED },
    { event: "subagentStop", hook: "stop", sample: { modified_files: [] } },
    { event: "afterAgentResponse", hook: "stop", sample: {} },
    { event: "stop", hook: "stop", sample: { status: "completed" } },
    { event: "preCompact", hook: "compact", sample: { trigger: "manual" } },
    { event: "sessionEnd", hook: "session-end", sample: { reason: "user_close" } },
  ],
  hasFlatHooks: true,
  handler: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
  obstacle,
  nextStep: "Start a new chat in Cursor and work as usual. `carryover timeline` then shows whether its hooks ran.",
  recording: { template: "demo/cursor.jsonl", payload },
};
