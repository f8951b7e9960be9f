import { join } from "node:path";
import type { JsonObject } from "../../store/jsonc.ts";
import { readUtf8 } from "../../store/read-file.ts";
import { sharedSkills, type HostSetup, type InstallTargets, type SampleSession } from "../setup.ts";
import { opencodeFolder } from "./folder.ts";
import { opencode } from "./host.ts";

function targetsIn(folder: string, top: string): InstallTargets {
  return { copies: [{ from: "opencode", to: join(folder, "plugins"), isPlugin: true }, sharedSkills(top)] };
}

/** The plugin sends a session's lines in the payload. */
function payload({ id, cwd, transcriptPath }: SampleSession, event: string): JsonObject {
  const recorded = event === "session.idle" ? (readUtf8(transcriptPath) ?? "").split("\n").filter(Boolean) : [];
  return { session_id: id, cwd, hook_event_name: event, lines: recorded.map((line): unknown => JSON.parse(line)) };
}

export const opencodeSetup: HostSetup = {
  name: opencode.name,
  title: opencode.title,
  program: "opencode",
  folder: opencodeFolder,
  userTargets: (folder, { home }) => targetsIn(folder, home),
  projectTargets: (root) => targetsIn(join(root, ".opencode"), root),
  // The plugin calls these; they are listed for `doctor`.
  hooks: [
    { event: "chat.message", hook: "session-start", sample: { source: "startup" } },
    { event: "session.idle", hook: "stop", sample: {} },
    { event: "chat.message", hook: "prompt", sample: { prompt: "Why are refunds applied twice?" } },
    { event: "tool.execute.after", hook: "file", sample: { args: { filePath: "src/refunds.js" } } },
    { event: "tool.execute.after", hook: "command", sample: { args: { command: "npm run build" } } },
    { event: "tool.execute.after", hook: "tool-failure", sample: { output: "Error: no database" } },
    { event: "chat.message", hook: "subagent-start", sample: { agent: { id: "sample", name: "general" } } },
    { event: "dispose", hook: "session-end", sample: {} },
  ],
  nextStep: "Start `opencode` anew and work as usual.",
  recording: { template: "demo/opencode.jsonl", payload },
};
