import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { HOST_TITLES } from "../../text/host-titles.ts";
import { callerOf, hasPromptFlag, packageVersionOf } from "../caller.ts";
import { commonInput, commonOutput } from "../dialect.ts";
import type { HookInput, Host } from "../host.ts";
import { objectOf, stringOf, textIn } from "../payload.ts";
import { geminiInstructions } from "./instructions.ts";
import { pastSessions } from "./past-sessions.ts";
import { SHELL_TOOL, shellResult } from "./tools.ts";
import { promptIn, transcript, type GeminiMemo } from "./transcript.ts";

export const gemini: Host = {
  name: "gemini",
  title: HOST_TITLES.gemini,
  inheritsPath: true,
  instructions: geminiInstructions,
  transcript,
  versionIn: (env) => packageVersionOf(callerOf(env).args ?? []),
  pastSessions,
  briefingIn: (memo: GeminiMemo) => memo.briefing,

  inputOf(payload, env): HookInput {
    const { pid, args } = callerOf(env);
    const path = stringOf(objectOf(payload.tool_input).file_path);
    return {
      ...commonInput(payload),
      pid,
      scripted: args && hasPromptFlag(args),
      // The transcript has relative paths, and does not say where they start.
      events: [{ type: "place", cwd: stringOf(payload.cwd) }, ...eventsOf(payload)],
      prompt: promptIn(stringOf(payload.prompt) ?? ""),
      paths: path ? [path] : [],
      command: stringOf(objectOf(payload.tool_input).command),
      failure: failureOf(payload),
    };
  },

  outputOf: commonOutput,
};

function eventsOf({ hook_event_name: event, prompt_response: answer, stop_hook_active }: JsonObject): Event[] {
  if (event !== "AfterAgent" || answer === "[no response text]") return [];
  // In the transcript, the reason with which someone's hook made the turn go on looks like a prompt. Empty words
  // match the latest one.
  const unsaid: Event[] = stop_hook_active === true ? [{ type: "rewind", prompt: "" }] : [];
  // `prompt_response` joins all that was said in the turn, so the final words come from the transcript.
  return [{ type: "say", text: "", final: true }, ...unsaid];
}

function failureOf({ tool_name: tool, tool_input: input, tool_response: response }: JsonObject): HookInput["failure"] {
  const result = tool === SHELL_TOOL ? shellResult(textIn(objectOf(response).llmContent)) : undefined;
  return result?.failed ? { command: stringOf(objectOf(input).command) ?? "", output: result.output } : undefined;
}
