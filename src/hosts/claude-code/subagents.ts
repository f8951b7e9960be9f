import { basename, join } from "node:path";
import { namesIn, pathsEndingIn } from "../../store/read-file.ts";

/** A workflow has a folder for its agents' transcripts, which also holds a journal of its own. */
export function subagentFiles(path: string): string[] {
  const subagents = join(path.replace(/\.jsonl$/, ""), "subagents");
  const workflows = namesIn(join(subagents, "workflows")).map((name) => join(subagents, "workflows", name));
  const ofWorkflows = workflows
    .flatMap((folder) => pathsEndingIn(folder, ".jsonl"))
    .filter((file) => basename(file).startsWith("agent-"));
  return [...pathsEndingIn(subagents, ".jsonl"), ...ofWorkflows];
}
