// A tool call is one line of the transcript and its result a later one. The tools have one set of names in the CLI's
// transcript, Claude Code's in its payloads, and a third in VS Code.
import type { Action, Event, Memo } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { patchedFiles, todoEvents, withLatest } from "../dialect.ts";
import { objectOf, objectsOf, stringOf } from "../payload.ts";
import { shellOutputOf } from "./shell-output.ts";
import { sqlTodoEvents, type TodoTable } from "./sql-todos.ts";

/** What is remembered of a call until its result comes. */
interface PendingCall {
  action: Action;
  /** What has happened if it succeeds. */
  success?: Event[];
  query?: string;
  question?: string;
  /** The shell whose output it reads. */
  reads?: string;
}

export interface ToolMemo extends Memo {
  calls?: Record<string, PendingCall>;
  /** By shell, the commands that went on in the background. */
  running?: Record<string, string>;
  todos?: TodoTable;
}

const SHELL_TOOL = /^(?:bash|powershell|local_shell|run_in_terminal)$/i;
const SHELL_READER = /^(?:read|write)_(?:bash|powershell)$/i;
const EDIT_TOOL =
  /^(?:edit|write|create|str_replace(?:_editor)?|apply_patch|create_file|(?:multi_)?replace_string_in_file|insert_edit_into_file|edit_notebook_file)$/i;
const READ_TOOL = /^(?:view|read|read_file)$/i;
/** These only talk to the user. */
const NO_WORK = ["report_intent", "task_complete"];
/** The agent keeps its plan and its jottings in the session's folder, which is no part of the work. */
const SESSION_FILE = /[\\/]session-state[\\/][\da-f-]{36}[\\/]/;
const CHECKLIST_ITEM = /^\s*[-*] \[(.)\] (.+)/gm;
const REJECTION = /^The user rejected this tool call\.(?: User feedback: ([^]+))?/;
const PLAN_REFUSAL = /^Plan not approved\.(?: User feedback:\s+([^]+?)\n\nPlease update the plan)?/;
const USERS_ANSWER = /^User (?:responded|selected):\s*([^]+)/;

/** What a payload's or a transcript's call runs, and the files that it reads or edits. */
export function targetsOf(tool: string, given: unknown): { command?: string; paths: string[]; isEdit: boolean } {
  const { command, path, filePath, replacements, input } = objectOf(given);
  const isEdit = EDIT_TOOL.test(tool) && command !== "view";
  const named = [path, filePath, ...objectsOf(replacements).map((one) => one.filePath)];
  const paths = [...named.flatMap((one) => stringOf(one) ?? []), ...patchedFiles(input ?? given)];
  return {
    command: SHELL_TOOL.test(tool) ? stringOf(command) : undefined,
    paths: EDIT_TOOL.test(tool) || READ_TOOL.test(tool) ? paths.filter((one) => !SESSION_FILE.test(one)) : [],
    isEdit,
  };
}

export function givesShellOutput(tool: string): boolean {
  return SHELL_TOOL.test(tool) || SHELL_READER.test(tool);
}

export function callEvents({ toolCallId, toolName, arguments: given }: JsonObject, memo: ToolMemo): Event[] {
  const tool = stringOf(toolName) ?? "tool";
  if (NO_WORK.includes(tool)) return [];
  const call = callOf(tool, given);
  memo.calls = withLatest(memo.calls, String(toolCallId), call);
  const plan = call.action.plan && stringOf(objectOf(given).summary);
  return [{ type: "tool", action: call.action }, ...(plan ? [{ type: "plan", text: plan } as const] : [])];
}

function callOf(tool: string, given: unknown): PendingCall {
  const { command, paths, isEdit } = targetsOf(tool, given);
  const input = objectOf(given);
  const action = { tool, path: paths[0] };
  if (command) return { action: { command } };
  if (isEdit && paths[0]) return { action: { edit: paths[0] }, success: paths.map((path) => ({ type: "edit", path })) };
  if (SHELL_READER.test(tool)) return { action, reads: String(input.shellId ?? input.sessionId) };
  if (tool === "exit_plan_mode") return { action: { plan: true } };
  if (tool === "ask_user") return { action, question: stringOf(input.message) ?? stringOf(input.question) };
  if (tool === "sql" && input.database !== "session_store") return { action, query: stringOf(input.query) };
  if (tool === "update_todo") return { action, success: checklistEvents(stringOf(input.todos) ?? "") };
  return { action, success: tool === "manage_todo_list" ? todoEvents(input.todoList, "title") : undefined };
}

/** Older versions keep their todos in Markdown. */
function checklistEvents(markdown: string): Event[] {
  const items = [...markdown.matchAll(CHECKLIST_ITEM)].map(([, mark, text]) => ({
    text,
    status: mark?.toLowerCase() === "x" ? "completed" : "pending",
  }));
  return items.length > 0 ? todoEvents(items, "text") : [];
}

export function resultEvents(data: JsonObject, memo: ToolMemo): Event[] {
  const call = memo.calls?.[String(data.toolCallId)];
  delete memo.calls?.[String(data.toolCallId)];
  if (!call?.action) return [];
  const { action, success = [], query, question, reads } = call;
  const text = stringOf(objectOf(data.result).content) ?? stringOf(objectOf(data.error).message) ?? "";
  const refusal = data.success === true ? action.plan && PLAN_REFUSAL.exec(text) : REJECTION.exec(text);
  if (refusal) return [{ type: "declined", action, reason: refusal[1] }];

  const command = reads === undefined ? action.command : memo.running?.[reads];
  if (typeof command === "string") return commandEvents(command, text, data, memo, reads);
  if (data.success !== true) return [];
  if (action.plan) return text.startsWith("Plan approved") ? [{ type: "plan", text: "", isApproved: true }] : [];
  if (query) return sqlTodoEvents(query, (memo.todos ??= {}));
  const answer = question && USERS_ANSWER.exec(text)?.[1];
  if (question && answer) return [{ type: "choice", question, answer }];
  const edited = objectsOf(data.fileEdits).flatMap(({ path }) => stringOf(path) ?? []);
  if (edited.length === 0) return success;
  return edited.flatMap((path) => (SESSION_FILE.test(path) ? [] : { type: "edit", path }));
}

function commandEvents(command: string, text: string, data: JsonObject, memo: ToolMemo, shell?: string): Event[] {
  const { output, runsIn, failed: wordedAsFailed } = shellOutputOf(text);
  const { exitCode } = objectOf(data.shellExecution);
  const failed = typeof exitCode === "number" ? exitCode !== 0 : wordedAsFailed;
  if (runsIn && !shell) memo.running = withLatest(memo.running, runsIn, command);
  const hasEnded = failed !== undefined || (data.success === true && !runsIn && !shell);
  if (!hasEnded) return [];
  if (shell) delete memo.running?.[shell];
  return [{ type: "command", command, output, failed, byUser: data.isUserRequested === true || undefined }];
}
