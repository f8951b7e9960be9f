// For hosts that tell a hook neither their process nor whether a person attends.
import { isAbsolute, join } from "node:path";
import { readFileSync } from "node:fs";
import type { Environment } from "../store/machine.ts";
import { ancestorsOf, realPath } from "../store/paths.ts";
import { processStatus } from "../store/processes.ts";
import { readUtf8, statOf } from "../store/read-file.ts";
import { parseObject } from "../store/read-lines.ts";
import { stringOf } from "./payload.ts";

const SHELL = /^(?:ba|da|z|k|a|fi|t?c)?sh$/;
const PROMPT_FLAG = /^(?:-p|--prompt)(?:=|$)/;

/** The agent that started the launcher. Only Linux tells its arguments, and Windows tells nothing. */
export function callerOf(env: Environment): { pid?: number; args?: string[] } {
  let pid = Number(env.CARRYOVER_CALLER);
  // Git Bash numbers processes in its own way.
  if (!pid || process.platform === "win32") return {};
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

/** With it, the agent answers one prompt and ends. */
export function hasPromptFlag(args: string[]): boolean {
  return args.some((word) => PROMPT_FLAG.test(word));
}

/** Of the npm package whose script Node was started with. */
export function packageVersionOf([, ...args]: string[]): string | undefined {
  const script = args.find(isAbsolute);
  const manifests = script ? ancestorsOf(realPath(script)).map((folder) => join(folder, "package.json")) : [];
  return stringOf(parseObject(readUtf8(manifests.find(statOf) ?? ""))?.version);
}
