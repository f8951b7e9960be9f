// The transcripts that Claude Code has kept, in a folder for each place that it was started in.
import { basename, dirname, join } from "node:path";
import { claudeProjects, claudeSlug } from "../../notes/layouts/claude-code-folders.ts";
import { LIMITS } from "../../store/limits.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { eachLine, glanceAt, parseObject, withOpenFile } from "../../store/read-lines.ts";
import type { PastSessions } from "../host.ts";
import { stringOf } from "../payload.ts";

/** Some versions keep a subagent's transcript beside the sessions'. */
const SESSION_FILE = /^(?!agent-)(.+)\.jsonl$/;
/** The first line with a folder is near the top, unless a long paste comes before it. */
const HEAD_BYTES = 2 * LIMITS.transcriptLineBytes;
const TAIL_BYTES = 32 * 1024;
const TIMESTAMP = /(?<="timestamp": ?")[^"]{10,40}/g;

export const pastSessions: PastSessions = {
  list(machine, roots) {
    const [projects, slugs] = [claudeProjects(machine), roots.map(claudeSlug)];
    const folders = namesIn(projects).filter((name) => slugs.some((slug) => `${name}-`.startsWith(`${slug}-`)));
    return folders.flatMap((folder) =>
      namesIn(join(projects, folder)).flatMap((name) => {
        const [path, sessionId] = [join(projects, folder, name), SESSION_FILE.exec(name)?.[1]];
        const stats = sessionId ? statOf(path) : undefined;
        return sessionId && stats?.isFile()
          ? [{ sessionId, path, size: stats.size, modified: lastTimeIn(path) || stats.mtimeMs }]
          : [];
      }),
    );
  },

  startedIn(path, roots) {
    const [cwd, folder] = [firstFolderIn(path), basename(dirname(path))];
    // People rename the folder when they move a project, which leaves the old place in its transcripts.
    const wasMoved = cwd !== undefined && !folder.startsWith(claudeSlug(cwd)) && !statOf(cwd);
    return wasMoved ? roots.find((root) => claudeSlug(root) === folder) : cwd;
  },

  holds: (machine, path) => isInside(realPath(claudeProjects(machine)), realPath(path)),
};

/** A file's own time changes when it is copied, and when its session is only opened again. NaN if it has none. */
function lastTimeIn(path: string): number {
  return Date.parse(glanceAt(path, "end", TAIL_BYTES).match(TIMESTAMP)?.sort().at(-1) ?? "");
}

function firstFolderIn(path: string): string | undefined {
  let cwd: string | undefined;
  const take = (line?: string): void => void (cwd ??= stringOf(parseObject(line)?.cwd));
  withOpenFile(path, (fd) => eachLine(fd, [0, HEAD_BYTES], take, () => cwd !== undefined));
  return cwd;
}
