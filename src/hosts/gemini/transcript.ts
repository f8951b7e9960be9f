// A message is written again each time it changes, and a compression writes the turns that it keeps under new ids.
import { basename, dirname, join } from "node:path";
import type { Event, Memo, TranscriptFormat } from "../../handoff/record/event.ts";
import { shortHash } from "../../store/hash.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { namesIn, pathsEndingIn } from "../../store/read-file.ts";
import type { BriefingState } from "../host.ts";
import { objectOf, objectsOf, stringOf, textIn, timeOf } from "../payload.ts";
import { actionOf, resultEvents, withoutHookContext } from "./tools.ts";

interface Prompt {
  id: unknown;
  text: string;
}

export interface GeminiMemo extends Memo {
  /** The words, calls and results that have been told. */
  told?: string[];
  /** The latest prompts, which a rewind names by id. */
  prompts?: Prompt[];
  /** The conversation was opened anew. Only the line after a prompt shows whether it is new or a copy. */
  reopened?: { held?: Prompt };
  /** The agent's words ended the latest turn. */
  answered?: boolean;
  briefing?: BriefingState;
  /** The id of the message that has the briefing. */
  briefed?: unknown;
}

const MOST = { told: 120, prompts: 10, promptLength: 1000 };
const ENDED = ["success", "error", "cancelled"];
/** What all hooks add to a prompt is joined in one wrapper. */
const BRIEFING = /<hook_context>(?:[^<]*\n)?# Carryover: /;
/** What `@file` pulls in follows the person's words. */
const ATTACHMENTS = /\n?--- Content from referenced files ---[^]*/;
const NO_PROMPT = /^(?:<session_context>|System: |Please continue\.$)/;
const OWN_COMMAND =
  /^I ran the following shell command:\n```sh\n([^]*?)\n```\n\nThis produced the following result:\n```\n/;
const OPEN_TASK = /\[(?:TODO|IN PROGRESS)\] (.+?)(?:<--|<\/task_state>|$)/gm;

export const transcript: TranscriptFormat = {
  eventsOf(line, memo: GeminiMemo) {
    const at = timeOf(line.timestamp ?? objectOf(line.$set).lastUpdated);
    return eventsOfType(line, memo).map((event) => ({ ...event, at }));
  },
  // Subagents write into a folder named for the session, whose file has only the start of that name.
  companions(path) {
    const start = basename(path, ".jsonl").slice(-8);
    const folders = namesIn(dirname(path)).flatMap((name) => (name.startsWith(start) ? join(dirname(path), name) : []));
    return folders.flatMap((folder) => pathsEndingIn(folder, ".jsonl"));
  },
};

export function promptIn(message: string): string {
  const text = withoutHookContext(message).replace(ATTACHMENTS, "").trim();
  return NO_PROMPT.test(text) ? "" : text;
}

function eventsOfType(line: JsonObject, memo: GeminiMemo): Event[] {
  const text = textIn(line.content);
  if (objectOf(line.$set).sessionId) memo.reopened = {};
  else if (line.$set) return release(memo);
  else if (line.$patch) notePatch(objectOf(line.$patch), memo);
  else if (line.$rewindTo) return rewindEvents(line.$rewindTo, memo);
  else if (line.type === "user") return userEvents(line.id, text, memo);
  else if (line.type === "error") return [{ type: "failure", text }];
  else if (line.type === "info" && text === "Request cancelled.") return [{ type: "interrupted" }];
  else if (line.type === "gemini" && !Array.isArray(line.content))
    return [...release(memo), ...modelEvents(line, memo)];
  return [];
}

function userEvents(id: unknown, message: string, memo: GeminiMemo): Event[] {
  if (message.includes("<state_snapshot>") && (memo.reopened || message.startsWith("<state_snapshot>"))) {
    Object.assign(memo, { reopened: {}, briefing: "compacted", briefed: undefined, prompts: [] });
    const tasks = [...message.matchAll(OPEN_TASK)].map(([, task = ""]) => `- ${task.trim()}`);
    return [{ type: "summary", text: ["Next steps:", ...tasks].join("\n") }];
  }
  const prompt = { id, text: promptIn(message) };
  if (BRIEFING.test(message)) Object.assign(memo, { briefing: "held", briefed: id });
  if (!memo.reopened) return promptEvents(prompt, memo);
  memo.reopened.held = prompt;
  return [];
}

/** Turns leave the context when they are compressed, or when the user refuses a call. Their work still counts. */
function notePatch({ removeIds }: JsonObject, memo: GeminiMemo): void {
  delete memo.reopened;
  if (Array.isArray(removeIds) && removeIds.includes(memo.briefed)) memo.briefing = "undone";
}

function release(memo: GeminiMemo): Event[] {
  const held = memo.reopened?.held;
  delete memo.reopened;
  return held ? promptEvents(held, memo) : [];
}

function promptEvents(prompt: Prompt, memo: GeminiMemo): Event[] {
  const { id, text } = prompt;
  if (text === "" || !isNew(`prompt ${id}`, memo)) return [];
  const [opening, command] = OWN_COMMAND.exec(text) ?? [];
  if (opening && command) {
    const output = text.slice(opening.length).replace(/\n```$/, "");
    return [{ type: "command", command: command.replace(/\\([\\`])/g, "$1"), output, byUser: true }];
  }
  // A text that is cut could leave half of a secret, which redaction would miss.
  const kept = text.length > MOST.promptLength ? { ...prompt, text: "" } : prompt;
  memo.prompts = [...(memo.prompts ?? []), kept].slice(-MOST.prompts);
  memo.answered = false;
  return [{ type: "prompt", text }];
}

function rewindEvents(id: unknown, memo: GeminiMemo): Event[] {
  const index = memo.prompts?.findIndex((prompt) => prompt.id === id) ?? -1;
  const undone = index < 0 ? [] : (memo.prompts?.splice(index) ?? []);
  if (id === memo.briefed || undone.some((prompt) => prompt.id === memo.briefed)) memo.briefing = "undone";
  // The CLI itself takes back a turn that was cancelled or failed, but the user still wants it done.
  const isRollback = undone.length === 1 && !memo.answered;
  memo.answered = true;
  const first = undone.find(({ text }) => text);
  return first && !isRollback ? [{ type: "rewind", prompt: first.text }] : [];
}

function modelEvents({ id, content, toolCalls }: JsonObject, memo: GeminiMemo): Event[] {
  const text = stringOf(content);
  const said: Event[] = text?.trim() && isNew(`words ${id}`, memo) ? [{ type: "say", text }] : [];
  const called = objectsOf(toolCalls).flatMap((call): Event[] => [
    ...(isNew(`call ${call.id}`, memo) ? [{ type: "tool", action: actionOf(call) } as const] : []),
    ...(ENDED.includes(String(call.status)) && isNew(`result ${call.id}`, memo) ? resultEvents(call) : []),
  ]);
  if (said.length + called.length > 0) memo.answered = called.length === 0;
  return [...said, ...called];
}

function isNew(what: string, memo: GeminiMemo): boolean {
  const key = shortHash(what, 8);
  if (memo.told?.includes(key)) return false;
  memo.told = [...(memo.told ?? []), key].slice(-MOST.told);
  return true;
}
