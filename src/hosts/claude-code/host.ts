import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import type { Environment } from "../../store/machine.ts";
import { commonInput, commonOutput } from "../dialect.ts";
import type { HookInput, Host, StartSource } from "../host.ts";
import { objectOf, stringOf } from "../payload.ts";
import { pastSessions } from "./past-sessions.ts";
import { transcript } from "./transcript.ts";
import { promptIn, summaryIn } from "./user-text.ts";

export const claudeCode: Host = {
  name: "claude-code",
  title: "Claude Code",
  sessionVariable: "CLAUDE_CODE_SESSION_ID",
  transcript,
  pastSessions,

  inputOf: (payload, env): HookInput => ({
    ...commonInput(payload),
    sessionId: stringOf(payload.session_id) ?? stringOf(payload.transcript_path),
    launchDir: env.CLAUDE_PROJECT_DIR,
    pid: Number(env.CLAUDE_PID) || undefined,
    scripted: isScripted(env),
    source: stringOf(payload.source) as StartSource | undefined,
    idleSeconds: Number(payload.seconds_since_last_response) || 0,
    events: eventsOf(payload),
    prompt: promptIn(stringOf(payload.prompt) ?? ""),
    ...toolOf(payload),
    agent: stringOf(payload.agent_id)
      ? { id: String(payload.agent_id), name: stringOf(payload.agent_type) }
      : undefined,
    envFile: env.CLAUDE_ENV_FILE,
  }),

  outputOf: commonOutput,
};

/** An editor's extension drives the CLI as a script does, so the host's own word comes first. */
function isScripted({
  CLAUDE_CODE_SESSION_ATTENDED: attended,
  CLAUDE_CODE_ENTRYPOINT: entry,
}: Environment): boolean | undefined {
  if (attended) return attended === "0";
  return entry ? entry === "sdk-cli" : undefined;
}

function toolOf({
  tool_input: input,
  error,
  is_interrupt: wasInterrupted,
}: JsonObject): Pick<HookInput, "paths" | "failure"> {
  const { file_path: file, notebook_path: notebook, command } = objectOf(input);
  const [path, output] = [stringOf(file) ?? stringOf(notebook), wasInterrupted ? undefined : stringOf(error)];
  return { paths: path ? [path] : [], failure: output ? { command: stringOf(command) ?? "", output } : undefined };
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
