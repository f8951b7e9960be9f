// A build's cli.cjs, run in this process. `install` and `doctor` end with a trial that starts ten hooks for each host,
// which are answered from source here. A test of the trial itself, or of the installed hooks, uses `box.built()`.
import childProcess from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import type { Terminal } from "../../src/commands/terminal.ts";
import { hookInProcess } from "./in-process.ts";

const HOOK_COMMAND = /\/bin\/carryover-hook (?<host>\S+) (?<hook>\S+)$/;

const { spawnSync } = childProcess;
const compiled = new Map<string, ReturnType<typeof compileFunction>>();

export function builtCli(file: string) {
  const code = readFileSync(join(dirname(file), "app.cjs"), "utf8");
  if (!compiled.has(code)) compiled.set(code, compileFunction(code, ["module", "require", "__dirname", "process"]));

  return (args: string[], { stdout, stderr }: Terminal): number => {
    const own = { argv: [process.execPath, file, ...args], stdout: { ...stdout, on() {} }, stderr, exitCode: 0 };
    childProcess.spawnSync = answerOrSpawn;
    try {
      const app = {};
      compiled.get(code)(app, createRequire(file), dirname(file), Object.setPrototypeOf(own, process));
      app.exports.main();
    } finally {
      childProcess.spawnSync = spawnSync;
    }
    return own.exitCode;
  };
}

function answerOrSpawn(program: string, args: string[], options) {
  const { host, hook } = HOOK_COMMAND.exec(args.at(-1) ?? "")?.groups ?? {};
  if (!hook) return spawnSync(program, args, options);
  const { exitCode, stdout, stderr } = hookInProcess(hook, host, { ...options, input: Buffer.from(options.input) });
  return { status: exitCode, signal: null, output: [null, Buffer.from(stdout), Buffer.from(stderr)] };
}
