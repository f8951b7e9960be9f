import { appendFileSync, mkdirSync } from "node:fs";
import { recordId } from "../handoff/record/record.ts";
import type { HookInput, Host } from "../hosts/host.ts";
import type { Machine } from "../store/machine.ts";
import { readUtf8 } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";

/** All that a hook writes when it is turned off: the session's id, so that its transcript is not read later either. */
export function markSessionDisabled(machine: Machine, host: Host, { sessionId, transcriptPath }: HookInput): void {
  try {
    if (!sessionId || !host.pastSessions?.holds(machine, transcriptPath)) return;
    const id = recordId(host.name, sessionId);
    if (disabledIds(machine).includes(id)) return;
    mkdirSync(machine.carryoverHome, { recursive: true, mode: 0o700 });
    appendFileSync(homeFile(machine, "disabledSessions"), `${id}\n`, { mode: 0o600 });
  } catch {
    // A hook that is turned off logs nothing, and its next call tries again.
  }
}

export function disabledIds(machine: Machine): string[] {
  return (readUtf8(homeFile(machine, "disabledSessions"), Infinity) ?? "").split("\n");
}
