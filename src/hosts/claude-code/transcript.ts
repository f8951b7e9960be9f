import type { Event, Memo, TranscriptFormat } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { withLatest } from "../dialect.ts";
import { objectOf, objectsOf, stringOf, textIn, timeOf } from "../payload.ts";
import { subagentFiles } from "./subagents.ts";
import { callOf, resultEvents, type PendingCall } from "./tools.ts";
import { acceptedPlanEvents, promptIn, userEvents } from "./user-text.ts";

interface ClaudeMemo extends Memo {
  place?: string;
  began?: number;
  calls?: Record<string, PendingCall>;
  /** Of the latest prompts, the line that each hangs from, and its time. */
  prompts?: [parent: string, at: number][];
}

const MOST_PROMPTS = 20;

export const transcript: TranscriptFormat = {
  eventsOf(line, memo: ClaudeMemo) {
    const events = eventsOfType(line, memo);
    if (events.length === 0) return events;
    // A title's line has no time and no place. It is made from the opening, and so is forgotten with that.
    if (events[0]?.type === "title") return [{ ...events[0], at: memo.began }];
    const [at, delegated] = [timeOf(line.timestamp), line.isSidechain === true];
    memo.began ??= at;
    // A result's line has the folder that the command left the shell in, not the one that it started in.
    const place = placeEvents(line, memo);
    const ordered = events[0]?.type === "command" && !events[0].byUser ? [...events, ...place] : [...place, ...events];
    return ordered.map((event) => ({ ...event, at, delegated }));
  },
  companions: subagentFiles,
};

function eventsOfType(line: JsonObject, memo: ClaudeMemo): Event[] {
  if (line.type === "assistant") return assistantEvents(line, memo);
  if (line.type === "user") return line.isMeta === true ? hostLineEvents(line) : userLineEvents(line, memo);
  const title = stringOf(line.customTitle) ?? stringOf(line.aiTitle);
  if (title) return [{ type: "title", text: title }];
  // What the user types while the agent works reaches it as an attachment.
  const { type, prompt, commandMode = "prompt" } = objectOf(line.attachment);
  const queued = type === "queued_command" && commandMode === "prompt" && promptIn(textIn(prompt));
  return queued ? [{ type: "prompt", text: queued }] : [];
}

function placeEvents({ cwd, gitBranch, entrypoint }: JsonObject, memo: ClaudeMemo): Event[] {
  const place = `${String(cwd)} ${String(gitBranch)}`;
  if (place === memo.place) return [];
  memo.place = place;
  const branch = gitBranch === "HEAD" ? undefined : stringOf(gitBranch);
  return [{ type: "place", cwd: stringOf(cwd), branch, scripted: entrypoint ? entrypoint === "sdk-cli" : undefined }];
}

function assistantEvents(line: JsonObject, memo: ClaudeMemo): Event[] {
  const { content, model, stop_reason: stop } = objectOf(line.message);
  if (line.isApiErrorMessage === true) return [{ type: "failure", text: textIn(content) }];
  if (model === "<synthetic>") return [];

  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : objectsOf(content);
  return blocks.flatMap((block: JsonObject): Event[] => {
    const text = block.type === "text" ? stringOf(block.text) : undefined;
    if (text?.trim()) return [{ type: "say", text, final: stop ? stop === "end_turn" : undefined }];
    if (block.type !== "tool_use") return [];
    const call = callOf(stringOf(block.name) ?? "tool", objectOf(block.input));
    memo.calls = withLatest(memo.calls, String(block.id), call);
    return [{ type: "tool", action: call.action }, ...(call.success?.type === "plan" ? [call.success] : [])];
  });
}

/** A skill's text comes in blocks, and the host's asides in brackets. Bare words are a prompt that the host has sent. */
function hostLineEvents({ message, origin }: JsonObject): Event[] {
  const { content } = objectOf(message);
  if (typeof content !== "string") return [];
  if (origin || content.startsWith("Stop hook feedback:")) return [{ type: "notice" }];
  return promptIn(content) && !content.startsWith("[") ? [{ type: "notice", isScheduled: true }] : [];
}

function userLineEvents(line: JsonObject, memo: ClaudeMemo): Event[] {
  const { content } = objectOf(line.message);
  const results = objectsOf(content).filter(({ type }) => type === "tool_result");
  const events = results.flatMap((result) => {
    const id = String(result.tool_use_id);
    const call = memo.calls?.[id];
    delete memo.calls?.[id];
    return call?.action ? resultEvents(call, textIn(result.content), result.is_error === true, line.toolUseResult) : [];
  });
  const { kind = "human" } = objectOf(line.origin);
  const text = textIn(content).trim();
  if (text === "") return events;
  const accepted = acceptedPlanEvents(text);
  if (accepted.length > 0) return accepted;
  if (line.scheduledTaskId) return [...events, { type: "notice", isScheduled: true }];
  if (kind !== "human") return [...events, { type: "notice" }];

  const said = userEvents(text, line.isCompactSummary === true, memo);
  const prompt = said.find((event) => event.type === "prompt");
  if (!prompt) return [...events, ...said];
  // A prompt that was cancelled or rewound stays in the file, and the next one hangs from the same line.
  const [parent, at] = [stringOf(line.parentUuid), timeOf(line.timestamp)];
  const since = memo.prompts?.find(([earlier]) => earlier === parent)?.[1];
  const kept = (memo.prompts ?? []).filter(([, time]) => time < (since ?? Infinity)).slice(-MOST_PROMPTS);
  if (parent && at && line.isSidechain !== true) memo.prompts = [...kept, [parent, at]];
  return [...events, ...(since ? [{ type: "rewind", since } as const] : []), ...said];
}
