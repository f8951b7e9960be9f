// What each session's context has been given, so that nothing is given twice and `status` can tell the cost.
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../store/dates.ts";
import { namesIn, readText, statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { clearLeftovers } from "./leftovers.ts";

/** Something that was put into a context. */
export interface Gift {
  day: string;
  tokens: number;
  /** The hook that gave it. */
  by: string;
  /** Ids of notes, and marks of other lines. */
  marks: string[];
  /** The context was emptied before this, as by a compaction. */
  fresh?: boolean;
}

const KEPT = { days: 14, contexts: 100 };

function folderOf({ paths }: Store): string {
  return join(paths.state, "given");
}

function giftsIn(file: string): Gift[] {
  const lines = statOf(file)?.isFile() ? (readText(file, Infinity) ?? "").split("\n") : [];
  return lines.flatMap((line) => {
    try {
      const gift = line ? (JSON.parse(line) as Gift) : undefined;
      return gift && Array.isArray(gift.marks) ? [gift] : [];
    } catch {
      return [];
    }
  });
}

/** The marks of all that a context holds now. Nothing if it was never given anything. `context` is a record's id. */
export function givenTo(store: Store, context: string): Set<string> | undefined {
  const gifts = giftsIn(join(folderOf(store), context));
  const held = gifts.slice(
    Math.max(
      0,
      gifts.findLastIndex(({ fresh }) => fresh),
    ),
  );
  return gifts.length > 0 ? new Set(held.flatMap(({ marks }) => marks)) : undefined;
}

/** A line is appended, so hooks that run at once need no lock. */
export function noteGiven(store: Store, context: string, gift: Omit<Gift, "day">): void {
  if (store.frozen) return;
  mkdirSync(folderOf(store), { recursive: true, mode: 0o700 });
  appendFileSync(join(folderOf(store), context), `\n${JSON.stringify({ day: store.today, ...gift })}`);
}

export function recentGifts(store: Store): Gift[] {
  return namesIn(folderOf(store)).flatMap((name) => giftsIn(join(folderOf(store), name)));
}

export function forgetGifts(store: Store, context: string): void {
  rmSync(join(folderOf(store), context), { force: true });
}

/** Counts a new session, and every tenth time clears the contexts that are long over. */
export function countSession(store: Store): number {
  const file = join(store.paths.state, "session-count");
  const sessions = (parseInt(readText(file) ?? "") || 0) + 1;
  writeFileSync(file, `${sessions}\n`);
  if (sessions % 10 !== 0) return sessions;

  const since = store.machine.now().getTime() - KEPT.days * DAY_MS;
  namesIn(folderOf(store))
    .map((name) => ({ name, time: statOf(join(folderOf(store), name))?.mtimeMs ?? 0 }))
    .sort((left, right) => right.time - left.time)
    .filter(({ time }, position) => time < since || position >= KEPT.contexts)
    .forEach(({ name }) => forgetGifts(store, name));
  clearLeftovers(store);
  return sessions;
}
