// The transcripts that Claude Code has kept, in a folder for each place that it was started in.
import { closeSync, readSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { claudeProjects, claudeSlug } from "../../notes/layouts/claude-code-folders.ts";
import { LIMITS } from "../../store/limits.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { namesIn, openRegular, statOf } from "../../store/read-file.ts";
import { eachLine } from "../../store/read-lines.ts";
import type { PastSessions } from "../host.ts";
import { stringOf } from "../payload.ts";

/** Some versions keep a subagent's transcript beside the sessions'. */
const SESSION_FILE = /^(?!agent-)(.+)\.jsonl$/;
/** The first line with a folder is near the top, unless a long paste comes before it. */
const HEADS = [64 * 1024, 2 * LIMITS.transcriptLineBytes];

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
  let file: ReturnType<typeof openRegular>;
  try {
    file = openRegular(path);
    const tail = Buffer.alloc(Math.min(TAIL_BYTES, file?.size ?? 0));
    if (file) readSync(file.fd, tail, 0, tail.length, file.size - tail.length);
    return Date.parse(tail.toString("latin1").match(TIMESTAMP)?.sort().at(-1) ?? "");
  } catch {
    // It is reported when it is read.
    return NaN;
  } finally {
    if (file) closeSync(file.fd);
  }
}

function firstFolderIn(path: string): string | undefined {
  const file = openRegular(path);
  if (!file) return undefined;
  let cwd: string | undefined;
  try {
    for (const head of HEADS) {
      eachLine(file.fd, [0, Math.min(head, file.size)], (line) => void (cwd ??= folderIn(line ?? "")));
      if (cwd || head >= file.size) break;
    }
    return cwd;
  } finally {
    closeSync(file.fd);
  }
}

function folderIn(line: string): string | undefined {
  try {
    return stringOf((JSON.parse(line.replace(/^\ufeff/, "")) as { cwd?: unknown }).cwd);
  } catch {
    return undefined;
  }
}
