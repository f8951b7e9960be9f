// One OpenCode session, as the plugin follows it. All the work is done by the hooks, in processes of their own.
import { spawn } from "node:child_process";
import type { HookName, Reply } from "../host.ts";
import type { Message, Part } from "./plugin-api.ts";

const TIMEOUT_MS = 15_000;
const OUTPUT_LENGTH = 60_000;
const USER_COMMAND = "The following tool was executed by the user";

export interface Surroundings {
  launcher: string;
  cwd: string;
  scripted: boolean;
}

export class Session {
  /** What goes into the system prompt of each request. It is asked for once, so that the prompt stays cacheable. */
  briefing?: Promise<Reply>;
  isIdle = false;
  private readonly since = Date.now();
  private readonly unfinished = new Map<string, Message>();
  private readonly taken = new Set<string>();
  private userCommand?: string;
  private lines: object[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    private readonly surroundings: Surroundings,
    /** For a subagent, the session that it works for, and its own name. */
    readonly delegation?: { parent: Session; name?: string },
  ) {}

  get top(): Session {
    return this.delegation?.parent.top ?? this;
  }

  /** Asks a hook that records nothing. */
  ask(hook: HookName, event: string, fields: object = {}): Promise<Reply> {
    const { launcher, cwd, scripted } = this.surroundings;
    const agent = this.delegation && { id: this.id, name: this.delegation.name };
    const common = { session_id: this.top.id, hook_event_name: event, cwd, scripted, pid: process.pid, agent };
    return callHook(launcher, hook, { ...common, ...fields });
  }

  /** Gives a hook the lines that have gathered, after the hooks before it have ended. */
  sendLines(hook: HookName, event: string, fields: object = {}): Promise<Reply> {
    const reply = this.queue.then(() => {
      const lines = this.lines.splice(0);
      return hook === "stop" && lines.length === 0 ? {} : this.ask(hook, event, { ...fields, lines });
    });
    this.queue = reply;
    return reply;
  }

  /** If the user comes back to it, it starts again. */
  end(): Promise<unknown> {
    if (!this.briefing || this.delegation) return this.queue;
    this.briefing = undefined;
    return this.sendLines("session-end", "dispose");
  }

  takePrompt(text: string): void {
    this.add({ info: { role: "user" }, part: { type: "text", text } });
  }

  /** True if this ends a step of the agent. */
  takeMessage(info: Message): boolean {
    const { id, role, time, summary, finish, error } = info;
    if (role !== "assistant" || this.taken.has(id)) return false;
    this.unfinished.set(id, info);
    if (!this.isNew(id, time.completed)) return false;
    // The user's own command gets its result only after its message has ended.
    if (info.parentID !== this.userCommand) this.unfinished.delete(id);
    this.add({ info: { role, summary, finish, error } });
    return true;
  }

  takePart({ id, messageID, type, text, synthetic, time, tool, state }: Part): void {
    if (synthetic && text === USER_COMMAND) this.userCommand = messageID;
    const message = this.unfinished.get(messageID);
    if (!message || !["text", "tool"].includes(type) || !this.isNew(id, (state?.time ?? time)?.end)) return;

    const { command, workdir, filePath, patchText, todos } = state?.input ?? {};
    const result = state && {
      status: state.status,
      input: { command, workdir, filePath, patchText, todos },
      output: command && state.output?.slice(-OUTPUT_LENGTH),
      error: state.error,
      metadata: { exit: state.metadata?.exit },
    };
    this.add({
      info: { role: message.role, summary: message.summary },
      part: { type, text, synthetic, tool, state: result },
      byUser: this.userCommand !== undefined && message.parentID === this.userCommand,
    });
  }

  /** A piece is announced at each change, and again when OpenCode prunes old output. */
  private isNew(id: string, endedAt: number | undefined): boolean {
    if (endedAt === undefined || endedAt < this.since || this.taken.has(id)) return false;
    this.taken.add(id);
    return true;
  }

  private add(line: object): void {
    this.top.lines.push({ ...line, at: Date.now(), delegated: this.delegation !== undefined });
  }
}

/** Whatever goes wrong, the reply is empty and OpenCode goes on. */
function callHook(launcher: string, hook: HookName, payload: object): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    const child = spawn("sh", [launcher, "opencode", hook], { stdio: ["pipe", "pipe", "ignore"], windowsHide: true });
    const timer = setTimeout(() => {
      child.kill("SIGKILL");
      resolve({});
    }, TIMEOUT_MS);
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => (output += chunk));
    child.stdin.on("error", () => {}).end(JSON.stringify(payload));
    child.on("error", reject).on("close", () => {
      clearTimeout(timer);
      resolve(replyIn(output));
    });
  }).catch(() => ({}));
}

function replyIn(output: string): Reply {
  try {
    // The launcher's own complaint has the form that the other hosts read.
    const { context, notice, systemMessage } = JSON.parse(output) as Reply & { systemMessage?: string };
    return { context, notice: notice ?? systemMessage };
  } catch {
    return {};
  }
}
