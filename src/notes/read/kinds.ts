// What a page is by its folder, and where a kind of note goes in the briefing.
import { AUTHORITY, type Slot } from "../note.ts";

export const LISTING = { kind: "index", listing: true };
export const SESSION = { kind: "session", authority: AUTHORITY.history };
/** A page that says where the work stands. */
export const STATE = { kind: "status", slot: "state", authority: AUTHORITY.working } as const;

const FOLDERS: [RegExp, string][] = [
  [/^(?:decisions?|adrs?|decision[-_ ]records)$/i, "decision"],
  [/^patterns?$/i, "pattern"],
  [/^(?:pitfalls|gotchas)$/i, "pitfall"],
  [/^research$/i, "research"],
  [/^questions$/i, "question"],
  [/^architecture$/i, "architecture"],
  [/^entities$/i, "entity"],
  [/^projects$/i, "project"],
  [/^workflows$/i, "workflow"],
  [/^responsibilities$/i, "responsibility"],
];

const SLOTS: Record<string, Slot> = {
  constraint: "constraint",
  preference: "preference",
  feedback: "preference",
  user: "preference",
  pitfall: "pitfall",
  decision: "decision",
  pattern: "pattern",
};

/** By the nearest folder of a path that tells. */
export function kindOfFolder(path: string): string | undefined {
  const folders = path.split("/").slice(0, -1).reverse();
  return folders.map((folder) => FOLDERS.find(([name]) => name.test(folder))?.[1]).find(Boolean);
}

export function slotFor(kind: string): Slot | undefined {
  return Object.hasOwn(SLOTS, kind) ? SLOTS[kind] : undefined;
}
