import { readable, shows } from "../../handoff/checks/output.ts";
import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { HOST_TITLES } from "../../text/host-titles.ts";
import { callerOf } from "../caller.ts";
import { commonInput, commonOutput, patchedFiles, todoEvents, agentOf } from "../dialect.ts";
import type { HookInput, Host } from "../host.ts";
import { objectOf, stringOf } from "../payload.ts";
import { exitCodeOf } from "./files.ts";
import { codexInstructions } from "./instructions.ts";
import { pastSessions } from "./past-sessions.ts";
import { hasStartedOver } from "./rollouts.ts";
import { transcript } from "./transcript.ts";
import { promptIn } from "./user-text.ts";

export const codex: Host = {
  name: "codex",
  title: HOST_TITLES.codex,
  sessionVariable: "CODEX_THREAD_ID",
  repeatsHooks: true,
  inheritsPath: true,
  instructions: codexInstructions,
  transcript,
  pastSessions,

  inputOf(payload, env): HookInput {
    const { pid, args } = callerOf(env);
    const agent = agentOf(payload.agent_id, payload.agent_type);
    const common = commonInput(payload);
    const input = {
      ...common,
      source: common.source === "resume" && hasStartedOver(common.transcriptPath ?? "") ? "startup" : common.source,
      pid,
      scripted: args?.some((word) => word === "exec" || word === "e"),
      paths: payload.tool_name === "apply_patch" ? patchedFiles(objectOf(payload.tool_input).command) : [],
      command: payload.tool_name === "Bash" ? stringOf(objectOf(payload.tool_input).command) : undefined,
      failure: failureOf(payload),
    };
    if (!agent) return { ...input, events: eventsOf(payload), prompt: promptIn(stringOf(payload.prompt) ?? "") };
    // A subagent's transcript, plan and prompts are not the session's.
    return { ...input, transcriptPath: undefined, events: [], agent };
  },

  outputOf: commonOutput,
};

/** The hook runs before the plan has its result in the transcript. */
function eventsOf(payload: JsonObject): Event[] {
  if (payload.tool_name === "update_plan") return todoEvents(objectOf(payload.tool_input).plan, "step");
  if (payload.hook_event_name !== "Stop") return [];
  const text = payload.stop_hook_active ? undefined : stringOf(payload.last_assistant_message);
  return [{ type: "say", text: text ?? "", final: true }];
}

/** PostToolUse comes after every command, and does not say how it ended. */
function failureOf(payload: JsonObject): HookInput["failure"] {
  const output = stringOf(payload.tool_response);
  if (payload.tool_name !== "Bash" || !output) return undefined;
  const exit = exitCodeOf(stringOf(payload.transcript_path) ?? "", payload.tool_use_id);
  const failed = exit === undefined ? shows(readable(output), "testsFailed") : exit !== 0;
  return failed ? { command: stringOf(objectOf(payload.tool_input).command) ?? "", output } : undefined;
}
