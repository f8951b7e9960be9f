// What a note says of its own standing. What other notes say of it is in truth.ts.
import { meaningIn, opensWith, says, worded } from "../wording/phrases.ts";
import type { Note } from "./note.ts";

const BACKGROUND = ["candidate", "proposed", "draft"];
const PAST = ["superseded", "deprecated", "retired", "rejected", "archived", "invalidated", "expired"];
const FROM_USER = /^(?:the )?user(?:$|,)/i;
const STRUCK = /~~[^~]{1,200}~~/g;
const WORD = /[a-z\u00df-\u024f\u0430-\u045f]+(?:-[a-z]+)*|[\u3040-\u9fff\uac00-\ud7af]+/;
/** Where words have no spaces or the verb comes last, the whole first clause tells. */
const EASTERN_CLAUSE = /^[^,，、;；。(（]*[\u3040-\u9fff\uac00-\ud7af][^,，、;；。(（]*/;

export function isBackground({ status }: Note): boolean {
  return BACKGROUND.includes(status ?? "");
}

/** A candidate in the user's own words. One in a repository could be anyone's. */
export function isUnconfirmed({ status, layout, source }: Note): boolean {
  return status === "candidate" && layout === "private" && isUser(source);
}

export function isUser(source = ""): boolean {
  return FROM_USER.test(source);
}

/** For a status as it is written. */
export function isPastStatus(written: string | undefined): boolean {
  return PAST.includes(statusIn(written) ?? "");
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

/** Whether the day can decide if it is served. */
export function dependsOnDay({ validFrom, expires, fields }: Note): boolean {
  return (validFrom ?? expires ?? fields.briefing_until) !== undefined;
}

/** The part of a status that holds now. */
export function latestStatus(written: string): string {
  const standing = written
    .replace(STRUCK, "")
    .trim()
    .replace(worded`(${"endedStatus"})[*_, (]{1,4}${"inPart"}`, "partly $1");
  // A further clause can end the note. "Accepted (deprecated fields remain)" has none, nor has "partly superseded".
  const laterEnding = worded`[,;.(>→—–-][ *_]{0,4}(?:${"later"} )?(?=${"endedStatus"}[*_]{0,2}(?: ${"afterStatus"}| \d|[).]?$))`;
  return (standing.split(laterEnding).at(-1) ?? "").replace(/superceded/i, "superseded");
}

/** From a status as people write it: `~~Accepted~~ Superseded by X`, `Accepted, deprecated in 2025`, `已废弃`. */
export function statusIn(written = ""): string | undefined {
  const latest = latestStatus(written).toLowerCase();
  const word = WORD.exec(latest.replace(/needs[ _]deep[ _]/, "needs-deep-"))?.[0];
  if (!word || says(word, "inPart")) return word;
  const clause = word === "accepted" ? undefined : EASTERN_CLAUSE.exec(latest)?.[0];
  const meaning = meaningIn(word, "statuses") ?? (clause && meaningIn(clause, "statuses"));
  return meaning || (!PAST.includes(word) && opensWith(latest.replace(/^\W+/, ""), "pastMark") ? "deprecated" : word);
}
