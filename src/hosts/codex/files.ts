// Glances into Codex's transcripts, which are too long to read whole for one fact.
import { basename, dirname, join } from "node:path";
import { namesIn, statOf } from "../../store/read-file.ts";
import { glanceAt } from "../../store/read-lines.ts";
import { unique } from "../../text/strings.ts";
import { dayFolder, idsOf } from "./rollouts.ts";

const [HEAD_BYTES, TAIL_BYTES] = [1024, 512 * 1024];

/** A subagent has a transcript of its own, in the folder of the day that it began, whose first line names the session. */
export function subagentFiles(path: string): string[] {
  const [id, stats] = [idsOf(path).thread, statOf(path)];
  if (!id || !stats) return [];
  return unique([dirname(path), dayFolder(path, stats.mtimeMs)])
    .flatMap((folder) => namesIn(folder).flatMap((name) => (name > basename(path) ? join(folder, name) : [])))
    .filter((file) => {
      const head = glanceAt(file, "start", HEAD_BYTES);
      const isChild = head.includes(`"parent_thread_id":"${id}"`);
      return isChild || (head.includes(`"session_id":"${id}"`) && head.includes('"parent_thread_id":"'));
    });
}

/** Nothing if the command's line is not written yet. */
export function exitCodeOf(path: string, callId: unknown): number | undefined {
  const marks = ['"type":"CommandExecution"', `"id":${JSON.stringify(callId)}`];
  const line = glanceAt(path, "end", TAIL_BYTES)
    .split("\n")
    .findLast((text) => marks.every((mark) => text.includes(mark)));
  const code = /"exit_code":(-?\d+)/.exec(line ?? "")?.[1];
  return code === undefined ? undefined : Number(code);
}
