// What a note says of its own standing. What other notes say of it is in truth.ts.
import type { Note } from "./note.ts";

const BACKGROUND = ["candidate", "proposed", "draft"];
const PAST = ["superseded", "deprecated", "rejected", "archived", "invalidated", "expired"];

export function isBackground({ status }: Note): boolean {
  return BACKGROUND.includes(status ?? "");
}

/** Whether it is past whatever the date. */
export function hasEnded({ status, invalidated, relations }: Note): boolean {
  return PAST.includes(status ?? "") || invalidated !== undefined || relations.supersededBy.length > 0;
}

/** The word for why it is past, if it is. A note holds through the day on which it expires. */
export function endingOf(note: Note, today: string): string | undefined {
  if (PAST.includes(note.status ?? "")) return note.status;
  if (hasEnded(note)) return note.relations.supersededBy.length > 0 ? "superseded" : "invalidated";
  return note.expires !== undefined && note.expires < today ? "expired" : undefined;
}
