// Merges and branches leave several copies of one entry. This decides which of them count.
import { shortHash } from "../../store/hash.ts";
import { groupBy } from "../../text/collections.ts";
import { compareText } from "../../text/strings.ts";
import type { Note } from "../note.ts";
import { hasEnded } from "../status.ts";

/** The same for two copies that say the same, wherever they stand. */
export function textVersionOf(note: Note): string {
  const { title, body, anchors, tags, when, subject, expires, validFrom, status, relations } = note;
  return shortHash(
    JSON.stringify([title, body, anchors, tags, when, subject, expires, validFrom, status, relations]),
    8,
  );
}

/** One copy for each text that nothing has replaced, or the one that has ended. More than one is a conflict. */
export function countingCopies(copies: Note[]): Note[] {
  if (copies.length < 2) return copies;
  const listedFirst = copies.toSorted(byPlace);
  const latest = listedFirst.filter((copy) => !copies.some((other) => other !== copy && isRevisionOf(other, copy)));
  const left = latest.length > 0 ? latest : listedFirst;
  const ended = left.find(hasEnded);
  return ended ? [ended] : [...groupBy(left, textVersionOf).values()].map(([first]) => first as Note);
}

function byPlace(left: Note, right: Note): number {
  const listedFirst = Number(Boolean(left.unfiled)) - Number(Boolean(right.unfiled));
  return listedFirst || compareText(left.path, right.path) || left.lines[0] - right.lines[0];
}

/** An edit may bring back an earlier text. Then each names the other, and the later one has the longer past. */
function isRevisionOf(later: Note, earlier: Note): boolean {
  const [past = [], earlierPast = []] = [later, earlier].map(({ unfiled }) => unfiled?.replaces);
  const isOtherWayRound = earlierPast.includes(textVersionOf(later)) && earlierPast.length >= past.length;
  return past.includes(textVersionOf(earlier)) && !isOtherWayRound;
}

/** The notes of one file. Two that were written by hand under one title are two notes. */
export function withoutDoubles(notes: Note[]): Note[] {
  const byId = new Map<string, Note[]>();
  for (const note of notes) {
    const known = byId.get(note.id) ?? [];
    const isNamesake = known[0] && known[0].body !== note.body && [...known, note].every(({ fields }) => !fields.id);
    const id = `${note.id}-${byId.size}`;
    if (isNamesake) byId.set(id, [{ ...note, id }]);
    else byId.set(note.id, [...known, note]);
  }
  return [...byId.values()].flatMap((copies) => {
    const counting = countingCopies(copies);
    const isDisputed = counting.length > 1 && counting.some(({ fields, layout }) => fields.id && layout === "project");
    return isDisputed ? counting.map((copy) => ({ ...copy, isDisputed })) : counting.slice(0, 1);
  });
}
