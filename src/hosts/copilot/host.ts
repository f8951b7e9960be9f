import { join } from "node:path";
import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { machineOf, type Environment } from "../../store/machine.ts";
import { parseObject } from "../../store/read-lines.ts";
import { HOST_TITLES } from "../../text/host-titles.ts";
import { callerOf, hasPromptFlag } from "../caller.ts";
import { agentOf } from "../dialect.ts";
import type { HookInput, Host } from "../host.ts";
import { objectOf, stringOf, timeOf } from "../payload.ts";
import { copilotFolder, hooksFileIn, sessionsFolder, TRANSCRIPT_NAME } from "./folder.ts";
import { copilotInstructions } from "./instructions.ts";
import { awaitTranscript, blockReasonBefore } from "./lag.ts";
import { pastSessions } from "./past-sessions.ts";
import { shellOutputOf } from "./shell-output.ts";
import { givesShellOutput, targetsOf } from "./tools.ts";
import { promptIn, transcript } from "./transcript.ts";

const RECORDING_EVENTS = ["Stop", "ErrorOccurred", "PreCompact", "SessionEnd"];
/** A resumed session has lost what its start was given. */
const SOURCES = new Map<string, HookInput["source"]>([
  ["SessionStart", "startup"],
  ["PreCompact", "compact"],
]);
const VS_CODE_TRANSCRIPT = /[\\/]github\.copilot-chat[\\/]/i;

export const copilot: Host = {
  name: "copilot",
  title: HOST_TITLES.copilot,
  sessionVariable: "COPILOT_AGENT_SESSION_ID",
  repeatsHooks: true,
  inheritsPath: true,
  hidesNotices: true,
  briefsAtStart: "all",
  instructions: copilotInstructions,
  transcript,
  pastSessions,
  versionIn: (env) => env.COPILOT_CLI_BINARY_VERSION,

  borrowedHooks: {
    // Claude Code's own payloads have no time.
    isCaller: ({ timestamp, transcript_path: path }, env) =>
      timestamp !== undefined && (env.COPILOT_CLI !== undefined || VS_CODE_TRANSCRIPT.test(stringOf(path) ?? "")),
    ownSettings: (machine, { launchDir, cwd = "" }) =>
      [copilotFolder(machine), join(launchDir ?? cwd, ".github")].map(hooksFileIn),
  },

  inputOf(payload, env): HookInput {
    const { pid, args } = callerOf(env);
    const eventName = stringOf(payload.hook_event_name ?? payload.hookEventName) ?? "SubagentStart";
    // In a subagent, the payload's session is the subagent.
    const sessionId = stringOf(payload.parent_agent_id ?? payload.session_id ?? payload.sessionId);
    const agent = agentOf(payload.agent_id, payload.agent_type);
    const input = {
      eventName,
      sessionId,
      agent,
      pid,
      time: timeOf(payload.timestamp),
      cwd: stringOf(payload.cwd),
      launchDir: env.COPILOT_PROJECT_DIR,
      transcriptPath: stringOf(payload.transcript_path ?? payload.transcriptPath) ?? transcriptOf(sessionId, env),
      scripted: args && hasPromptFlag(args),
      ...toolOf(payload),
    };
    if (agent) return { ...input, events: [] };
    const prompt = ownPrompt(promptIn(payload.prompt), input);
    const { transcriptPath, time } = input;
    if (RECORDING_EVENTS.includes(eventName) && transcriptPath?.endsWith(TRANSCRIPT_NAME) && time)
      awaitTranscript(transcriptPath, time);
    return { ...input, source: SOURCES.get(eventName), events: eventsOf(payload), prompt };
  },

  // The CLI reads the first, and VS Code the second.
  outputOf: ({ context }, { eventName }) =>
    JSON.stringify({
      additionalContext: context,
      hookSpecificOutput: { hookEventName: eventName, additionalContext: context },
    }),
};

/** Most of the CLI's payloads do not name it. */
function transcriptOf(sessionId: string | undefined, env: Environment): string | undefined {
  const isName = sessionId !== undefined && /^[\w-]+$/.test(sessionId);
  return isName ? join(sessionsFolder(machineOf(env)), sessionId, TRANSCRIPT_NAME) : undefined;
}

function ownPrompt(text: string, { transcriptPath, time }: Omit<HookInput, "events">): string {
  const reason = text && time && transcriptPath?.endsWith(TRANSCRIPT_NAME) && blockReasonBefore(transcriptPath, time);
  return promptIn(reason) === text ? "" : text;
}

function toolOf(payload: JsonObject): Pick<HookInput, "paths" | "command" | "failure"> {
  const tool = stringOf(payload.tool_name) ?? "";
  const { command, paths } = targetsOf(tool, payload.tool_input);
  const result = stringOf(objectOf(payload.tool_result).text_result_for_llm ?? payload.tool_response);
  const { output = "", failed = false } = result && givesShellOutput(tool) ? shellOutputOf(result) : {};
  return { paths, command, failure: failed ? { command: command ?? "", output } : undefined };
}

/** The transcript gets an error only after its hook. */
function eventsOf({ error, error_context: context }: JsonObject): Event[] {
  const message = context === "model_call" ? stringOf(objectOf(error).message) : undefined;
  return message ? [{ type: "failure", text: stringOf(parseObject(message)?.message) ?? message }] : [];
}
