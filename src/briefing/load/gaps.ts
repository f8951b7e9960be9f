import { basename } from "node:path";
import type { Unread } from "../../notes/catalogue/segment.ts";
import { layoutsFound } from "../../notes/layouts/found.ts";
import { INDEX_FILE } from "../../notes/read/index-lines.ts";
import { pointsBack } from "../../recall/intent.ts";
import { isTelling } from "../../recall/query.ts";
import type { Task } from "../../recall/task.ts";
import { clip, oneLine } from "../../text/strings.ts";

const MOST_GAPS = 3;

/** What is partial or broken in memory, if the task leans on memory or is about the file at fault, or that file
 * holds what binds every task. */
export function gapsFor(task: Task): string[] {
  const leans = pointsBack(task.text);
  const matters = ({ path }: Unread): boolean =>
    leans || basename(path) === INDEX_FILE || task.overlapWith(basename(path, ".md")).shared.some(isTelling);
  const { catalogue } = task.index;
  const partial = leans ? layoutsFound(catalogue).flatMap(({ read, problems }) => (read ? [] : problems)) : [];
  const unread = catalogue.unread().slice(0, 100).filter(matters);
  const problems = [...partial, ...unread.map(({ message }) => message)].slice(0, MOST_GAPS);
  return [
    ...problems.map((problem) => `Memory is incomplete: ${clip(oneLine(problem), 300)}`),
    ...(leans && !task.index.complete ? ["Memory is still being indexed; `carryover search` finds it all."] : []),
  ];
}
