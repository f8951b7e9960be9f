// The CLI writes its transcript in batches, a tenth of a second late, and notes there each hook that it calls. No
// payload has the agent's answer, and a prompt's payload does not tell who made the prompt.
import { dirname } from "node:path";
import type { JsonObject } from "../../store/jsonc.ts";
import { pause } from "../../store/pause.ts";
import { statOf } from "../../store/read-file.ts";
import { glanceAt, parseObject } from "../../store/read-lines.ts";
import { lastWorkedAt } from "../past-files.ts";
import { objectOf, stringOf } from "../payload.ts";

/** Both count from the time of the call. */
const PATIENCE_MS = { batch: 1500, start: 10_000 };
const POLL_MS = 10;
const TAIL_BYTES = 64 * 1024;
const START_OR_STOP = /^\{"type":"hook\.\w+","data":\{[^{]*"hookType":"(?:sessionStart|agentStop)"/;

/** Returns once the transcript has all that came before the call at this time. */
export function awaitTranscript(path: string, time: number): void {
  waitUntil(time, PATIENCE_MS.batch, () => !statOf(dirname(path)) || lastWorkedAt({ path, modified: 0 }) >= time);
}

/**
 * For the prompt of this time: the reason with which a Stop hook has just made the turn go on, which comes as a prompt.
 * The first prompt's hook runs beside the start's, so this waits for that, or recall would repeat the briefing.
 */
export function blockReasonBefore(path: string, time: number): string | undefined {
  const last = parseObject(tailOf(path).at(-1)) ?? {};
  const isIdle = last.type === "hook.end" && objectOf(last.data).hookType === "agentStop" && !blockReasonIn(last.data);
  if (isIdle) return undefined;
  awaitTranscript(path, time);
  const latest = (): JsonObject => parseObject(tailOf(path).findLast((line) => START_OR_STOP.test(line))) ?? {};
  const isStarting = ({ type, data }: JsonObject): boolean =>
    type === "hook.start" && objectOf(data).hookType === "sessionStart";
  waitUntil(time, PATIENCE_MS.start, () => !isStarting(latest()));
  return blockReasonIn(latest().data);
}

/** `data` is that of a hook's last line. */
export function blockReasonIn(data: unknown): string | undefined {
  const { hookType, output } = objectOf(data);
  const { decision, reason } = objectOf(output);
  return hookType === "agentStop" && decision === "block" ? stringOf(reason)?.trim() : undefined;
}

function tailOf(path: string): string[] {
  return glanceAt(path, "end", TAIL_BYTES).trimEnd().split("\n");
}

function waitUntil(since: number, patienceMs: number, isDone: () => boolean): void {
  const leftMs = patienceMs - Math.max(0, Date.now() - since);
  for (let waited = 0; waited < leftMs && !isDone(); waited += POLL_MS) pause(POLL_MS);
}
