// What each session's context has been given, so that nothing is given twice and `status` can tell the cost.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { removePath } from "../store/held-files.ts";
import { namesIn, readUtf8, statOf } from "../store/read-file.ts";
import { parseObject } from "../store/read-lines.ts";
import { privateFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { DAY_MS } from "../text/dates.ts";
import { clearLeftovers } from "./leftovers.ts";

/** Something that was put into a context. */
const INJECTION = v.object({
  day: v.string(),
  tokens: v.number(),
  /** The hook that gave it, or `lesson` for the line that asks the agent to save one. */
  by: v.string(),
  /** Ids of notes, and marks of other lines. */
  marks: v.array(v.string()),
  /** The context was emptied before this, as by a compaction. */
  fresh: v.optional(v.boolean()),
});
export type Injection = v.InferOutput<typeof INJECTION>;

const KEPT = { days: 14, contexts: 100 };
const EMPTIED = "compact";

function folderOf({ project }: Store): string {
  return privateFile(project, "injections");
}

function readInjections(file: string): Injection[] {
  const lines = statOf(file)?.isFile() ? (readUtf8(file, Infinity) ?? "").split("\n").filter(Boolean) : [];
  return lines.map(parseObject).filter((line) => v.is(INJECTION, line));
}

/** The marks of all that a context holds now. Nothing if it was never given anything. `context` is a record's id. */
export function marksInjectedInto(store: Store, context: string): Set<string> | undefined {
  const injections = readInjections(join(folderOf(store), context));
  const emptied = injections.findLastIndex(({ fresh }) => fresh);
  const held = injections.slice(Math.max(0, emptied));
  return injections.length > 0 ? new Set(held.flatMap(({ marks }) => marks)) : undefined;
}

/** A compaction has taken all that the context was given, and nothing is given in its place yet. */
export function markEmptied(store: Store, context: string): void {
  recordInjection(store, context, { by: EMPTIED, tokens: 0, marks: [], fresh: true });
}

export function isEmptied(store: Store, context: string): boolean {
  return readInjections(join(folderOf(store), context)).findLast(({ fresh }) => fresh)?.by === EMPTIED;
}

/** Compactions do not start the count again. */
export function timesInjectedInto(store: Store, context: string, by: string): number {
  return readInjections(join(folderOf(store), context)).filter((injection) => injection.by === by).length;
}

/** A line is appended, so hooks that run at once need no lock. */
export function recordInjection(store: Store, context: string, injection: Omit<Injection, "day">): void {
  if (store.frozen) return;
  mkdirSync(folderOf(store), { recursive: true, mode: 0o700 });
  appendFileSync(join(folderOf(store), context), `\n${JSON.stringify({ day: store.today, ...injection })}`);
}

/** The contexts that were given something, the one that got the latest first. */
export function contextsGiven(store: Store): { name: string; time: number }[] {
  return namesIn(folderOf(store))
    .map((name) => ({ name, time: statOf(join(folderOf(store), name))?.mtimeMs ?? 0 }))
    .sort((left, right) => right.time - left.time);
}

/** By context, the latest first. */
export function recentInjections(store: Store): (Injection & { context: string })[] {
  return contextsGiven(store).flatMap(({ name: context }) =>
    readInjections(join(folderOf(store), context))
      .flatMap((injection) => (injection.by === EMPTIED ? [] : { ...injection, context }))
      .reverse(),
  );
}

function forgetInjections(store: Store, context: string): void {
  removePath(join(folderOf(store), context), { force: true });
}

/** Counts a new session, and every tenth time clears the contexts that are long over. */
export function countSession(store: Store): number {
  const file = privateFile(store.project, "sessionCount");
  const sessions = (parseInt(readUtf8(file) ?? "") || 0) + 1;
  writeFileSync(file, `${sessions}\n`);
  if (sessions % 10 !== 0) return sessions;

  const since = store.machine.now().getTime() - KEPT.days * DAY_MS;
  contextsGiven(store)
    .filter(({ time }, position) => time < since || position >= KEPT.contexts)
    .forEach(({ name }) => forgetInjections(store, name));
  clearLeftovers(store);
  return sessions;
}
