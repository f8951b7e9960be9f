// The CLI and VS Code write the same kinds of line. Subagents' lines are among the session's, and a rewind cuts the file.
import type { Event, TranscriptFormat } from "../../handoff/record/event.ts";
import { shortHash } from "../../store/hash.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { objectOf, objectsOf, stringOf, timeOf } from "../payload.ts";
import { blockReasonIn } from "./lag.ts";
import { callEvents, resultEvents, type ToolMemo } from "./tools.ts";

interface CopilotMemo extends ToolMemo {
  /** The model's latest message called no tool. */
  isAnswering?: boolean;
  /** The hash of the reason with which a Stop hook has made the turn go on. */
  blocked?: string;
}

type Reader = (data: JsonObject, memo: CopilotMemo) => Event[];

const HOSTS_BLOCK = /<(system_notification|system_reminder|reminder|skill-context)\b[^>]{0,300}>[^]*?(?:<\/\1>|$)/g;
const PLAN_MODE_MARK = /^\[\[PLAN\]\]/;
/** A terminal's news in VS Code, and a call of one of our skills, whose answer is not about the work. */
const NO_REQUEST = /^(?:\[Terminal [\w-]+ notification:|\/memory-\w+(?:\s|$))/;
const USERS_SOURCE = /^(?:user|command-.*)$/;
/** These go on with the user's request, and end nothing. */
const SILENT_SOURCE = /^(?:autopilot|skill-.*)$/;
const UNATTENDED = /^.{0,200}You are running in non-interactive mode/;
const NEXT_STEPS = /<next_steps>([^]*?)(?:<\/next_steps>|$)/;

/** A subagent's are read too: its edits count, and it shares the session's todos. */
const TOOL_READERS = new Map<unknown, Reader>([
  ["tool.execution_start", callEvents],
  ["tool.execution_complete", resultEvents],
]);

const READERS = new Map<unknown, Reader>([
  ...TOOL_READERS,
  ["session.start", ({ context }) => placeEvents(objectOf(context))],
  ["session.resume", ({ context }) => placeEvents(objectOf(context))],
  ["session.context_changed", placeEvents],
  [
    "system.message",
    ({ content }) => (UNATTENDED.test(stringOf(content) ?? "") ? [{ type: "place", scripted: true }] : []),
  ],
  ["system.notification", () => [{ type: "notice" }]],
  ["user.message", userEvents],
  // A `!command` is no turn of the agent's.
  ["tool.user_requested", (data, memo) => callEvents(data, memo).filter(({ type }) => type !== "tool")],
  ["assistant.message", messageEvents],
  ["assistant.turn_end", (_data, memo) => (endAnswer(memo) ? [{ type: "say", text: "", final: true }] : [])],
  [
    "session.task_complete",
    ({ summary, success }) => (success === false ? [] : [{ type: "say", text: stringOf(summary) ?? "", final: true }]),
  ],
  ["session.compaction_complete", summaryEvents],
  ["session.error", ({ message }) => [{ type: "failure", text: stringOf(message) ?? "" }]],
  ["abort", abortEvents],
  ["hook.end", noteBlock],
]);

export const transcript: TranscriptFormat = {
  isCutByRewind: true,
  eventsOf(line, memo) {
    const data = objectOf(line.data);
    const isDelegated = Boolean(line.agentId ?? data.parentToolCallId);
    const events = (isDelegated ? TOOL_READERS : READERS).get(line.type)?.(data, memo) ?? [];
    const at = timeOf(line.timestamp);
    return events.map((event) => ({ ...event, at, delegated: isDelegated && event.type !== "todo" }));
  },
};

/** The person's own words in a message. Empty if it is the host's. */
export function promptIn(message: unknown): string {
  const text = (stringOf(message) ?? "").replace(HOSTS_BLOCK, "").replace(PLAN_MODE_MARK, "").trim();
  return NO_REQUEST.test(text) ? "" : text;
}

function placeEvents({ cwd, branch }: JsonObject): Event[] {
  return stringOf(cwd)
    ? [{ type: "place", cwd: stringOf(cwd), branch: branch === "HEAD" ? undefined : stringOf(branch) }]
    : [];
}

function userEvents({ content, source, isAutopilotContinuation }: JsonObject, memo: CopilotMemo): Event[] {
  const [text, origin = "user"] = [promptIn(content), stringOf(source)];
  if (isAutopilotContinuation === true || SILENT_SOURCE.test(origin)) return [];
  const isBlockReason = memo.blocked !== undefined && memo.blocked === shortHash(text, 8);
  if (isBlockReason) delete memo.blocked;
  if (text && USERS_SOURCE.test(origin) && !isBlockReason) return [{ type: "prompt", text }];
  return [{ type: "notice", isScheduled: origin.startsWith("schedule") }];
}

function noteBlock(data: JsonObject, memo: CopilotMemo): Event[] {
  const reason = blockReasonIn(data);
  if (reason) memo.blocked = shortHash(promptIn(reason), 8);
  return [];
}

/** One answer of the model may be several messages, with its words in one and its calls in the next. */
function messageEvents({ content, toolRequests, phase }: JsonObject, memo: CopilotMemo): Event[] {
  const text = stringOf(content);
  memo.isAnswering = objectsOf(toolRequests).length === 0 && phase !== "commentary";
  return text?.trim() ? [{ type: "say", text, final: memo.isAnswering ? undefined : false }] : [];
}

/** Whether the model was answering. */
function endAnswer(memo: CopilotMemo): boolean {
  const { isAnswering = false } = memo;
  delete memo.isAnswering;
  return isAnswering;
}

function abortEvents(_data: JsonObject, memo: CopilotMemo): Event[] {
  endAnswer(memo);
  return [{ type: "interrupted" }];
}

function summaryEvents({ summaryContent }: JsonObject): Event[] {
  const text = stringOf(summaryContent);
  const steps = NEXT_STEPS.exec(text ?? "")?.[1];
  return text ? [{ type: "summary", text: steps === undefined ? text : `Next steps:\n${steps.trim()}` }] : [];
}
