// The front matter key `briefing`, by which a page of our own takes another place in the briefing than its kind has.
import { DAY_MS } from "../../text/dates.ts";
import { textOf } from "../../text/front-matter.ts";
import { isHistory, type Note } from "../note.ts";
import { slotFor } from "./kinds.ts";

const PLACES = new Map<string, Pick<Note, "slot" | "onRequest">>([
  ["state", { slot: "state" }],
  ["background", { slot: "brief" }],
  ["listed", { slot: "private" }],
  ["none", { slot: undefined }],
  ["on request", { slot: undefined, onRequest: true }],
]);
/** By then the handoff says where the work stands. */
const STATE_DAYS = 14;

export function withBriefingKey(note: Note): Note {
  return { ...note, ...PLACES.get(textOf(note.fields.briefing)?.toLowerCase() ?? "") };
}

/** The keys that give a copy of this note the same place. */
export function briefingFieldsFor(note: Note, today: string): Record<string, string | undefined> {
  const usual = slotFor(note.kind) ?? (note.scope === "project" ? undefined : "private");
  if (!note.onRequest && (note.slot === usual || isHistory(note))) return {};
  const [briefing] =
    [...PLACES].find(([, { slot, onRequest }]) => slot === note.slot && onRequest === note.onRequest) ?? [];
  const until = new Date(Date.parse(today) + STATE_DAYS * DAY_MS).toISOString().slice(0, 10);
  return { briefing, briefing_until: briefing === "state" ? until : undefined };
}
