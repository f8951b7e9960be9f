// The model's own calls and their results. A legacy thread tells of commands nowhere else, and no thread of todo
// lists or questions.
import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { parseObject } from "../../store/read-lines.ts";
import { patchedFiles, todoEvents, withLatest } from "../dialect.ts";
import { objectOf, objectsOf, stringOf, textIn } from "../payload.ts";
import { commandOf, patchEvents } from "./items.ts";
import { placeEvents, type CodexMemo, type PendingCall } from "./memo.ts";
import { callsInScript } from "./script.ts";
import { resultOf, resultsPrintedIn, type ToolResult } from "./tool-results.ts";

const PRINTED_LENGTH = 2000;
const SHELL_TOOLS = ["exec_command", "shell_command", "shell", "local_shell", "container.exec"];
const CONTROL_C = "\u0003";
const PATCH_COMMAND = /^(?:cd \S+ && )?apply_?patch\b/;
const PATCHED = /^[AMD] (.+)/gm;
const DECLINED = /^.{0,80}\brejected by user/;
const SUCCEEDED = /^(?:Plan updated|Script completed)/;

export function callEvents(id: unknown, name: unknown, input: unknown, memo: CodexMemo): Event[] {
  const isScript = name === "exec" && typeof input === "string";
  const calls = (isScript ? callsInScript(input) : [{ name: String(name), input }])
    // A script's patches have lines of their own.
    .filter((call) => !isScript || call.name !== "apply_patch")
    .map((call) => callOf(call.name, call.input, memo))
    .filter(({ success, questions }) => memo.form === "legacy" || success || questions);
  if (calls[0]) memo.calls = withLatest(memo.calls, String(id), isScript ? { calls } : calls[0]);
  return calls.flatMap(({ action }): Event[] => (action ? [{ type: "tool", action }] : []));
}

function callOf(name: string, input: unknown, memo: CodexMemo): PendingCall {
  const { cmd, command, workdir, plan, questions, session_id: process, chars, input: patch } = objectOf(input);
  const folder = stringOf(workdir);
  if (name === "update_plan") return { success: todoEvents(plan, "step") };
  if (name === "apply_patch") return { action: { edit: patchedFiles(patch ?? input)[0] ?? "" } };
  if (name === "request_user_input") {
    return { questions: Object.fromEntries(objectsOf(questions).map((one) => [String(one.id), String(one.question)])) };
  }
  if (name === "write_stdin") {
    // A command that the agent stops has neither passed nor failed.
    if (stringOf(chars)?.includes(CONTROL_C)) takeRunning(String(process), memo);
    return { polls: String(process) };
  }
  if (!SHELL_TOOLS.includes(name)) return { action: { tool: name } };
  const line = commandOf(cmd ?? command);
  const [edit] = PATCH_COMMAND.test(line) ? patchedFiles(line) : [];
  return { action: edit ? { edit } : { command: line }, folder };
}

export function resultEvents({ call_id: id, output }: JsonObject, memo: CodexMemo): Event[] {
  const call = takeCall(id, memo);
  if (!call) return [];
  const text = textIn(output);
  if (call.action && DECLINED.test(text)) return [{ type: "declined", action: call.action }];
  if (call.questions) return choiceEvents(call.questions, text);
  const achieved = SUCCEEDED.test(text) ? (call.calls ?? [call]).flatMap(({ success = [] }) => success) : [];
  if (!call.calls) return [...achieved, ...outcomeEvents(String(id), call, resultOf(text), memo)];
  return [...achieved, ...scriptEvents(String(id), call.calls, text, memo)];
}

/** Some versions also say how a command ended, with all of its output. */
export function commandEndEvents(line: JsonObject, memo: CodexMemo): Event[] {
  const { call_id: id, aggregated_output: output, exit_code: exit, status } = line;
  const call = memo.calls?.[String(id)];
  if (call?.action?.command === undefined || typeof exit !== "number") return [];
  takeCall(id, memo);
  if (status === "declined") return [{ type: "declined", action: call.action }];
  return outcomeEvents(String(id), { ...call, printed: "" }, { output: stringOf(output) ?? "", exit }, memo);
}

export function patchEndEvents({ call_id: id, changes, status, success }: JsonObject, memo: CodexMemo): Event[] {
  const events = patchEvents(changes, status ?? (success === true && "completed"));
  return takeCall(id, memo) ? events.filter(({ type }) => type !== "tool") : events;
}

function scriptEvents(id: string, calls: PendingCall[], text: string, memo: CodexMemo): Event[] {
  const runs = calls.filter(({ action, polls }) => polls ?? action?.command !== undefined);
  const { output } = resultOf(text);
  const results = resultsPrintedIn(output);
  if (results.length === runs.length) {
    return results.flatMap((result, index) => outcomeEvents(`${id} ${index}`, runs[index] ?? {}, result, memo));
  }
  // The script printed what it chose to. That can only be told to be a command's if it ran no other.
  const [{ action, folder } = {}] = calls;
  if (calls.length > 1 || !action?.command || !SUCCEEDED.test(text)) return [];
  return [...placeEvents(folder ?? memo.turnFolder, memo), { type: "command", command: action.command, output }];
}

function outcomeEvents(id: string, call: PendingCall, result: ToolResult, memo: CodexMemo): Event[] {
  const { exit, process } = result;
  if (exit === undefined && !process) return [];
  const [runId, run] = (call.polls ? takeRunning(call.polls, memo) : undefined) ?? [id, call];
  const output = (run.printed ?? "") + result.output;
  if (exit === undefined) {
    // By whole lines, so that no secret loses the part that gives it away.
    const printed = output.length > PRINTED_LENGTH ? output.slice(-PRINTED_LENGTH).replace(/.*/, "") : output;
    if (run.action) memo.calls = { ...memo.calls, [runId]: { ...run, process, printed } };
    return [];
  }
  const { command, edit } = run.action ?? {};
  const place = (): Event[] => placeEvents(run.folder ?? memo.turnFolder, memo);
  if (edit !== undefined && exit === 0) {
    return [...place(), ...[...output.matchAll(PATCHED)].map(([, path = ""]): Event => ({ type: "edit", path }))];
  }
  return command && exit >= 0 ? [...place(), { type: "command", command, output, failed: exit !== 0 }] : [];
}

function choiceEvents(questions: Record<string, string>, text: string): Event[] {
  const answers = objectOf(parseObject(text)?.answers);
  return Object.entries(questions).flatMap(([id, question]): Event[] => {
    const answer = [objectOf(answers[id]).answers ?? []].flat().join(", ");
    return answer ? [{ type: "choice", question, answer }] : [];
  });
}

function takeCall(id: unknown, memo: CodexMemo): PendingCall | undefined {
  const call = memo.calls?.[String(id)];
  delete memo.calls?.[String(id)];
  return call;
}

function takeRunning(process: string, memo: CodexMemo): [id: string, call: PendingCall] | undefined {
  const running = Object.entries(memo.calls ?? {}).findLast(([, call]) => call.process === process);
  if (running) takeCall(running[0], memo);
  return running;
}
