// Glances into Codex's transcripts, which are too long to read whole for one fact.
import { closeSync, readSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { namesIn, openRegular, statOf } from "../../store/read-file.ts";
import { dayOf } from "../../text/dates.ts";
import { unique } from "../../text/strings.ts";

const [HEAD_BYTES, TAIL_BYTES] = [1024, 512 * 1024];
const SESSION_ID = /[\da-f-]{36}(?=\.jsonl$)/;

/** A subagent has a transcript of its own, in the folder of the day that it began, whose first line names the session. */
export function subagentFiles(path: string): string[] {
  const [id, stats] = [SESSION_ID.exec(path)?.[0], statOf(path)];
  if (!id || !stats) return [];
  const latestDay = join(path, "../../../..", ...dayOf(stats.mtimeMs).split("-"));
  return unique([dirname(path), latestDay])
    .flatMap((folder) => namesIn(folder).flatMap((name) => (name > basename(path) ? join(folder, name) : [])))
    .filter((file) => {
      const head = glance(file, "start", HEAD_BYTES);
      return head.includes(`"session_id":"${id}"`) && head.includes('"parent_thread_id":"');
    });
}

/** Nothing if the command's line is not written yet. */
export function exitCodeOf(path: string, callId: unknown): number | undefined {
  const marks = ['"type":"CommandExecution"', `"id":${JSON.stringify(callId)}`];
  const line = glance(path, "end", TAIL_BYTES)
    .split("\n")
    .findLast((text) => marks.every((mark) => text.includes(mark)));
  const code = /"exit_code":(-?\d+)/.exec(line ?? "")?.[1];
  return code === undefined ? undefined : Number(code);
}

function glance(path: string, at: "start" | "end", most: number): string {
  try {
    const file = openRegular(path);
    if (!file) return "";
    const bytes = Buffer.alloc(Math.min(most, file.size));
    readSync(file.fd, bytes, 0, bytes.length, at === "start" ? 0 : file.size - bytes.length);
    closeSync(file.fd);
    return bytes.toString();
  } catch {
    return "";
  }
}
