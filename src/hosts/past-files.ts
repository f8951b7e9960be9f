// What the hosts' lists of past sessions have in common.
import type { Event, Memo, TranscriptFormat } from "../handoff/record/event.ts";
import type { JsonObject } from "../store/jsonc.ts";
import { LIMITS } from "../store/limits.ts";
import type { Machine } from "../store/machine.ts";
import { isInside, realPath } from "../store/paths.ts";
import { statOf } from "../store/read-file.ts";
import { eachLine, glanceAt, parseObject, withOpenFile } from "../store/read-lines.ts";
import { nativePath } from "../store/windows-paths.ts";
import { memoize } from "../text/strings.ts";
import type { PastSession, PastSessions } from "./host.ts";

/** What is looked for is near the top, unless a long paste comes before it. */
const HEAD_BYTES = [32 * 1024, 2 * LIMITS.transcriptLineBytes];
const TAIL_BYTES = 32 * 1024;
const TIMESTAMP = /(?<="timestamp": ?")[^"]{10,40}/g;

/** None if there is no such file. */
export function pastSessionAt(path: string, sessionId: string, more: Partial<PastSession> = {}): PastSession[] {
  const stats = statOf(path);
  return stats?.isFile() ? [{ sessionId, path, size: stats.size, modified: stats.mtimeMs, ...more }] : [];
}

/** A file's own time changes when it is copied, and when its session is only opened again. */
export function lastWorkedAt({ path, modified }: Pick<PastSession, "path" | "modified">): number {
  return Date.parse(glanceAt(path, "end", TAIL_BYTES).match(TIMESTAMP)?.sort().at(-1) ?? "") || modified;
}

export function firstInLines<T>(path: string, pick: (line: JsonObject) => T | undefined): T | undefined {
  let found: T | undefined;
  let start = 0;
  const take = (line: string | undefined, next: number, isWhole: boolean): void => {
    found ??= pick(parseObject(line) ?? {});
    if (isWhole) start = next;
  };
  withOpenFile(path, (fd) => {
    for (const end of HEAD_BYTES) if (found === undefined) eachLine(fd, [start, end], take, () => found !== undefined);
  });
  return found;
}

/** Thousands of sessions share a few folders. */
const realFolder = memoize((folder) => realPath(nativePath(folder)));

/** A host may know a folder by the symlink that it was started through. */
export function isWithinAny(roots: string[], folder: string): boolean {
  const isWithin = (path: string): boolean => roots.some((root) => isInside(root, path));
  return isWithin(folder) || isWithin(realFolder(folder));
}

/** `holds`, for a host that keeps its transcripts below one folder. */
export function keptBelow(folderOf: (machine: Machine) => string): PastSessions["holds"] {
  return (machine, path) => path !== undefined && isInside(realPath(folderOf(machine)), realPath(path));
}

/** Of a whole transcript. */
export function eventsInFile(format: TranscriptFormat, path: string): Event[] {
  const [events, memo]: [Event[], Memo] = [[], {}];
  const take = (line?: string): void => void events.push(...format.eventsOf(parseObject(line) ?? {}, memo, path));
  withOpenFile(path, (fd, size) => eachLine(fd, [0, size], take));
  return events;
}
