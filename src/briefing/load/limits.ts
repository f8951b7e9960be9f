import { isHistory, type Note } from "../../notes/note.ts";
import type { Choice } from "./choose.ts";

export const MOST = { entries: 10, wholePages: 2, history: 3, pagesInOneLoad: 5 };

export function isWikiPage(note: Note): boolean {
  return note.form === "page" && note.scope === "project" && !isHistory(note);
}

/** History keeps its few places, and what binds has the others. */
export function withinLimits({ current, history }: Pick<Choice, "current" | "history">): Note[] {
  const past = history.slice(0, MOST.history);
  return [...current.slice(0, MOST.entries - past.length), ...past];
}
