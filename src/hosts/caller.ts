// For hosts that tell a hook neither their process nor whether a person attends.
import { readFileSync } from "node:fs";
import type { Environment } from "../store/machine.ts";
import { processStatus } from "../store/processes.ts";

const SHELL = /^(?:ba|da|z|k|a|fi|t?c)?sh$/;

/** The agent that started the launcher. Only Linux tells its arguments. */
export function callerOf(env: Environment): { pid?: number; args?: string[] } {
  let pid = Number(env.CARRYOVER_CALLER);
  if (!pid) return {};
  // Some shells stay between the agent and its command. Those of macOS do not.
  for (let status = processStatus(pid); status && SHELL.test(status.name); status = processStatus(pid)) {
    pid = status.parent;
  }
  try {
    return { pid, args: readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0") };
  } catch {
    return { pid };
  }
}
