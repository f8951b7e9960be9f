// The threads that Codex has kept. They are filed by day, so only a thread's first line tells its project.
import { join } from "node:path";
import { namesIn } from "../../store/read-file.ts";
import { glanceAt, parseObject } from "../../store/read-lines.ts";
import { groupBy } from "../../text/collections.ts";
import { compareText } from "../../text/strings.ts";
import type { PastSessions } from "../host.ts";
import { eventsInFile, firstInLines, isWithinAny, keptBelow, pastSessionAt } from "../past-files.ts";
import { objectOf, stringOf } from "../payload.ts";
import { codexFolder } from "./folder.ts";
import { idsOf } from "./rollouts.ts";
import { transcript } from "./transcript.ts";

const FOLDERS = ["sessions", "archived_sessions"];
const DATE_PART = /^\d+$/;
const CWD = /"cwd": ?"(?:[^"\\]|\\.)*"/;
const HEAD_BYTES = 4096;

export const pastSessions: PastSessions = {
  list(machine) {
    const files = FOLDERS.flatMap((folder) => filesBelow(join(codexFolder(machine), folder)));
    return [...groupBy(files, (path) => idsOf(path).thread)].flatMap(([thread, paths]) => {
      if (!thread) return [];
      paths.sort((left, right) => compareText(idsOf(left).later ?? "", idsOf(right).later ?? ""));
      const isInParts = paths.length > 1 && idsOf(paths.at(-1) ?? "").later;
      return pastSessionAt(
        paths.at(-1) ?? "",
        thread,
        isInParts ? { events: () => paths.flatMap((path) => eventsInFile(transcript, path)) } : {},
      );
    });
  },

  startedIn(path, roots) {
    // Most threads are other projects', and their whole first line is long.
    const glimpsed = stringOf(parseObject(`{${CWD.exec(glanceAt(path, "start", HEAD_BYTES))?.[0]}}`)?.cwd);
    if (glimpsed && !isWithinAny(roots, glimpsed)) return undefined;
    const { cwd, source, parent_thread_id: parent } = objectOf(firstInLines(path, (line) => line)?.payload);
    // Reviews and Codex's own upkeep are threads too.
    return parent || objectOf(source).subagent || objectOf(source).internal ? undefined : stringOf(cwd);
  },

  holds: keptBelow(codexFolder),
};

function filesBelow(folder: string): string[] {
  return namesIn(folder).flatMap((name) =>
    DATE_PART.test(name) ? filesBelow(join(folder, name)) : join(folder, name),
  );
}
