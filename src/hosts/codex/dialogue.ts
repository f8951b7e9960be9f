// Prompts, answers and rollbacks, in either form of a thread.
import type { Event } from "../../handoff/record/event.ts";
import { shortHash } from "../../store/hash.ts";
import type { CodexMemo } from "./memo.ts";
import { userEvents } from "./user-text.ts";

const MOST_PROMPTS = 50;

export function promptEvents(message: string, form: CodexMemo["form"], memo: CodexMemo, at = 0): Event[] {
  const asked = shortHash(message.trim(), 8);
  // The first form to tell of a turn tells all of it.
  if (asked === memo.asked && form !== memo.form) return [];
  const events = userEvents(message);
  const prompts = [...(memo.prompts ?? []), events.some(({ type }) => type === "prompt") ? at : 0];
  Object.assign(memo, { form, asked, prolonged: undefined, prompts: prompts.slice(-MOST_PROMPTS) });
  return events;
}

export function answerEvents(text: string, phase: unknown, memo: CodexMemo): Event[] {
  delete memo.asked;
  return [{ type: "say", text: memo.prolonged ? "" : text, final: phase ? phase === "final_answer" : undefined }];
}

export function rollbackEvents(turns: unknown, memo: CodexMemo): Event[] {
  const since = typeof turns === "number" && turns > 0 && memo.prompts?.splice(-turns).find((at) => at > 0);
  return since ? [{ type: "rewind", since }] : [];
}
