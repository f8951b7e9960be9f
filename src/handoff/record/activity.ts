// Whether a session did work, and whether it still runs.
import { isRunning } from "../../store/processes.ts";
import { opensWith } from "../../wording/phrases.ts";
import type { SessionRecord } from "./record.ts";

/** A session without edits is work, and no quick question, from this size on. */
const WORK = { requests: 3, toolCalls: 10 };

export function isWorking(record: SessionRecord): boolean {
  const { files, commits, todos, remarks, requests, steps, failures, turn, toolCalls } = record;
  if ([files, commits, todos].some((list) => list.length > 0) || remarks.some(({ kind }) => kind !== "decision"))
    return true;
  if (failures.some(({ checks }) => checks.length > 0) || steps.some(({ from }) => from !== "answer")) return true;
  const real = requests.filter(({ steering }) => !steering);
  if (real.length >= WORK.requests || toolCalls >= WORK.toolCalls) return true;
  const isQuestion = real.every(({ text }) => /[?？]/.test(text) || opensWith(text, "question"));
  return !isQuestion && (turn !== undefined || steps.length > 0);
}

export function isLive(record: SessionRecord): boolean {
  return !record.ended && record.process !== undefined && isRunning(record.process);
}

/** Changes when a session works, and not when it only starts, ends or has an item closed. */
export function workOf(record: SessionRecord): string {
  const { updatedAt, requests, remarks, edits, toolCalls, steps, turn, process, ended } = record;
  const amounts = [remarks.length, edits, toolCalls, steps.length];
  return JSON.stringify([updatedAt, requests.at(-1), amounts, turn && [process, ended]]);
}
