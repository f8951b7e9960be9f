// What a session left to do, as lines with an id each.
import { shortHash } from "../../store/hash.ts";
import { clip, code, quoted } from "../../text/strings.ts";
import { lastWordsOf } from "../answer/answer.ts";
import { covers, restates } from "../answer/claims.ts";
import type { Item } from "./item.ts";
import { keyOf, openTodosOf, remarksOf, type SessionRecord, type Step, type Turn } from "./record.ts";
import { isAside } from "./request.ts";

const [MOST_MAJOR, MOST_IN_DOUBT] = [8, 3];
/** After this many further requests, a step that an answer named may have been overtaken. */
const STALE_AFTER = 2;
const DOUBT_LENGTH = 70;

export function waitingId(key: string): string {
  return `w${shortHash(key, 3)}`;
}

/** `running`: its agent is still at work, so an unfinished turn was not cut off. */
export function waitingItems(record: SessionRecord, { running }: { running?: boolean }): Item[] {
  const todos = openTodosOf(record);
  const told = remarksOf(record, "next").filter((text) => !todos.some((todo) => restates(todo.text, text)));
  const listed = [...todos.map(({ text }) => text), ...told];
  const steps = record.steps.filter(
    ({ text }) => !listed.some((known) => covers(known, text) || restates(known, text)),
  );
  const { turn, question, wokenBy } = record;
  // A plan that waits for an answer has its own line, and a poll that is cut off leaves nothing undone.
  const isCutOff = turn && !running && turn.actionKind !== "plan" && wokenBy !== "schedule";
  const items = [
    ...(isCutOff ? [waitingItem(cutOffLine(turn), cutOffIdentity(record), turn.stopped ? "stopped" : "cutOff")] : []),
    ...todos.map(({ text, status }) =>
      status === "active" ? taskItem(text, " (in progress)", status) : taskItem(text),
    ),
    ...told.map((text) => taskItem(text)),
    ...stepItems(steps, record),
    ...(question ? [{ ...waitingItem(`Agent asked: ${quoted(question)}`, question), fadesSoon: true }] : []),
  ];
  return items.map((one, index) => ({ ...one, minor: index >= MOST_MAJOR }));
}

/** Many steps that are probably done get one line together. */
function stepItems(steps: Step[], record: SessionRecord): Item[] {
  const inDoubt = steps.filter(({ text, isInDoubt }) => isInDoubt && !record.closed.includes(keyOf(text)));
  const together = inDoubt.length > MOST_IN_DOUBT ? inDoubt.map(({ text }) => text) : [];
  const single = steps.filter(({ text }) => !together.includes(text));
  const items = single.map((step) => ({
    ...taskItem(step.text, caveatOn(step, record)),
    fadesSoon: step.from === "answer" && requestsSince(step, record) >= STALE_AFTER,
  }));
  if (together.length === 0) return items;
  const words = `Not reported done: ${together.map((text) => clip(text, DOUBT_LENGTH)).join("; ")}`;
  return [...items, { ...waitingItem(words, together[0]), keys: together.map(keyOf) }];
}

/** A step stays until it is known to be done, so its line says when it may well be. */
function caveatOn(step: Step, record: SessionRecord): string {
  if (step.isInDoubt) return " (not reported done)";
  const later = requestsSince(step, record);
  return later >= STALE_AFTER ? ` (named ${later} requests before the end)` : "";
}

function requestsSince({ at }: Step, { requests }: SessionRecord): number {
  return requests.filter((request) => request.at > at && !isAside(request)).length;
}

function taskItem(task: string, caveat = "", progress?: Item["progress"]): Item {
  return { ...waitingItem(task + caveat, task, progress), task };
}

function waitingItem(words: string, identity = words, progress?: Item["progress"]): Item {
  const key = keyOf(identity);
  return { section: "waiting", text: `[${waitingId(key)}] ${words}`, words, progress, keys: [key] };
}

export function cutOffIdentity({ id, requests }: SessionRecord): string {
  return `cut off ${id} ${requests.at(-1)?.at}`;
}

function cutOffLine({ stopped = "Cut off", edited, action, actionKind, target, words }: Turn): string {
  const last = words && lastWordsOf(words);
  const during = action && actionKind !== "tool" && target !== (edited ?? "");
  const where = [edited && `after editing ${code(edited)}`, during && `at ${action}`].filter(Boolean).join(", ");
  const moment = where || (action || words ? "in mid-turn" : "before the latest request was answered");
  return `${stopped} ${moment}.${last ? ` Agent's last words: ${quoted(last)}` : ""}`;
}
