// One OpenCode session, as the plugin follows it. All the work is done by the hooks, in processes of their own.
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { HookName, Reply } from "../host.ts";
import { announcesUserCommand, endLine, endOf, isTold, linesOf, partLine, promptLine, undoLine } from "./lines.ts";
import type { Message, MessageWithParts, Part } from "./plugin-api.ts";

const TIMEOUT_MS = 15_000;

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
  /** The first message that is undone, for as long as it can be redone. */
  private undoneFrom?: string;
  /** Those that are still being fetched keep their place among the others. */
  private lines: Promise<object[]>[] = [];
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
    const reply = this.queue.then(async () => {
      const lines = (await Promise.all(this.lines.splice(0))).flat();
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
    this.add(promptLine(text));
  }

  /** True if this ends a step of the agent. */
  takeMessage(info: Message): boolean {
    const { id, role, time } = info;
    if (role !== "assistant" || this.taken.has(id)) return false;
    this.unfinished.set(id, info);
    if (!this.isNew(id, time.completed)) return false;
    // The user's own command gets its result only after its message has ended.
    if (info.parentID !== this.userCommand) this.unfinished.delete(id);
    this.add(endLine(info));
    return true;
  }

  takePart(part: Part): void {
    if (announcesUserCommand(part)) this.userCommand = part.messageID;
    const message = this.unfinished.get(part.messageID);
    if (!message || !isTold(part) || !this.isNew(part.id, endOf(part))) return;
    this.add(partLine(message, part, this.userCommand !== undefined && message.parentID === this.userCommand));
  }

  /** `/undo` and `/redo` move the first undone message. What is redone is told again. */
  takeRevert(from: string | undefined, fetchMessages: () => Promise<MessageWithParts[]>): void {
    const before = this.undoneFrom;
    if (from === before) return;
    this.undoneFrom = from;
    const linesFrom = (messages: MessageWithParts[]): object[] => {
      const [was = 0, is = 0] = [before, from].map((id) =>
        id ? messages.findIndex(({ info }) => info.id === id) : messages.length,
      );
      if (was < 0 || is < 0) return [];
      return is < was ? [undoLine(messages.slice(0, is), messages.slice(is))] : linesOf(messages.slice(was, is));
    };
    this.lines.push(
      fetchMessages()
        .then(linesFrom)
        .catch(() => []),
    );
    void this.sendLines("stop", "session.updated");
  }

  /** The next prompt removes what was undone. */
  takeRemoval(messageId: string): void {
    if (messageId === this.undoneFrom) this.undoneFrom = undefined;
  }

  /** A piece is announced at each change, and again when OpenCode prunes old output. */
  private isNew(id: string, endedAt: number | undefined): boolean {
    if (endedAt === undefined || endedAt < this.since || this.taken.has(id)) return false;
    this.taken.add(id);
    return true;
  }

  private add(line: object): void {
    this.top.lines.push(Promise.resolve([{ ...line, at: Date.now(), delegated: this.delegation !== undefined }]));
  }
}

/** Whatever goes wrong, the reply is empty and OpenCode goes on. */
function callHook(launcher: string, hook: HookName, payload: object): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    const child = spawn(runnerOf(launcher), [launcher, "opencode", hook], {
      stdio: ["pipe", "pipe", "ignore"],
      windowsHide: true,
    });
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

/** On Windows the launcher is a script for Node, and OpenCode's own runtime is not Node. */
function runnerOf(launcher: string): string {
  if (!launcher.endsWith(".cjs")) return "sh";
  const remembered = readFileSync(join(dirname(launcher), "node-path"), "utf8").trim();
  return existsSync(remembered) ? remembered : "node";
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
