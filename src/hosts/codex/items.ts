// A paginated thread has an `item_completed` line for each thing that happened, however the model called for it.
import type { Action, Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { objectOf, stringOf, textIn } from "../payload.ts";
import { answerEvents, promptEvents } from "./dialogue.ts";
import { placeEvents, readByType, type CodexMemo, type Readers } from "./memo.ts";

export const WEB_SEARCH: Event = { type: "tool", action: { other: "a web search" } };

const IN_ANY_TURN: Readers = {
  UserMessage: ({ content }, memo, at) => promptEvents(textIn(content), "items", memo, at),
  Plan: ({ text }) => [{ type: "plan", text: stringOf(text) ?? "" }],
};

const ITEMS: Readers = {
  ...IN_ANY_TURN,
  HookPrompt(_item, memo) {
    memo.prolonged = true;
    return [];
  },
  AgentMessage: ({ content, phase }, memo) => answerEvents(textIn(content), phase, memo),
  CommandExecution: commandEvents,
  FileChange: ({ changes, status }) => patchEvents(changes, status),
  McpToolCall: ({ tool, status }) => callEvents({ tool: stringOf(tool) }, status, []),
  WebSearch: () => [WEB_SEARCH],
};

export function itemEvents({ item, thread_id: thread }: JsonObject, memo: CodexMemo, at?: number): Event[] {
  if (memo.thread && thread !== memo.thread) return [];
  return readByType(memo.form === "legacy" ? IN_ANY_TURN : ITEMS, objectOf(item), memo, at);
}

/** The call, and then what came of it. */
export function patchEvents(changes: unknown, status: unknown): Event[] {
  const paths = Object.entries(objectOf(changes)).map(([path, how]) => stringOf(objectOf(how).move_path) ?? path);
  const edits = status === "completed" ? paths.map((path): Event => ({ type: "edit", path })) : [];
  return callEvents({ edit: paths[0] }, status, edits);
}

function callEvents(action: Action, status: unknown, results: Event[]): Event[] {
  return [{ type: "tool", action }, ...(status === "declined" ? [{ type: "declined", action } as const] : results)];
}

function commandEvents(item: JsonObject, memo: CodexMemo): Event[] {
  const command = commandOf(item.command);
  const { exit_code: exit, source, status } = item;
  const byUser = source === "user_shell";
  const output = stringOf(item.aggregated_output) ?? "";
  // A command that Codex itself stopped has a negative code.
  const ran: Event[] =
    typeof exit === "number" && exit >= 0 ? [{ type: "command", command, output, failed: exit !== 0, byUser }] : [];
  return [...placeEvents(item.cwd, memo), ...(byUser ? ran : callEvents({ command }, status, ran))];
}

/** The script of `bash -lc SCRIPT`, or else the words. */
export function commandOf(argv: unknown): string {
  const words = [argv ?? []].flat().map(String);
  return words.slice(/^-(?:l?c|Command)$/.test(words.at(-2) ?? "") ? -1 : 0).join(" ");
}
