// What a page is by its folder, and where a kind of note goes in the briefing.
import { DAY_MS } from "../../text/dates.ts";
import { textOf } from "../../text/front-matter.ts";
import { AUTHORITY, isHistory, type Slot, type Note } from "../note.ts";

export const LISTING = { kind: "index", listing: true };
export const SESSION = { kind: "session", authority: AUTHORITY.history };
/** A page that says where the work stands. */
export const STATE = { kind: "status", slot: "state", authority: AUTHORITY.working } as const;
/** The kind of a state page that holds only until the work goes on. */
export const CHECKPOINT = "checkpoint";

const FOLDERS: [RegExp, string][] = [
  [/^(?:(?:architectur(?:e|al)[-_ ])?decisions?(?:[-_ ](?:records|log))?|m?adrs?)$/i, "decision"],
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

/** By the front matter key `briefing`, a page of our own takes another place than its kind has. */
const BRIEFING_PLACES = new Map<string, Pick<Note, "slot" | "onRequest">>([
  ["state", { slot: "state" }],
  ["journal", { slot: "journal" }],
  ["background", { slot: "brief" }],
  ["listed", { slot: "private" }],
  ["none", { slot: undefined }],
  ["on request", { slot: undefined, onRequest: true }],
]);
/** By then the handoff says where the work stands. */
const STATE_DAYS = 14;

function statedPlaceOf({ fields }: Note): Pick<Note, "slot" | "onRequest"> | undefined {
  return BRIEFING_PLACES.get(textOf(fields.briefing)?.toLowerCase() ?? "");
}

/** Whether its `briefing` key says that it has no place there. */
export function shunsBriefing(note: Note): boolean {
  const place = statedPlaceOf(note);
  return place !== undefined && place.slot === undefined;
}

/** It is found and recalled, but not even its title is worth a line at every start. */
export function unbriefed(note: Note): Note {
  return { ...note, slot: undefined, fields: { ...note.fields, briefing: "none" } };
}

export function withBriefingKey(note: Note): Note {
  return { ...note, ...statedPlaceOf(note) };
}

/** The keys that give a copy of this note the same place. */
export function briefingFieldsFor(note: Note, today: string): Record<string, string | undefined> {
  const usual = slotFor(note.kind) ?? (note.scope === "project" ? undefined : "private");
  if (!note.onRequest && (note.slot === usual || (isHistory(note) && !note.slot))) return {};
  const [briefing] =
    [...BRIEFING_PLACES].find(([, { slot, onRequest }]) => slot === note.slot && onRequest === note.onRequest) ?? [];
  const until = new Date(Date.parse(today) + STATE_DAYS * DAY_MS).toISOString().slice(0, 10);
  return { briefing, briefing_until: briefing === "state" || briefing === "journal" ? until : undefined };
}
