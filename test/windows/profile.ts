// A throwaway Windows profile with a space and an accent, a project in it, and no sh on PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { dirname, join, resolve } from "node:path";

export const home = resolve("Zoë Lee");
export const project = join(home, "src", "ledger");
export const isWine = process.env.WINEPREFIX !== undefined;
export const npmFolder = join(home, "npm");

const system = process.env.SystemRoot ?? "C:\\Windows";
const cmd = join(system, "System32", "cmd.exe");
/** Wine's own is a stub that runs nothing. */
const powerShell = isWine ? undefined : join(system, "System32", "WindowsPowerShell", "v1.0");
const env = {
  SystemRoot: system,
  ComSpec: cmd,
  PATHEXT: ".COM;.EXE;.BAT;.CMD",
  Path: [npmFolder, dirname(process.execPath), dirname(cmd), powerShell].filter(Boolean).join(";"),
  USERPROFILE: home,
  APPDATA: join(home, "AppData"),
  LOCALAPPDATA: join(home, "AppData"),
  TEMP: join(home, "tmp"),
  TMP: join(home, "tmp"),
};

export function write(path: string, text: string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
}

export function read(...path: string[]): string {
  return fs.readFileSync(join(...path), "utf8");
}

export function makeProfile(): void {
  fs.mkdirSync(env.TEMP, { recursive: true });
  write(join(project, ".git", "HEAD"), "ref: refs/heads/main\n");
  // Wine's times of birth move, so only a reflog tells that this is still the same project.
  write(join(project, ".git", "logs", "HEAD"), "first commit\n");
  write(join(project, "src", "refunds.js"), "exports.refund = 1;\r\n");
}

async function run(program: string, args: string[], { input = "", status = 0, variables = {} }): Promise<string> {
  const options = { cwd: project, env: { ...env, ...variables }, windowsVerbatimArguments: program === cmd };
  const child = spawn(program, args, options);
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  child.stdin.on("error", () => {}).end(input);
  await once(child, "close");
  assert.equal(child.exitCode, status, `${args.join(" ")}\n${stdout}${stderr}`);
  return status === 0 ? stdout : stdout + stderr;
}

export const inNode = (args: string[], options = {}) => run(process.execPath, args, options);
export const inCmd = (line: string, options = {}) => run(cmd, ["/d", "/s", "/c", `"${line}"`], options);

/** Runs the command in Claude Code's settings, in the shell that a host would take, with a BOM as Cursor sends it. */
export function fire(event: string, fields: { tool_name?: string; [name: string]: unknown }, options = {}) {
  const groups = JSON.parse(read(home, ".claude", "settings.json")).hooks[event];
  const { command } = groups.find(({ matcher = "" }) => new RegExp(matcher).test(fields.tool_name ?? "")).hooks[0];
  const input = `\ufeff${JSON.stringify({ cwd: project, hook_event_name: event, ...fields })}\r\n`;
  if (!powerShell) return inCmd(command, { input, ...options });
  return run(join(powerShell, "powershell.exe"), ["-NoProfile", "-Command", command], { input, ...options });
}

/** What the model is told. */
export async function told(...call: Parameters<typeof fire>): Promise<string> {
  return JSON.parse((await fire(...call)) || "{}").hookSpecificOutput?.additionalContext ?? "";
}
