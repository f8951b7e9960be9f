// What a save will do to the notes that exist, and what it will say of them. Nothing is written here.
import { CarryoverError } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { joined, slugOf, unique } from "../../text/strings.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { KEYS, nameIn } from "../catalogue/keys.ts";
import { isHistory, type Note } from "../note.ts";
import { currentFor, findNote, truthOf } from "../truth.ts";
import { assertAmendable, isWritable } from "./amend.ts";
import type { Draft, Prepared } from "./draft.ts";
import { saysAll } from "./twin.ts";

export interface SavePlan {
  note: Prepared;
  /** A note that says the same. */
  twin?: Note;
  replaced: Note[];
  /** Candidates that this save settles. */
  settled: Note[];
}

export function planFor(catalogue: Catalogue, note: Prepared, draft: Draft): SavePlan {
  const replaced = unique(note.supersedes.map((reference) => findNote(catalogue, reference)));
  for (const old of replaced) {
    if (isHistory(old))
      throw new CarryoverError(`${old.id} is history, which nothing replaces. Leave out --supersedes.`);
    if (isMarkable(old, note)) assertAmendable(catalogue.store, old);
  }
  const bare = (title: string): string => title.toLowerCase().replace(/[.。!]$/, "");
  const named = catalogue.find(KEYS.name(nameIn(note.title)));
  const alike = named.filter((other) => !other.listing && bare(other.title) === bare(note.title));
  const standing = (other: Note): string => truthOf(catalogue, other).standing;
  const isTwin = (other: Note): boolean => {
    if (replaced.includes(other) || isHistory(other)) return false;
    // A proposal that only doubts an ended rule must not bring it back as a new candidate.
    if (note.propose) return standing(other) !== "past" || other.status === "rejected" || Boolean(note.fields?.doubted);
    const isSamePlace =
      other.kind === note.kind && other.scope === note.scope && isWritable(other) && other.status !== "candidate";
    // A past note counts only for one that is brought in as past.
    return isSamePlace && (standing(other) !== "past" || other.id === note.id) && saysAll(other, note.body);
  };
  const twin = alike.find(isTwin);
  const holding = (notes: Note[]): Note[] => {
    const current = notes.flatMap((other) => (standing(other) === "past" ? currentFor(catalogue, other) : []));
    return current.filter((other) => !replaced.includes(other) && other !== twin);
  };
  const [heir] = holding(replaced);
  const successor = holding(alike).find((other) => other !== heir && !alike.includes(other));
  const staying = alike.filter((other) => !twin && other.scope === note.scope && !replaced.includes(other));
  const namesake = staying.find((other) => standing(other) === "current");
  const unmarked = replaced.filter((old) => isWritable(old) && !isMarkable(old, note));
  const stillHolds = ({ id }: Note): string => `still holds. To end that, add --supersedes ${id}.`;
  const holdsElsewhere = ({ id, scope }: Note): string =>
    `${id} still holds for ${scope === "user" ? "your other projects" : "your team"}. To end it there too, use --scope ${scope}.`;
  const notice =
    joined([
      note.notice,
      heir && `What it supersedes had been replaced by ${heir.id}, which ${stillHolds(heir)}`,
      successor && `An earlier note of this title was superseded by ${successor.id}, which ${stillHolds(successor)}`,
      namesake && `${namesake.id} has the same title, and ${stillHolds(namesake)}`,
      ...unmarked.map(holdsElsewhere),
      isExpired(catalogue.store, note) && `It expired on ${note.expires}, so only --history shows it.`,
    ]) || undefined;
  // A successor stays with the subject and in the domain of what it replaces.
  const subject = note.subject ?? replaced[0]?.subject;
  const domain = (note.domain && !draft.domain && slugOf(replaced[0]?.domain ?? "")) || note.domain;
  const isSettled = ({ status, fields, id }: Note): boolean =>
    status === "candidate" && fields.scope !== undefined && id !== note.id;
  const settled = note.propose ? [] : alike.filter(isSettled);
  const supersedes = replaced.map(({ id }) => id);
  return { note: { ...note, supersedes, subject, domain, notice }, twin, replaced, settled };
}

export function isExpired({ today }: Store, { expires = today }: Prepared): boolean {
  return expires < today;
}

/**
 * Whether "superseded" may be written into the old note. A private note must not end the team's for everyone: then only
 * its own `updates` key ends the old one, for the user who has both.
 */
export function isMarkable(old: Note, { scope }: Pick<Note, "scope">): boolean {
  return isWritable(old) && (old.scope === scope || old.scope === "local");
}
