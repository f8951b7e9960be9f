import type { Event, Memo, TranscriptFormat } from "../handoff/record/event.ts";
import type { JsonObject } from "../store/jsonc.ts";
import type { Environment, Machine } from "../store/machine.ts";

/** The entry points in hooks/. A host's settings map its own events onto them. */
export type HookName =
  | "session-start"
  | "turn-start"
  | "stop"
  | "compact"
  | "session-end"
  | "prompt"
  | "file"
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
  /** Whether no person attends the session, if the host tells. */
  scripted?: boolean;
  source?: StartSource;
  /** On resume and fork, the time since the conversation's last answer. */
  idleSeconds?: number;
  /** What the payload tells that the transcript may not hold yet. */
  events: Event[];
  /** The person's own words, without the host's wrappers. Empty for a turn that the host made. */
  prompt?: string;
  /** The files that a tool is about to read or edit. They may be relative to `cwd`. */
  paths?: string[];
  /** A command that failed. */
  failure?: { command: string; output: string };
  /** The subagent that the hook is called for or in. It has a context of its own. */
  agent?: { id: string; name?: string };
  /** A shell file whose `export` lines reach the agent's commands. */
  envFile?: string;
}

export interface Reply {
  /** For the model. */
  context?: string;
  /** One line for the user. */
  notice?: string;
}

export interface PastSession {
  sessionId: string;
  /** Of its transcript. */
  path: string;
  size: number;
  /** When it was last at work. */
  modified: number;
}

/** The transcripts that a host keeps by itself. `roots` are the project's worktrees. */
export interface PastSessions {
  /** Those that may have been started in or below a root, by their place alone. */
  list: (machine: Machine, roots: string[]) => PastSession[];
  startedIn: (path: string, roots: string[]) => string | undefined;
  /** Whether a transcript lies where `list` looks. */
  holds: (machine: Machine, path: string) => boolean;
}

/** What the hooks need to know about an agent. */
export interface Host {
  /** As in `--host` and in hook commands. */
  name: string;
  /** The variable in which the agent's commands find their session's id. */
  sessionVariable?: string;
  /** It runs a command once for each settings file that names it. */
  repeatsHooks?: boolean;
  /** Its commands get the PATH that its hooks get, and no hook can add to it. */
  inheritsPath?: boolean;
  /** For a host that is briefed by `turn-start`: what its transcript has told so far. */
  briefingIn?: (memo: Memo) => BriefingState | undefined;
  inputOf: (payload: JsonObject, env: Environment) => HookInput;
  outputOf: (reply: Reply, input: HookInput) => string;
  transcript: TranscriptFormat;
  pastSessions?: PastSessions;
}
