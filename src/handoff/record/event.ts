import type { Command } from "../checks/command-line.ts";

export type TodoStatus = "open" | "active" | "done" | "dropped";

export interface Todo {
  /** The host's id, where it has one. */
  key?: string;
  text: string;
  status: TodoStatus;
}

/** What a tool call would do. Of several fields, the first counts. */
export interface Action {
  command?: string;
  /** A file's path. */
  edit?: string;
  /** It puts a plan to the user. */
  plan?: boolean;
  /** Anything else that can be put in words, such as "a web search". */
  other?: string;
  /** The name of a tool of which no more is known. */
  tool?: string;
  /** The file or folder that such a tool looks at. */
  path?: string;
}

/** What a host's transcript says happened, in terms that are the same for every host. Paths may be absolute. */
export type EventBody =
  /** Where the session is. Sent when it changes. `base` is the project that it began in, where that is known apart. */
  | { type: "place"; base?: string; cwd?: string; branch?: string; scripted?: boolean }
  /**
   * The person's own words, without the host's wrappers. With `isPlan` they accepted a plan and cleared the context:
   * the text is then the plan's title, and the plan itself is the next event.
   */
  | { type: "prompt"; text: string; isPlan?: boolean }
  /** The host woke the agent, for a finished task or on a schedule. What follows answers no request of the user's. */
  | { type: "notice"; isScheduled?: boolean }
  /** What the host, or the user, has named the session. */
  | { type: "title"; text: string }
  /** `final` is left out where the transcript does not tell whether the turn ended with these words. */
  | { type: "say"; text: string; final?: boolean }
  /** A tool call began. */
  | { type: "tool"; action: Action }
  /** An edit that succeeded. */
  | { type: "edit"; path: string }
  | ({ type: "command" } & Command)
  | { type: "todos"; todos: Todo[] }
  | { type: "todo"; key: string; text?: string; status?: TodoStatus }
  /** A plan in Markdown that is put to the user. */
  | { type: "plan"; text: string; isApproved?: boolean }
  /** A plan that is declined without a reason may have been accepted into a fresh context: only a prompt after it tells. */
  | { type: "declined"; action: Action; reason?: string }
  /** The user's answer to a question that the agent put through a tool. */
  | { type: "choice"; question: string; answer: string }
  | { type: "interrupted" }
  /** The host's summary at a compaction. */
  | { type: "summary"; text: string }
  /** The turn ended in an error of the model's API. */
  | { type: "failure"; text: string }
  /**
   * The user took back the conversation from a prompt on: the one with this text, the one of the time `since`, or the
   * first one `after` a time. `restored` are the files that the host has put back as they were before the session.
   * With `isMisfiled`, it has turned out not to belong to this project, and none of it may stay.
   */
  | { type: "rewind"; prompt?: string; since?: number; after?: number; restored?: string[]; isMisfiled?: boolean };

export type Event = EventBody & {
  /** Milliseconds since the epoch. */
  at?: number;
  /** A subagent's doing: its work counts, its words do not. */
  delegated?: boolean;
};

/** What a format remembers between lines, such as calls that await their result. It is stored, so keep it small. */
export type Memo = Record<string, unknown>;

/** A transcript is a file of JSON lines that grows at its end. */
export interface TranscriptFormat {
  eventsOf: (line: Record<string, unknown>, memo: Memo, path?: string) => Event[];
  /** The host cuts what the user takes back off the file's end, and rewrites the file for no other reason. */
  isCutByRewind?: boolean;
  /** Further files of the same session, such as its subagents'. */
  companions?: (path: string) => string[];
}
