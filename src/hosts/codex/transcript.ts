// A thread is paginated, or else legacy: begun by Codex 0.144 or earlier, and kept so when it is resumed or forked.
import type { Event, TranscriptFormat } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { parseObject } from "../../store/read-lines.ts";
import { objectOf, stringOf, textIn, timeOf } from "../payload.ts";
import { answerEvents, promptEvents, rollbackEvents } from "./dialogue.ts";
import { subagentFiles } from "./files.ts";
import { itemEvents, WEB_SEARCH } from "./items.ts";
import { placeEvents, readByType, type CodexMemo, type Readers } from "./memo.ts";
import { editEvents } from "./rollouts.ts";
import { callEvents, commandEndEvents, patchEndEvents, resultEvents } from "./tool-calls.ts";
import { ownCommandIn } from "./user-text.ts";

const SUMMARY_PREAMBLE = /^Another language model started .*\n/;
/** A fork writes its copy at once. */
const COPY_MS = 2000;

/** Those of `event_msg` and `response_item` lines. */
const PAYLOADS: Readers = {
  item_completed: itemEvents,
  user_message: ({ message, kind = "plain" }, memo, at) =>
    kind === "plain" ? promptEvents(stringOf(message) ?? "", "legacy", memo, at) : [],
  thread_rolled_back: ({ num_turns: turns }, memo) => rollbackEvents(turns, memo),
  turn_aborted({ reason }, memo) {
    delete memo.asked;
    return reason === "interrupted" ? [{ type: "interrupted" }] : [];
  },
  task_complete({ error }, memo) {
    const text = stringOf(objectOf(error).message);
    // A plan may be all of the answer.
    const ending = memo.asked ? answerEvents("", "final_answer", memo) : [];
    return text ? [{ type: "failure", text }] : ending;
  },
  function_call: (call, memo) => callEvents(call.call_id, call.name, parseObject(stringOf(call.arguments)), memo),
  custom_tool_call: (call, memo) => callEvents(call.call_id, call.name, call.input, memo),
  local_shell_call: (call, memo) => callEvents(call.call_id, "local_shell", call.action, memo),
  function_call_output: resultEvents,
  custom_tool_call_output: resultEvents,
};

const LEGACY_PAYLOADS: Readers = {
  ...PAYLOADS,
  agent_message: ({ message, phase }, memo) => (stringOf(message) ? answerEvents(String(message), phase, memo) : []),
  exec_command_end: commandEndEvents,
  patch_apply_end: patchEndEvents,
  web_search_call: () => [WEB_SEARCH],
  // What is sent in the user's name is mostly instructions.
  message({ role, content }, memo) {
    const text = role === "user" ? textIn(content) : "";
    if (text.startsWith("<hook_prompt")) memo.prolonged = true;
    return ownCommandIn(text);
  },
};

export const transcript: TranscriptFormat = {
  eventsOf(line, memo: CodexMemo, path = "") {
    const [at, payload] = [timeOf(line.timestamp), objectOf(line.payload)];
    if (isCopied(line.type, payload, memo, at)) return [];
    const edited = line.type === "session_meta" && !memo.id ? editEvents(path, payload) : [];
    const events = eventsOfType(line.type, payload, memo, at);
    // A turn starts in its own folder, wherever the last command ran.
    const back = events.some(({ type }) => type === "prompt") ? placeEvents(memo.turnFolder, memo) : [];
    return [...back, ...events, ...edited].map((event) => ({ ...event, at }));
  },
  companions: subagentFiles,
};

/** A legacy fork opens with its parent's whole file, dated anew. The ids of threads and turns sort by their time. */
function isCopied(type: unknown, { id, turn_id: turn }: JsonObject, memo: CodexMemo, at = 0): boolean {
  const own = memo.id ?? "";
  if (type === "session_meta" && own && id !== own) memo.copiedAt ??= at;
  if (memo.copiedAt === undefined) return false;
  const isDated = typeof turn === "string" && turn.length === own.length;
  if (isDated ? turn > own : at > memo.copiedAt + COPY_MS) delete memo.copiedAt;
  return memo.copiedAt !== undefined;
}

function eventsOfType(type: unknown, payload: JsonObject, memo: CodexMemo, at?: number): Event[] {
  if (type === "event_msg" || type === "response_item") {
    return readByType(memo.form === "legacy" ? LEGACY_PAYLOADS : PAYLOADS, payload, memo, at);
  }
  if (type === "turn_context") memo.turnFolder = stringOf(payload.cwd) ?? memo.turnFolder;
  if (type === "session_meta") {
    memo.id = stringOf(payload.id);
    memo.cwd = memo.turnFolder = stringOf(payload.cwd);
    if (payload.history_mode === "legacy") memo.form = "legacy";
    if (payload.parent_thread_id) memo.thread ??= payload.id;
    const branch = stringOf(objectOf(payload.git).branch);
    return [{ type: "place", cwd: memo.cwd, branch, scripted: payload.source === "exec" }];
  }
  // OpenAI's own service compacts into something that only it can read.
  const summary = type === "compacted" && stringOf(payload.message);
  return summary ? [{ type: "summary", text: summary.replace(SUMMARY_PREAMBLE, "") }] : [];
}
