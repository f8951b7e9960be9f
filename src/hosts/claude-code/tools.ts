// A tool call is one line of the transcript and its result a later one. Only the result says that it happened.
import type { Action, Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { TODO_STATUSES, todoEvents } from "../dialect.ts";
import { objectOf, stringOf } from "../payload.ts";

/** What is remembered of a call until its result comes. */
export interface PendingCall {
  action: Action;
  /** What has happened if it succeeds. */
  success?: Event;
}

const EDIT_TOOLS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
const SHELL_TOOLS = ["Bash", "PowerShell"];
/** Plan mode keeps its draft in a file, which is no part of the work. */
const PLAN_FILE = /claude[\w-]*[\\/]plans[\\/][^\\/]+\.md$/;

const DECLINED = /^(?:Error: )?The user doesn't want to (?:proceed|take this action)/;
const REASON = /(?:reason for the rejection:|the user said:)\s*([^]+?)(?:\n\nNote: [^]*)?$/;
/** The host words this itself, when the user would rather talk than pick from a menu. */
const HOSTS_REASON = /^The user wants to clarify/;
const NEVER_RAN = [
  /^<tool_use_error>|^\[Request interrupted/i,
  /requested permissions|requires? approval|Permission (?:to use|for this)/i,
  /was blocked|blocked by|hook (?:error|blocked)/i,
];
const NOT_FINISHED = /^Command (?:running in background|was manually backgrounded)/;

export function callOf(name: string, input: JsonObject): PendingCall {
  const path = stringOf(input.file_path) ?? stringOf(input.notebook_path);
  const isEdit = EDIT_TOOLS.includes(name) && path && !PLAN_FILE.test(path);
  if (isEdit) return { action: { edit: path }, success: { type: "edit", path } };
  if (SHELL_TOOLS.includes(name)) return { action: { command: stringOf(input.command) ?? "" } };
  if (/^exit_?plan_?mode$/i.test(name)) {
    return { action: { plan: true }, success: { type: "plan", text: stringOf(input.plan) ?? "" } };
  }
  const searched = stringOf(input.path) ?? (name === "Glob" ? stringOf(input.pattern) : undefined);
  return { action: { tool: name, path: path ?? searched }, success: todoEventOf(name, input) };
}

function todoEventOf(name: string, { todos, taskId, subject, status }: JsonObject): Event | undefined {
  if (name === "TodoWrite") return todoEvents(todos, "content")[0];
  if (name !== "TaskCreate" && name !== "TaskUpdate") return undefined;
  return { type: "todo", key: String(taskId ?? ""), text: stringOf(subject), status: TODO_STATUSES[String(status)] };
}

/** `details` is the line's `toolUseResult`. */
export function resultEvents(
  { action, success }: PendingCall,
  output: string,
  failed: boolean,
  details: unknown,
): Event[] {
  if (DECLINED.test(output)) {
    const reason = REASON.exec(output)?.[1];
    // A call that 0.1.0 left pending is known as a plan only by what it would lead to.
    const declined = success?.type === "plan" ? { plan: true } : action;
    return HOSTS_REASON.test(reason ?? "") ? [] : [{ type: "declined", action: declined, reason }];
  }
  const { task, plan, interrupted, answers } = objectOf(details);
  if (action.command !== undefined) {
    const wasStopped = interrupted === true || /^Exit code 13[07]\n\[Request interrupted/.test(output);
    const wasRefused =
      failed && !output.startsWith("Exit code") && NEVER_RAN.some((sign) => sign.test(output.slice(0, 400)));
    const ran = !NOT_FINISHED.test(output) && !wasRefused;
    return ran && !wasStopped ? [{ type: "command", command: action.command, output, failed }] : [];
  }
  const chosen = Object.entries(objectOf(answers)).map(([question, answer]): Event => ({
    type: "choice",
    question,
    answer: String(answer),
  }));
  if (failed || !success) return failed ? [] : chosen;
  if (success.type === "plan") return [{ ...success, text: stringOf(plan) ?? success.text, isApproved: true }];
  if (success.type !== "todo" || success.key) return [success];
  return [{ ...success, key: String(objectOf(task).id ?? /#(\d+)/.exec(output)?.[1] ?? success.text) }];
}
