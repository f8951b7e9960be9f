// The transcripts that Claude Code has kept, in a folder for each place that it was started in.
import { basename, dirname, join } from "node:path";
import { claudeProjects, claudeSlug } from "../../notes/layouts/claude-code-folders.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import type { PastSessions } from "../host.ts";
import { firstInLines, keptBelow, pastSessionAt } from "../past-files.ts";
import { stringOf } from "../payload.ts";

/** Some versions keep a subagent's transcript beside the sessions'. */
const SESSION_FILE = /^(?!agent-)(.+)\.jsonl$/;

export const pastSessions: PastSessions = {
  list(machine, roots) {
    // An editor starts the agent with a small drive letter.
    const folded = (name: string): string => (machine.platform === "win32" ? name.toLowerCase() : name);
    const [projects, slugs] = [claudeProjects(machine), roots.map(claudeSlug).map(folded)];
    const folders = namesIn(projects).filter((name) => slugs.some((slug) => `${folded(name)}-`.startsWith(`${slug}-`)));
    return folders.flatMap((folder) =>
      namesIn(join(projects, folder)).flatMap((name) => {
        const sessionId = SESSION_FILE.exec(name)?.[1];
        return sessionId ? pastSessionAt(join(projects, folder, name), sessionId) : [];
      }),
    );
  },

  startedIn(path, roots) {
    const [cwd, folder] = [firstInLines(path, (line) => stringOf(line.cwd)), basename(dirname(path))];
    // People rename the folder when they move a project, which leaves the old place in its transcripts.
    const wasMoved = cwd !== undefined && !folder.startsWith(claudeSlug(cwd)) && !statOf(cwd);
    return wasMoved ? roots.find((root) => claudeSlug(root) === folder) : cwd;
  },

  holds: keptBelow(claudeProjects),
};
