// Most models call tools from inside a script, and user messages also carry instructions. Only the `item_completed`
// lines say what really happened.
import { fileURLToPath } from "node:url";
import type { Action, Event, Memo, TranscriptFormat } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { objectOf, stringOf, textIn, timeOf } from "../payload.ts";
import { subagentFiles } from "./files.ts";

interface CodexMemo extends Memo {
  cwd?: string;
  /** In a subagent's file, its own thread. The rest is a copy of its parent's history. */
  thread?: unknown;
  /** Someone's Stop hook has made the turn go on. What the agent says now answers that hook, not the user. */
  prolonged?: boolean;
}

type Reader = (fields: JsonObject, memo: CodexMemo) => Event[];

const EDITOR_PREAMBLE_END = "## My request for Codex:";
const SUMMARY_PREAMBLE = /^Another language model started .*\n/;

const ITEMS: Record<string, Reader> = {
  UserMessage({ content }, memo) {
    delete memo.prolonged;
    const text = promptIn(textIn(content));
    return text ? [{ type: "prompt", text }] : [];
  },
  HookPrompt(_item, memo) {
    memo.prolonged = true;
    return [];
  },
  AgentMessage: ({ content, phase }, { prolonged }) => [
    { type: "say", text: prolonged ? "" : textIn(content), final: phase ? phase === "final_answer" : undefined },
  ],
  Plan: ({ text }) => [{ type: "say", text: stringOf(text) ?? "" }],
  CommandExecution: commandEvents,
  FileChange({ changes, status }) {
    const paths = Object.entries(objectOf(changes)).map(([path, how]) => stringOf(objectOf(how).move_path) ?? path);
    const edits = status === "completed" ? paths.map((path): Event => ({ type: "edit", path })) : [];
    return callEvents({ edit: paths[0] }, status, edits);
  },
  McpToolCall: ({ tool, status }) => callEvents({ tool: stringOf(tool) }, status, []),
  WebSearch: () => [{ type: "tool", action: { other: "a web search" } }],
};

const MESSAGES: Record<string, Reader> = {
  item_completed: ({ item, thread_id: thread }, memo) =>
    memo.thread && thread !== memo.thread ? [] : read(ITEMS, objectOf(item), memo),
  turn_aborted: ({ reason }) => (reason === "interrupted" ? [{ type: "interrupted" }] : []),
  task_complete({ error }) {
    const text = stringOf(objectOf(error).message);
    return text ? [{ type: "failure", text }] : [];
  },
};

export const transcript: TranscriptFormat = {
  eventsOf(line, memo: CodexMemo) {
    const at = timeOf(line.timestamp);
    return eventsOfType(line.type, objectOf(line.payload), memo).map((event) => ({ ...event, at }));
  },
  companions: subagentFiles,
};

/** The editor's extension puts the open files in front of the person's words. */
export function promptIn(message: string): string {
  return (message.split(EDITOR_PREAMBLE_END).at(-1) ?? "").trim();
}

function eventsOfType(type: unknown, payload: JsonObject, memo: CodexMemo): Event[] {
  if (type === "event_msg") return read(MESSAGES, payload, memo);
  if (type === "session_meta") {
    memo.cwd = stringOf(payload.cwd);
    if (payload.parent_thread_id) memo.thread ??= payload.id;
    const branch = stringOf(objectOf(payload.git).branch);
    return [{ type: "place", cwd: memo.cwd, branch, scripted: payload.source === "exec" }];
  }
  // OpenAI's own service compacts into something that only it can read.
  const summary = type === "compacted" && stringOf(payload.message);
  return summary ? [{ type: "summary", text: summary.replace(SUMMARY_PREAMBLE, "") }] : [];
}

function read(readers: Record<string, Reader>, fields: JsonObject, memo: CodexMemo): Event[] {
  const type = String(fields.type);
  return (Object.hasOwn(readers, type) && readers[type]?.(fields, memo)) || [];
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
function commandOf(argv: unknown): string {
  const words = [argv ?? []].flat().map(String);
  return words.slice(/^-(?:l?c|Command)$/.test(words.at(-2) ?? "") ? -1 : 0).join(" ");
}

/** Each command has a folder of its own. */
function placeEvents(folder: unknown, memo: CodexMemo): Event[] {
  const written = stringOf(folder);
  const cwd = written && pathOf(written);
  if (!cwd || cwd === memo.cwd) return [];
  memo.cwd = cwd;
  return [{ type: "place", cwd }];
}

function pathOf(folder: string): string | undefined {
  try {
    return folder.startsWith("file:") ? fileURLToPath(folder) : folder;
  } catch {
    // It is another machine's.
    return undefined;
  }
}
