import type { Event, Memo, TranscriptFormat } from "../handoff/record/event.ts";
import type { JsonObject } from "../store/jsonc.ts";
import type { Environment, Machine } from "../store/machine.ts";
import type { Launch, LoadedFile } from "./instruction-files.ts";

/** The entry points in hooks/. A host's settings map its own events onto them. */
export type HookName =
  | "session-start"
  | "turn-start"
  | "stop"
  | "compact"
  | "session-end"
  | "prompt"
  | "file"
  | "command"
  | "tool-failure"
  | "subagent-start";

export type StartSource = "startup" | "resume" | "clear" | "compact" | "fork";

/** Whether the model's context still has the briefing that it was given, or how it lost it. */
export type BriefingState = "held" | "compacted" | "undone";

/** A hook's payload, in terms that are the same for every host. */
export interface HookInput {
  /** The host's own name for the event. */
  eventName?: string;
  sessionId?: string;
  cwd?: string;
  /** Where the agent was started, which decides the project once the agent has wandered out of it. */
  launchDir?: string;
  transcriptPath?: string;
  /** The agent's process. */
  pid?: number;
  /** When the host made the call, if it tells. */
  time?: number;
  /** Whether no person attends the session, if the host tells. */
  scripted?: boolean;
  /** A `compact` hook is given `compact` by a host that has no event after a compaction. */
  source?: StartSource;
  /** On resume and fork, the time since the conversation's last answer. */
  idleSeconds?: number;
  /** What the payload tells that the transcript may not hold yet. */
  events: Event[];
  /** The person's own words, without the host's wrappers. Empty for a turn that the host made. */
  prompt?: string;
  /** The files that a tool is about to read or edit. They may be relative to `cwd`. */
  paths?: string[];
  /** The command line that a shell tool is given. */
  command?: string;
  /** A command that failed. */
  failure?: { command: string; output: string };
  /** The subagent that the hook is called for or in. It has a context of its own. */
  agent?: { id: string; name?: string };
  /** The host gives a subagent a session id of its own, and names no parent. This call may be of one. */
  mayBeSubagent?: boolean;
  /** A shell file whose `export` lines reach the agent's commands. */
  envFile?: string;
}

export interface Reply {
  /** For the model. */
  context?: string;
  /** One line for the user. */
  notice?: string;
  /** What the user must hear. It follows the notice, or the model passes it on. */
  warning?: string;
}

export interface PastSession {
  sessionId: string;
  /** Of its transcript. For a session in a database, a name that is its alone. */
  path: string;
  /** It changes when the session goes on. */
  size: number;
  /** It was last at work then, or earlier. */
  modified: number;
  /** Where it was started, if its place tells. */
  folder?: string;
  /** For one that is not one file of lines, and can only be read whole. */
  events?: () => Event[];
}

/** The sessions that a host keeps by itself. `roots` are the project's worktrees. */
export interface PastSessions {
  /** Those that may have been started in or below a root. It opens no other project's transcript. */
  list: (machine: Machine, roots: string[]) => PastSession[];
  /** For one that is listed without its `folder`. Nothing for a subagent's. */
  startedIn?: (path: string, roots: string[]) => string | undefined;
  /** Whether the session that a hook names this transcript for is kept where `list` looks. */
  holds: (machine: Machine, path: string | undefined) => boolean;
}

/** For an agent that also runs the hooks in Claude Code's settings. */
export interface BorrowedHooks {
  /** Whether it has made this call. Claude Code may have inherited its variables. */
  isCaller: (payload: JsonObject, env: Environment) => boolean;
  /** Its own settings files for this session. While one of them has our hooks, Claude Code's stand down. */
  ownSettings: (machine: Machine, input: HookInput) => string[];
}

/** What the hooks need to know about an agent. */
export interface Host {
  /** As in `--host` and in hook commands. */
  name: string;
  title: string;
  /** The variable in which the agent's commands find their session's id. */
  sessionVariable?: string;
  /** It runs a command once for each settings file that names it. */
  repeatsHooks?: boolean;
  borrowedHooks?: BorrowedHooks;
  /** It shows the user nothing that a hook prints. */
  hidesNotices?: boolean;
  /** In characters. It drops a longer reply whole. */
  longestContext?: number;
  /** Its commands get the PATH that its hooks get, and no hook can add to it. */
  inheritsPath?: boolean;
  /** The sessions that its start event briefs, maybe after their first prompt. `turn-start` leaves that to it. */
  briefsAtStart?: "all" | "new";
  /** For a host that is briefed by `turn-start`: what its transcript has told so far. */
  briefingIn?: (memo: Memo) => BriefingState | undefined;
  /** The version that has called a hook, for a host whose transcript does not tell. */
  versionIn?: (env: Environment) => string | undefined;
  inputOf: (payload: JsonObject, env: Environment) => HookInput;
  outputOf: (reply: Reply, input: HookInput) => string;
  /** The instruction files that it gives its model by itself. */
  instructions?: (launch: Launch) => LoadedFile[];
  transcript: TranscriptFormat;
  pastSessions?: PastSessions;
}
