// A thread's files. Editing a prompt starts a new one, `…THREAD_ROLLOUT.jsonl`, which names the part of an earlier one
// that it goes on from.
import { basename, dirname, join } from "node:path";
import type { Event } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { pathsEndingIn } from "../../store/read-file.ts";
import { bytesIn, glanceAt, linesFromEnd, withOpenFile } from "../../store/read-lines.ts";
import { DAY_MS, dayOf } from "../../text/dates.ts";
import { objectOf, stringOf, timeOf } from "../payload.ts";

const ROLLOUT_NAME = /^rollout-.*?([\da-f-]{36})(?:_([\da-f-]{36}))?\.jsonl$/;
const LINE_TIME = /"timestamp":"([^"]+)"/;
const BYTES = { lineStart: 100, preamble: 512 * 1024 };

/** `later` is the file's own id, if it is not its thread's first. */
export function idsOf(path: string): { thread?: string; later?: string } {
  const [, thread, later] = ROLLOUT_NAME.exec(basename(path)) ?? [];
  return { thread, later };
}

/** The folder of a day, beside that of a rollout. */
export function dayFolder(path: string, at: number): string {
  return join(path, "../../../..", ...dayOf(at).split("-"));
}

/** What was withdrawn when this file was begun. `meta` is its first line. */
export function editEvents(path: string, meta: JsonObject): Event[] {
  if (!idsOf(path).later) return [];
  const after = meta.history_base ? endOfBase(path, objectOf(meta.history_base)) : 0;
  return after === undefined ? [] : [{ type: "rewind", after }];
}

/** The first prompt was edited, so the model has nothing of what it was given before. */
export function hasStartedOver(path: string): boolean {
  const text = idsOf(path).later ? glanceAt(path, "start", BYTES.preamble) : undefined;
  return text !== undefined && !text.includes('"history_base":{') && !text.includes('"type":"UserMessage"');
}

function endOfBase(path: string, { thread_id: id, end_byte_offset: end }: JsonObject): number | undefined {
  const base = rolloutNear(path, stringOf(id) ?? "");
  if (!base || typeof end !== "number") return undefined;
  return withOpenFile(base, (fd, size) => {
    const [[start] = [0]] = linesFromEnd(fd, [0, Math.min(end, size)]);
    return timeOf(LINE_TIME.exec(bytesIn(fd, [start, start + BYTES.lineStart]).toString())?.[1]);
  });
}

/** An id opens with its time. The day's folder is that of the time zone which the machine had then. */
function rolloutNear(path: string, id: string): string | undefined {
  const begun = timeOf(parseInt(id.replace("-", "").slice(0, 12), 16));
  if (!begun) return undefined;
  return [dirname(path), ...[0, -DAY_MS, DAY_MS].map((shift) => dayFolder(path, begun + shift))]
    .flatMap((folder) => pathsEndingIn(folder, `${id}.jsonl`))
    .at(0);
}
