// Runs inside OpenCode, which has no hook commands. It is built into one file, and installed as plugins/carryover.js.
import { delimiter, dirname } from "node:path";
import type { HookName, Reply } from "../host.ts";
import { ownWordsIn } from "./lines.ts";
import type { BusEvent, Callbacks, MessageWithParts, PluginInput, SessionInfo } from "./plugin-api.ts";
import { Session } from "./plugin-session.ts";

/** Filled in by the installer. */
const LAUNCHER = "{{launcher}}";
const FILE_TOOLS = ["read", "edit", "write", "apply_patch"];
const TITLE_REQUEST = "You are a title generator";

export async function Carryover({ client, directory }: PluginInput): Promise<Partial<Callbacks>> {
  // Installed both for the user and for a project, it is loaded twice.
  const claims = globalThis as Record<symbol, boolean | undefined>;
  const claim = Symbol.for(`carryover ${directory}`);
  if (claims[claim]) return {};
  claims[claim] = true;

  const surroundings = { launcher: LAUNCHER, cwd: directory, scripted: process.argv.includes("run") };
  const sessions = new Map<string, Session>();

  async function open(id: string, name?: string): Promise<Session> {
    const found = sessions.has(id) ? undefined : await client.session.get({ path: { id } }).catch(() => undefined);
    const parentId = found?.data?.parentID;
    const delegation = parentId ? { parent: await open(parentId), name } : undefined;
    const session = sessions.get(id) ?? new Session(id, surroundings, delegation);
    sessions.set(id, session);
    return session;
  }

  /** The system prompt is not stored, so a resumed session needs the whole briefing too. */
  async function brief(session: Session): Promise<Reply> {
    if (session.delegation) return session.ask("subagent-start", "chat.message");
    // No event tells that the user has left one session for another.
    await Promise.all([...sessions.values()].filter(({ isIdle }) => isIdle).map((left) => left.end()));
    const reply = await session.sendLines("session-start", "chat.message", { source: "startup" });
    if (reply.notice) client.tui.showToast({ body: { message: reply.notice, variant: "info" } }).catch(() => {});
    return reply;
  }

  /** A session that was opened again can be undone before it has had a prompt. */
  function followRevert({ id, parentID, revert }: SessionInfo): void {
    if (parentID) return;
    if (revert && !sessions.has(id)) sessions.set(id, new Session(id, surroundings));
    const fetchMessages = async (): Promise<MessageWithParts[]> =>
      (await client.session.messages({ path: { id } })).data ?? [];
    sessions.get(id)?.takeRevert(revert?.messageID, fetchMessages);
  }

  function handleEvent({ type, properties }: BusEvent): void {
    if (type === "message.part.updated") return sessions.get(properties.part.sessionID)?.takePart(properties.part);
    if (type === "message.updated") {
      // Each step is recorded as it ends, since no hook could recover it after a kill.
      const session = sessions.get(properties.info.sessionID);
      if (session?.takeMessage(properties.info)) void session.top.sendLines("stop", type);
      return;
    }
    if (type === "session.updated") return followRevert(properties.info);
    const session = sessions.get(properties?.sessionID);
    if (!session || session.delegation) return;
    if (type === "message.removed") session.takeRemoval(properties.messageID);
    if (type === "session.idle") {
      session.isIdle = true;
      void session.sendLines("stop", type);
    }
    if (type === "session.compacted")
      session.briefing = session.sendLines("session-start", type, { source: "compact" });
  }

  return {
    event: async ({ event }) => handleEvent(event),

    async "chat.message"({ sessionID, agent }, { message, parts }) {
      const session = await open(sessionID, agent);
      session.isIdle = false;
      await (session.briefing ??= brief(session));
      const prompt = ownWordsIn(parts);
      if (!prompt || session.delegation) return;

      const { context: text } = await session.ask("prompt", "chat.message", { prompt });
      session.takePrompt(prompt);
      void session.sendLines("stop", "chat.message");
      // Parts are ordered by id.
      const id = `${parts.at(-1)?.id}c`;
      if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true });
    },

    async "experimental.chat.system.transform"({ sessionID = "" }, { system }) {
      if (system[0]?.startsWith(TITLE_REQUEST)) return;
      const reply = await sessions.get(sessionID)?.briefing;
      // Some models refuse a second system message.
      if (reply?.context) system.push([...system.splice(-1), reply.context].join("\n\n"));
    },

    async "tool.execute.after"({ tool, sessionID, args }, result) {
      const session = sessions.get(sessionID);
      const { command, filePath, patchText } = args ?? {};
      const questions: [isDue: boolean, hook: HookName, fields: object][] = [
        [FILE_TOOLS.includes(tool), "file", { args: { filePath, patchText } }],
        [tool === "bash", "command", { args: { command } }],
        [tool === "bash" && Boolean(result?.metadata?.exit), "tool-failure", { args, output: result?.output }],
      ];
      // One after the other, so that the second knows what the first gave.
      for (const [isDue, hook, fields] of questions) {
        const reply = isDue ? await session?.ask(hook, "tool.execute.after", fields) : undefined;
        if (reply?.context) result.output += `\n\n<carryover>\n${reply.context}\n</carryover>`;
      }
    },

    async "shell.env"({ sessionID }, { env }) {
      env.PATH = [env.PATH ?? process.env.PATH, dirname(LAUNCHER)].filter(Boolean).join(delimiter);
      if (sessionID) env.CARRYOVER_OPENCODE_SESSION = (await open(sessionID)).top.id;
    },

    // Nothing waits for `event`, so this waits for the hooks that it began.
    async dispose() {
      claims[claim] = false;
      await Promise.all([...sessions.values()].map((session) => session.end()));
    },
  };
}
