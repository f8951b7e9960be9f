// Runs a real agent CLI in a sandbox, against a scripted model. A host is one Agent.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { ROOT, Sandbox } from "../../support/sandbox.ts";
import { startModel, type Call, type Dialect, type Reply, type Script } from "./model-api.ts";

export interface Agent {
  /** As in `--host`. */
  host: string;
  /** Its name in node_modules/.bin. */
  program: string;
  dialect: Dialect;
  /** Points the agent at the model, and gives the arguments and variables of one headless run. */
  prepare(
    box: Sandbox,
    modelUrl: string,
    prompt: string,
    resume?: boolean,
  ): { args: string[]; env: Record<string, string> };
  /** Its calls to run a command, to write a file of one line, and to put one open step on its todo list. */
  tools?: { run(command: string): Call; write(path: string, line: string): Call; plan(step: string): Call };
}

export interface SessionOptions extends Script {
  /** Goes on with the latest conversation. */
  resume?: boolean;
  args?: string[];
  env?: Record<string, string>;
  /** Signals the agent while it waits for the answer after the last of `turn`, as soon as `when` holds. */
  kill?: { signal: NodeJS.Signals; when: () => boolean };
}

/** A throwaway HOME and project, with the build installed; or after the real install.sh, which builds anew. */
export async function installed(agent: Agent, { box = new Sandbox(), args = [] as string[], script = false } = {}) {
  const options = ["--host", agent.host, ...args];
  if (script) await execa("bash", [join(ROOT, "install.sh"), ...options], box.options({ reject: true }));
  else box.run("install", ...options);
  return box;
}

/** One headless run, with what the model was sent. `opening` is the text of the conversation's first request. */
export async function session(agent: Agent, box: Sandbox, prompt: string, options: SessionOptions = {}) {
  const kill = async ({ signal, when }) => {
    while (!when() && child.exitCode === null && child.signalCode === null) await setTimeout(20);
    // Codex is a wrapper and a program, so the whole group gets it, as from a terminal.
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
  };
  const ending: Reply[] = options.kill ? [{ instead: () => void kill(options.kill) }] : [];
  const model = await startModel(agent.dialect, { ...options, turn: [...(options.turn ?? []), ...ending] });
  const { args, env } = agent.prepare(box, model.url, prompt, options.resume);
  const child = execa(
    join(ROOT, "test/e2e/node_modules/.bin", agent.program),
    [...args, ...(options.args ?? [])],
    box.options({ env: { ...env, ...options.env }, stdin: "ignore", detached: Boolean(options.kill) }),
  );
  const { stdout, stderr, exitCode, signal } = await child;
  model.stop();
  const turns = model.requests.filter(({ purpose }) => purpose === "turn").map(({ strings }) => strings.join("\n"));
  if (model.requests.length === 0) throw new Error(`${agent.program} never called the model:\n${stdout}\n${stderr}`);
  return { stdout, stderr, exitCode, signal, requests: model.requests, turns, opening: turns[0] ?? "" };
}
