// What each of Cursor's hooks tells of the session.
import type { Action, Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { parseObject } from "../../store/read-lines.ts";
import { joined } from "../../text/strings.ts";
import { commandIn } from "../dialect.ts";
import { objectOf, stringOf, stringsOf } from "../payload.ts";

const EDITING_TOOLS = ["Write", "StrReplace", "Delete", "EditNotebook"];

export function eventsOf(payload: JsonObject, workspace: string | undefined): Event[] {
  switch (payload.hook_event_name) {
    case "beforeSubmitPrompt":
      return [{ type: "prompt", text: stringOf(payload.prompt)?.trim() ?? "" }];
    case "afterAgentResponse":
      return [{ type: "say", text: stringOf(payload.text) ?? "" }];
    case "afterFileEdit":
      return editEvents({ edit: fileOf(payload) });
    case "postToolUse":
    case "postToolUseFailure":
      return toolEvents(payload, workspace);
    case "subagentStop":
      return stringsOf(payload.modified_files).map((path) => ({ type: "edit", path, delegated: true }));
    case "stop":
      return endingOf(payload.status);
    default:
      return [];
  }
}

export function endingOf(status: unknown): Event[] {
  if (status === "aborted") return [{ type: "interrupted" }];
  if (status === "error") return [{ type: "failure", text: "no cause given" }];
  return status === "completed" ? [{ type: "say", text: "", final: true }] : [];
}

export function editEvents(action: Action): Event[] {
  return action.edit
    ? [
        { type: "tool", action },
        { type: "edit", path: action.edit },
      ]
    : [];
}

export function fileOf({
  file_path: inHooks,
  path: inTranscripts,
  target_notebook: notebook,
}: JsonObject): string | undefined {
  return stringOf(inHooks) ?? stringOf(inTranscripts) ?? stringOf(notebook);
}

export function actionOf(tool: string | undefined, input: JsonObject, workspace?: string): Action {
  const folder = stringOf(input.working_directory) ?? stringOf(input.cwd);
  if (tool === "Shell") return { command: commandIn(folder === workspace ? undefined : folder, input.command) };
  return EDITING_TOOLS.includes(tool ?? "") ? { edit: fileOf(input), tool } : { tool, path: fileOf(input) };
}

/** Nothing for a command that did not run to its end. */
export function shellResultOf(payload: JsonObject): { output: string; failed?: boolean } | undefined {
  const { tool_name: tool, tool_output: text, error_message: error, failure_type: cause, is_interrupt } = payload;
  if (tool !== "Shell" || is_interrupt === true || (cause !== undefined && cause !== "error")) return undefined;
  if (payload.hook_event_name === "postToolUseFailure") return { output: stringOf(error) ?? "", failed: true };
  // Earlier versions give the bare output. Others give a JSON object as a string, with one of two names for it.
  const { exitCode, output, stdout, stderr } = parseObject(stringOf(text)) ?? {};
  if (typeof exitCode !== "number") return { output: stringOf(text) ?? "" };
  return { output: joined([output ?? stdout, stderr].map(stringOf)), failed: exitCode !== 0 };
}

function toolEvents(payload: JsonObject, workspace: string | undefined): Event[] {
  const input = { cwd: payload.cwd, ...objectOf(payload.tool_input) };
  const action = actionOf(stringOf(payload.tool_name), input, workspace);
  if (action.edit && payload.hook_event_name === "postToolUse") return editEvents(action);
  const [begun, result]: [Event, ReturnType<typeof shellResultOf>] = [{ type: "tool", action }, shellResultOf(payload)];
  return action.command && result ? [begun, { type: "command", command: action.command, ...result }] : [begun];
}
