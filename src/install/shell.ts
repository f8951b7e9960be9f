// What `doctor` needs of the user's shell.
import type { Machine } from "../store/machine.ts";
import { findProgram } from "../store/programs.ts";
import { shellPath, windowsWord } from "../store/shell-words.ts";

const CMD_FLAGS = ["/d", "/s", "/c"];

/** The program and arguments that run a hook command as the hosts do: on Windows PowerShell, and else cmd. */
export function inShell(machine: Machine, command: string): [string, ...string[]] {
  if (machine.platform !== "win32") return ["/bin/sh", "-c", command];
  const powerShell = findProgram(machine, "pwsh") ?? findProgram(machine, "powershell");
  if (powerShell) return [powerShell, "-NoProfile", "-NonInteractive", "-Command", command];
  return [machine.env.COMSPEC ?? "cmd.exe", ...CMD_FLAGS, `"${command}"`];
}

/** cmd reads its command line as it stands, and does not know the escapes that other programs need. */
export function isForCmd(args: string[]): boolean {
  return args[0] === CMD_FLAGS[0];
}

/** A path in a command that the user is told to run. */
export function typedPath({ platform }: Machine, path: string): string {
  return (platform === "win32" && windowsWord(path)) || shellPath(platform, path);
}

export function howToPutOnPath({ platform }: Machine, folder: string): string {
  if (platform !== "win32")
    return `add this to your shell's profile:\nexport PATH=${shellPath(platform, folder)}:"$PATH"`;
  const entry = `'${folder.replace(/['‘’‚‛]/g, "$&$&")};'`;
  const line = `[Environment]::SetEnvironmentVariable('Path', ${entry} + [Environment]::GetEnvironmentVariable('Path', 'User'), 'User')`;
  return `run this once in PowerShell, and open a new terminal:\n${line}`;
}

/** The installed app can mend all but itself. On Windows, the command of the npm package does that. */
export function freshInstaller({ platform }: Machine): string {
  return platform === "win32" ? "carryover install" : "bash install.sh";
}
