// What several hosts spell in the same way.
import { planTitleOf } from "../handoff/answer/plan.ts";
import type { Event, TodoStatus } from "../handoff/record/event.ts";
import type { JsonObject } from "../store/jsonc.ts";
import type { HookInput, Reply, StartSource } from "./host.ts";
import { objectsOf, stringOf } from "./payload.ts";
import type { SampleSession } from "./setup.ts";

export const TODO_STATUSES: Record<string, TodoStatus> = {
  pending: "open",
  in_progress: "active",
  "in-progress": "active",
  completed: "done",
  deleted: "dropped",
  cancelled: "dropped",
};
const MOST_PENDING = 40;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

export function commonInput(payload: JsonObject): Omit<HookInput, "events"> {
  return {
    eventName: stringOf(payload.hook_event_name),
    sessionId: stringOf(payload.session_id),
    cwd: stringOf(payload.cwd),
    transcriptPath: stringOf(payload.transcript_path),
    source: stringOf(payload.source) as StartSource | undefined,
  };
}

export function agentOf(id: unknown, name: unknown): HookInput["agent"] {
  return stringOf(id) ? { id: String(id), name: stringOf(name) } : undefined;
}

export function commonPayload({ id, cwd, transcriptPath }: SampleSession, event: string): JsonObject {
  return { session_id: id, transcript_path: transcriptPath, cwd, hook_event_name: event };
}

/** Codex drops the whole reply if it has any other key. */
export function commonOutput({ context, notice }: Reply, { eventName = "SessionStart" }: HookInput): string {
  return JSON.stringify({
    systemMessage: notice,
    hookSpecificOutput: context ? { hookEventName: eventName, additionalContext: context } : undefined,
  });
}

/** A whole todo list, whose items have their words under `key`. */
export function todoEvents(list: unknown, key: string): Event[] {
  const todos = objectsOf(list).flatMap((item) => {
    const text = stringOf(item[key]);
    return text ? [{ text, status: TODO_STATUSES[String(item.status)] ?? "open" }] : [];
  });
  return Array.isArray(list) ? [{ type: "todos", todos }] : [];
}

/** A plan that the user has accepted into a fresh context, where it stands for their request. */
export function acceptedPlan(plan: string): Event[] {
  return [
    { type: "prompt", text: planTitleOf(plan), isPlan: true },
    { type: "plan", text: plan, isApproved: true },
  ];
}

/** A command that a tool ran in a folder of the agent's choice, as a line that does the same in a shell. */
export function commandIn(folder: unknown, command: unknown): string {
  const [path, line] = [stringOf(folder), stringOf(command) ?? ""];
  if (!path || path === ".") return line;
  const word = /^[\w/.@+-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  return `cd ${word} && ${line}`;
}

/** The files that a call of `apply_patch` names. */
export function patchedFiles(patch: unknown): string[] {
  return [...(stringOf(patch) ?? "").matchAll(PATCHED_FILE)].map(([, path = ""]) => path.trim());
}

/** For the calls that await their result. Some never get one, so the oldest are let go. */
export function withLatest<T>(known: Record<string, T> = {}, key: string, value: T): Record<string, T> {
  return { ...Object.fromEntries(Object.entries(known).slice(-MOST_PENDING)), [key]: value };
}
