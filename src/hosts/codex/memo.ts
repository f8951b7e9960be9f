// What is remembered between the lines of a thread.
import { fileURLToPath } from "node:url";
import type { Action, Event, Memo } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { resolvePath } from "../../store/windows-paths.ts";
import { stringOf } from "../payload.ts";

/** A tool call that awaits its result. */
export interface PendingCall {
  action?: Action;
  /** Where it runs, if that is not the turn's folder. */
  folder?: string;
  /** What has happened if it succeeds. */
  success?: Event[];
  /** The questions that it puts to the user, by their ids. */
  questions?: Record<string, string>;
  /** For a command that outlived its call: the number of its process, and the end of what it has printed. */
  process?: string;
  printed?: string;
  /** The process that it waits for. */
  polls?: string;
  /** For a script, the calls in it. */
  calls?: PendingCall[];
}

export interface CodexMemo extends Memo {
  /** The turn's folder, and that of the latest command. */
  turnFolder?: string;
  cwd?: string;
  /** The file's own thread. */
  id?: string;
  /** In a subagent's file, its own thread. The rest is a copy of its parent's history. */
  thread?: unknown;
  /** While a fork's copy of its parent's history is read, when that copy was written. */
  copiedAt?: number;
  /** How the turn is written, which its prompt shows. */
  form?: "items" | "legacy";
  /** A hash of the prompt that has no answer yet. */
  asked?: string;
  /** When the latest prompts were sent; 0 for one without words. */
  prompts?: number[];
  /** Someone's Stop hook has made the turn go on. What the agent says now answers that hook, not the user. */
  prolonged?: boolean;
  calls?: Record<string, PendingCall>;
}

export type Readers = Record<string, (fields: JsonObject, memo: CodexMemo, at?: number) => Event[]>;

export function readByType(readers: Readers, fields: JsonObject, memo: CodexMemo, at?: number): Event[] {
  const type = String(fields.type);
  return (Object.hasOwn(readers, type) && readers[type]?.(fields, memo, at)) || [];
}

/** Each command has a folder of its own. */
export function placeEvents(folder: unknown, memo: CodexMemo): Event[] {
  const written = stringOf(folder);
  const cwd = written && pathOf(written, memo);
  if (!cwd || cwd === memo.cwd) return [];
  memo.cwd = cwd;
  return [{ type: "place", cwd }];
}

function pathOf(folder: string, { turnFolder }: CodexMemo): string | undefined {
  try {
    if (folder.startsWith("file:")) return fileURLToPath(folder);
    return turnFolder && folder !== turnFolder ? resolvePath(turnFolder, folder) : folder;
  } catch {
    // It is another machine's.
    return undefined;
  }
}
