import { basename, join } from "node:path";
import { namesIn } from "../../store/read-file.ts";
import { transcriptsIn } from "../dialect.ts";

/** A workflow has a folder for its agents' transcripts, which also holds a journal of its own. */
export function subagentFiles(path: string): string[] {
  const subagents = join(path.replace(/\.jsonl$/, ""), "subagents");
  const workflows = namesIn(join(subagents, "workflows")).map((name) => join(subagents, "workflows", name));
  const ofWorkflows = workflows.flatMap(transcriptsIn).filter((file) => basename(file).startsWith("agent-"));
  return [...transcriptsIn(subagents), ...ofWorkflows];
}
