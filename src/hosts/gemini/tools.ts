import type { Action, Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { commandIn, todoEvents } from "../dialect.ts";
import { objectOf, objectsOf, stringOf } from "../payload.ts";

export const SHELL_TOOL = "run_shell_command";
const EDIT_TOOLS = ["replace", "write_file"];

const WRAPPER = /^<untrusted_context>\n|\n<\/untrusted_context>$/g;
/** Older versions repeat the command, and give every line of the trailer. */
const HEADER = /^(?:Command: [^]*?\nDirectory: .*\n)?Output: (?:\(empty\))?/;
const TRAILER = /^(?:Exit Code|Signal|Background PIDs|Process Group PGID): |^Error: \(none\)$/;
const NOT_FINISHED = /^Command (?:was (?:automatically )?cancelled|moved to background|is running in background)/;

/** The person's own words in a message, or a tool's own output. What hooks add is escaped, so it holds no `<`. */
export function withoutHookContext(text: string): string {
  return text.replace(/<hook_context>[^<]*<\/hook_context>/g, "").trim();
}

export function actionOf({ name, args }: JsonObject): Action {
  const { command, dir_path: folder, file_path: path } = objectOf(args);
  if (name === SHELL_TOOL) return { command: commandIn(folder, command) };
  if (EDIT_TOOLS.includes(String(name)) && stringOf(path)) return { edit: String(path) };
  return { tool: stringOf(name), path: stringOf(path) ?? stringOf(folder) };
}

/** A command that failed is still a call that succeeded. Only a line after its output tells. */
export function shellResult(response: string): { output: string; failed: boolean } | undefined {
  const text = withoutHookContext(response).replace(WRAPPER, "");
  const lines = text.replace(HEADER, "").split("\n");
  const trailer = lines.splice(lines.findLastIndex((line) => !TRAILER.test(line)) + 1);
  const failed = trailer.some((line) => /^(?:Exit Code: -?[1-9]|Signal: [1-9A-Z])/.test(line));
  return NOT_FINISHED.test(text) ? undefined : { output: lines.join("\n"), failed };
}

export function resultEvents(call: JsonObject): Event[] {
  const action = actionOf(call);
  const { output, error } = objectOf(objectOf(objectsOf(call.result)[0]?.functionResponse).response);
  if (call.status === "cancelled") {
    return [/User denied/.test(String(error)) ? { type: "declined", action } : { type: "interrupted" }];
  }
  if (call.status !== "success") return [];
  if (action.edit !== undefined) return [{ type: "edit", path: action.edit }];
  if (call.name === "write_todos") return todoEvents(objectOf(call.args).todos, "description");
  const result = action.command === undefined ? undefined : shellResult(stringOf(output) ?? "");
  return result ? [{ type: "command", command: action.command ?? "", ...result }] : [];
}
