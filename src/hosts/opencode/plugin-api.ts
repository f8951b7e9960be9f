// The part of OpenCode's plugin interface that we use.
export interface Message {
  id: string;
  sessionID: string;
  role: "user" | "assistant";
  parentID?: string;
  summary?: unknown;
  finish?: string;
  error?: unknown;
  time: { created: number; completed?: number };
}

export interface Part {
  id: string;
  sessionID: string;
  messageID: string;
  type: string;
  text?: string;
  synthetic?: boolean;
  time?: { end?: number };
  tool?: string;
  /** Of a `patch` part: the files that its step changed. */
  files?: string[];
  state?: {
    status: string;
    input?: Args;
    output?: string;
    error?: string;
    metadata?: Metadata;
    time?: { end?: number };
  };
}

export interface MessageWithParts {
  info: Message;
  parts: Part[];
}

export interface SessionInfo {
  id: string;
  parentID?: string;
  /** The first message that is undone. */
  revert?: { messageID: string };
}

export interface Args {
  command?: string;
  workdir?: string;
  filePath?: string;
  patchText?: string;
  todos?: unknown;
}

interface Metadata {
  exit?: number | null;
}

export type BusEvent =
  | { type: "message.updated"; properties: { info: Message } }
  | { type: "message.part.updated"; properties: { part: Part } }
  | { type: "message.removed"; properties: { sessionID: string; messageID: string } }
  | { type: "session.updated"; properties: { info: SessionInfo } }
  | { type: "session.idle" | "session.compacted"; properties: { sessionID: string } };

type SessionRequest<Data> = (request: { path: { id: string } }) => Promise<{ data?: Data }>;

export interface PluginInput {
  directory: string;
  client: {
    session: { get: SessionRequest<SessionInfo>; messages: SessionRequest<MessageWithParts[]> };
    tui: { showToast: (request: { body: { message: string; variant: "info" } }) => Promise<unknown> };
  };
}

type Callback<Input, Output> = (input: Input, output: Output) => Promise<void>;

export interface Callbacks {
  event: Callback<{ event: BusEvent }, void>;
  dispose: Callback<void, void>;
  "chat.message": Callback<{ sessionID: string; agent?: string }, { message: Message; parts: Part[] }>;
  "experimental.chat.system.transform": Callback<{ sessionID?: string }, { system: string[] }>;
  "tool.execute.after": Callback<
    { tool: string; sessionID: string; args?: Args },
    { output?: string; metadata?: Metadata }
  >;
  "shell.env": Callback<{ sessionID?: string }, { env: Record<string, string> }>;
}
