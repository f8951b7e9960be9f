// The CLI and the hooks, called from source in this process, with the results that their own processes would give.
import "./patient-git.cjs";
import { runCli } from "../../src/commands/run-cli.ts";
import type { Terminal } from "../../src/commands/terminal.ts";
import { hostNamed } from "../../src/hosts/hosts.ts";
import { commandHook } from "../../src/lifecycle/command.ts";
import { compactHook } from "../../src/lifecycle/compact.ts";
import { fileHook } from "../../src/lifecycle/file.ts";
import { promptHook } from "../../src/lifecycle/prompt.ts";
import { respond } from "../../src/lifecycle/run-hook.ts";
import { sessionEndHook } from "../../src/lifecycle/session-end.ts";
import { sessionStartHook } from "../../src/lifecycle/session-start.ts";
import { stopHook } from "../../src/lifecycle/stop.ts";
import { subagentStartHook } from "../../src/lifecycle/subagent-start.ts";
import { toolFailureHook } from "../../src/lifecycle/tool-failure.ts";
import { turnStartHook } from "../../src/lifecycle/turn-start.ts";
import { machineOf } from "../../src/store/machine.ts";
import { stopTheClock, waitUntilAfter } from "./stopped-clock.ts";

const HOOKS = [
  sessionStartHook,
  turnStartHook,
  promptHook,
  fileHook,
  commandHook,
  toolFailureHook,
  subagentStartHook,
  stopHook,
  compactHook,
  sessionEndHook,
];

/** The options of execa that mean something without a process. */
export interface Call {
  cwd: string;
  env: Record<string, string | undefined>;
  input: string | Uint8Array;
  reject: boolean;
}

type Cli = (args: string[], terminal: Terminal) => number;

const fromSource: Cli = (args, terminal) => runCli(args, machineOf(process.env), terminal);

export function cliInProcess(args: string[], call: Call, cli = fromSource) {
  const printed = { stdout: "", stderr: "" };
  const terminal = {
    cwd: ".",
    stdin: () => Buffer.from(call.input),
    stdout: { write: (text: string) => (printed.stdout += text) },
    stderr: { write: (text: string) => (printed.stderr += text) },
  };
  const exitCode = inPlaceOfProcess(call, () => cli(args.map(asPiped), terminal));
  const result = resultOf(exitCode, printed);
  if (result.failed && call.reject) {
    const message = `Command failed with exit code ${exitCode}: carryover ${args.join(" ")}`;
    throw Object.assign(new Error([message, result.stderr, result.stdout].join("\n\n")), result);
  }
  return result;
}

export function hookInProcess(name: string, host: string, call: Call) {
  const hook = HOOKS.find((candidate) => candidate.name === name);
  if (!hook) throw new Error(`There is no hook named ${name}.`);
  const payload = JSON.parse(call.input.toString());
  const stdout = inPlaceOfProcess(call, () => respond(hook, hostNamed(host), machineOf(process.env), payload));
  return resultOf(0, { stdout, stderr: "" });
}

/** The folder and the whole environment are swapped, so even `os.homedir()` sees the sandbox. */
function inPlaceOfProcess<T>({ cwd, env }: Call, work: () => T): T {
  const own = { cwd: process.cwd(), env: { ...process.env } };
  process.chdir(cwd);
  setEnvironment(env);
  const restartClock = stopTheClock();
  try {
    return work();
  } finally {
    restartClock();
    waitUntilAfter(Date.now());
    setEnvironment(own.env);
    process.chdir(own.cwd);
  }
}

function setEnvironment(env: Call["env"]) {
  for (const name of Object.keys({ ...process.env, ...env })) {
    if (env[name] === undefined) delete process.env[name];
    else if (env[name] !== process.env[name]) process.env[name] = env[name];
  }
}

function resultOf(exitCode: number, { stdout, stderr }: Record<string, string>) {
  const captured = (text: string) => asPiped(text).replace(/\r?\n$/, "");
  return { exitCode, failed: exitCode !== 0, stdout: captured(stdout), stderr: captured(stderr) };
}

/** Between processes text travels as UTF-8, which has no lone surrogate. */
function asPiped(text: unknown) {
  return Buffer.from(String(text)).toString();
}
