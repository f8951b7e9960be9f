import { posix, win32 } from "node:path";
import type { HookName } from "../hosts/host.ts";
import type { HostSetup } from "../hosts/setup.ts";
import { HOME_FILES } from "../store/state-files.ts";

export const HOOK_LAUNCHER = "carryover-hook";

const OUR_COMMAND = new RegExp(`/${HOOK_LAUNCHER}['"]? [\\w-]+ [\\w-]+$`);

/** A path as one word of a POSIX shell. On Windows that shell is Git Bash, which takes forward slashes. */
export function shellPath(platform: NodeJS.Platform, path: string): string {
  const text = platform === "win32" ? path.replaceAll("\\", "/") : path;
  return /^[\w/.:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** What stands in an agent's settings. It names neither Node nor a version, so an upgrade never changes it. */
export function hookCommand(
  platform: NodeJS.Platform,
  carryoverHome: string,
  host: Pick<HostSetup, "name" | "command">,
  hook: HookName,
): string {
  const [launcher, args] = [shellPath(platform, launcherPath(platform, carryoverHome)), `${host.name} ${hook}`];
  return host.command?.(launcher, args) ?? `${launcher} ${args}`;
}

export function launcherPath(platform: NodeJS.Platform, carryoverHome: string): string {
  return (platform === "win32" ? win32 : posix).join(carryoverHome, HOME_FILES.launchers, HOOK_LAUNCHER);
}

/** True as well for the command of an installation in another folder. */
export function isHookCommand(command: unknown): command is string {
  return typeof command === "string" && OUR_COMMAND.test(command);
}
