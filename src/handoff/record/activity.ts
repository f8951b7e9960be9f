// Whether a session did work, and whether it still runs.
import { isRunning } from "../../store/processes.ts";
import { unique } from "../../text/strings.ts";
import { failedChecksOf, type SessionRecord } from "./record.ts";
import { isAside, isQuestion } from "./request.ts";

/** A session without edits is work, and no quick question, from this size on. */
const WORK = { requests: 3, toolCalls: 10 };
/** Fewer calls do, if they led to this many findings. */
const STUDY = { toolCalls: 3, findings: 2 };

export function isWorking(record: SessionRecord): boolean {
  return !isBareFork(record) && (hasWorked(record) || onlyAdds(record));
}

/** It has only added items to the handoff, or committed what another session did. So it takes no other's place. */
export function onlyAdds(record: SessionRecord): boolean {
  return !hasWorked(record) && (record.commits.length > 0 || record.remarks.some(({ kind }) => kind !== "decision"));
}

function hasWorked(record: SessionRecord): boolean {
  const { files, commits, todos, remarks, requests, steps, turn, toolCalls } = record;
  const tellsOfWork = remarks.some(({ kind }) => kind === "goal" || kind === "done");
  if (files.length + todos.length > 0 || tellsOfWork) return true;
  if (failedChecksOf(record).length > 0 || steps.some(({ from }) => from !== "answer")) return true;
  if (requests.some(({ plan }) => plan?.state === "proposed" || plan?.state === "approved")) return true;
  const real = requests.filter((request) => !isAside(request));
  // Its work goes on in the session that took its plan.
  if (real.at(-1)?.plan?.state === "handedOn" && real.length < WORK.requests) return false;
  if (requests.length > 0 && requests.every(({ chore }) => chore)) return false;
  if (unique(real.map(({ text }) => text)).length >= WORK.requests || toolCalls >= WORK.toolCalls) return true;
  const findings = real.flatMap(({ points = [] }) => points.filter(({ isFinding }) => isFinding));
  if (commits.length > 0 || (toolCalls >= STUDY.toolCalls && findings.length >= STUDY.findings)) return true;
  return !real.every(({ text }) => isQuestion(text)) && ((turn !== undefined && !record.wokenBy) || steps.length > 0);
}

function isBareFork({ forkOf, updatedAt }: SessionRecord): boolean {
  return forkOf !== undefined && updatedAt <= forkOf.until;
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
