// All that a briefing takes from the notes. It seldom changes between two sessions, so it is kept.
import type { SessionRecord } from "../handoff/record/record.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { keptResult } from "../notes/catalogue/kept-result.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Note, Slot } from "../notes/note.ts";
import type { Line, Part } from "./fit.ts";
import { unconfirmedNotes, unconfirmedPart } from "./lesson-parts.ts";
import { notePart } from "./note-parts.ts";
import type { Audience } from "./slot-rules.ts";
import { titleLines } from "./titles-part.ts";

export interface MemoryParts {
  /** Before the last session, after it, and after all the work that is under way. */
  before: Part[];
  state: Part[];
  after: Part[];
  titles: Line[];
  /** How many candidates are not served, and wait for review. */
  candidates: number;
  /** The ids of the notes that the host's instruction files state. */
  stated: string[];
}

const LATER_SLOTS: Slot[] = [
  "hot",
  "question",
  "brief",
  "identity",
  "preference",
  "pitfall",
  "decision",
  "pattern",
  "private",
  "domain",
  "index",
];

/** `demands` are those of a session that was compacted. */
export function memoryParts(catalogue: Catalogue, audience: Audience, demands?: SessionRecord["demands"]): MemoryParts {
  catalogue.overlook(audience.bridge);
  const workOut = (): MemoryParts => partsFor(catalogue, audience, demands);
  if (!audience.host || demands) return workOut();
  const basis = [audience.bridge, audience.change, audience.instructions?.files()];
  return keptResult(catalogue, `briefing-${audience.host}`, basis, workOut);
}

function partsFor(catalogue: Catalogue, given: Audience, demands?: SessionRecord["demands"]): MemoryParts {
  const stated = new Set<string>();
  const states = (note: Note): boolean => {
    const isStated = given.instructions?.states(note) === true;
    if (isStated) stated.add(note.id);
    return isStated;
  };
  const audience = { ...given, instructions: given.instructions && { ...given.instructions, states } };
  const settled = new Set<Note>();
  const partsOf = (slots: Slot[]): Part[] => slots.map((slot) => notePart(catalogue, slot, audience, settled));
  const unconfirmed = unconfirmedNotes(catalogue);
  const before = [...partsOf(["constraint"]), unconfirmedPart(catalogue, unconfirmed, demands)];
  const [state, after] = [partsOf(["state", "journal"]), partsOf(LATER_SLOTS)];
  const titles = titleLines(catalogue, audience, settled, [...before, ...state, ...after]);
  const candidates = catalogue.count(KEYS.candidate) - unconfirmed.length;
  return { before, state, after, titles, candidates, stated: [...stated] };
}
