import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import type { Environment } from "../../store/machine.ts";
import { HOST_TITLES } from "../../text/host-titles.ts";
import { commonInput, commonOutput, agentOf } from "../dialect.ts";
import type { HookInput, Host } from "../host.ts";
import { objectOf, stringOf } from "../payload.ts";
import { claudeInstructions } from "./instructions.ts";
import { pastSessions } from "./past-sessions.ts";
import { transcript } from "./transcript.ts";
import { promptIn, summaryIn } from "./user-text.ts";

export const claudeCode: Host = {
  name: "claude-code",
  title: HOST_TITLES["claude-code"],
  sessionVariable: "CLAUDE_CODE_SESSION_ID",
  instructions: claudeInstructions,
  transcript,
  pastSessions,

  inputOf: (payload, env): HookInput => ({
    ...commonInput(payload),
    sessionId: stringOf(payload.session_id) ?? stringOf(payload.transcript_path),
    launchDir: env.CLAUDE_PROJECT_DIR,
    pid: Number(env.CLAUDE_PID) || undefined,
    scripted: isScripted(env),
    idleSeconds: Number(payload.seconds_since_last_response) || 0,
    events: eventsOf(payload),
    prompt: promptIn(stringOf(payload.prompt) ?? ""),
    ...toolOf(payload),
    agent: agentOf(payload.agent_id, payload.agent_type),
    envFile: env.CLAUDE_ENV_FILE,
  }),

  outputOf: commonOutput,
};

/** An editor's extension drives the CLI as a script does, so the host's own word comes first. */
function isScripted(env: Environment): boolean | undefined {
  const { CLAUDE_CODE_SESSION_ATTENDED: attended, CLAUDE_CODE_ENTRYPOINT: entry } = env;
  if (attended) return attended === "0";
  return entry ? entry === "sdk-cli" : undefined;
}

function toolOf(payload: JsonObject): Pick<HookInput, "paths" | "command" | "failure"> {
  const { file_path: file, notebook_path: notebook, command } = objectOf(payload.tool_input);
  const [path, output] = [stringOf(file) ?? stringOf(notebook), !payload.is_interrupt && stringOf(payload.error)];
  return {
    paths: path ? [path] : [],
    command: stringOf(command),
    failure: output ? { command: stringOf(command) ?? "", output } : undefined,
  };
}

/** The transcript can lag behind the hook, and a compaction's summary is in it only later. */
function eventsOf(payload: JsonObject): Event[] {
  const message = stringOf(payload.last_assistant_message);
  const summary = stringOf(payload.compact_summary);
  if (payload.hook_event_name === "Stop") return [{ type: "say", text: message ?? "", final: true }];
  if (payload.hook_event_name === "StopFailure")
    return [{ type: "failure", text: message ?? stringOf(payload.error) ?? "" }];
  return summary ? [{ type: "summary", text: summaryIn(summary) }] : [];
}
