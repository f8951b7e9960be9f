import { posix, win32 } from "node:path";
import type { HookName } from "../hosts/host.ts";
import type { HostSetup } from "../hosts/setup.ts";
import { CarryoverError } from "../store/errors.ts";
import { shellPath, windowsWord } from "../store/shell-words.ts";
import { HOME_FILES, HOOK_LAUNCHER } from "../store/state-files.ts";

/** Ends a command well in sh and in every PowerShell, whatever was missing. To cmd it is three more arguments. */
export const NEVER_FAILS = " ; exit 0";

const OUR_COMMAND = new RegExp(`/${HOOK_LAUNCHER}(?:\\.cjs)?['"]? [\\w-]+ (?<hook>[\\w-]+)(?:${NEVER_FAILS})?$`);

/** What stands in an agent's settings. It names neither a Node's path nor a version, so an upgrade never changes it. */
export function hookCommand(
  platform: NodeJS.Platform,
  carryoverHome: string,
  host: Pick<HostSetup, "name" | "command">,
  hook: HookName,
): string {
  const [path, args] = [launcherPath(platform, carryoverHome), `${host.name} ${hook}`];
  if (platform !== "win32") {
    const launcher = shellPath(platform, path);
    return host.command?.(launcher, args, hook) ?? `${launcher} ${args}`;
  }
  // A quoted program needs an `&` in PowerShell, which Git Bash rejects. So the program is `node`, by its name.
  const command = `node ${windowsWord(path) ?? refuse(carryoverHome)} ${args}`;
  // A start that fails blocks nothing, and is how the user learns that Node is gone.
  return hook === "session-start" ? command : command + NEVER_FAILS;
}

function refuse(carryoverHome: string): never {
  throw new CarryoverError(
    `No hook command can name ${carryoverHome} in both PowerShell and Git Bash, as it has an apostrophe beside a $, a backtick or a quotation mark. Set CARRYOVER_HOME to a folder without them, and install again.`,
  );
}

/** What the first release wrote, where the host had no command of its own. It still works. */
export function plainCommand(platform: NodeJS.Platform, carryoverHome: string, host: string, hook: HookName): string {
  return `${shellPath(platform, posix.join(carryoverHome, HOME_FILES.launchers, HOOK_LAUNCHER))} ${host} ${hook}`;
}

export function launcherPath(platform: NodeJS.Platform, carryoverHome: string): string {
  if (platform === "win32") return win32.join(carryoverHome, HOME_FILES.launchers, `${HOOK_LAUNCHER}.cjs`);
  return posix.join(carryoverHome, HOME_FILES.launchers, HOOK_LAUNCHER);
}

/** True as well for the command of an installation in another folder. */
export function isHookCommand(command: unknown): command is string {
  return typeof command === "string" && OUR_COMMAND.test(command);
}

/** The hook that a command of ours runs. */
export function hookRunBy(command: string): string | undefined {
  return OUR_COMMAND.exec(command)?.groups?.hook;
}
