import { join } from "node:path";
import { expandHome, type Machine } from "../../store/machine.ts";

export const TRANSCRIPT_NAME = "events.jsonl";

export function copilotFolder({ env, home }: Machine): string {
  return env.COPILOT_HOME ? expandHome(env.COPILOT_HOME, home) : join(home, ".copilot");
}

/** It has a folder for each session, named by the session's id. */
export function sessionsFolder(machine: Machine): string {
  return join(copilotFolder(machine), "session-state");
}

/** `folder` is Copilot's own, or a project's `.github`. The CLI and VS Code read every file in its `hooks`. */
export function hooksFileIn(folder: string): string {
  return join(folder, "hooks", "carryover.json");
}
