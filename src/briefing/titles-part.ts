// The titles of the notes that a briefing does not otherwise give. The agent is the best judge of what bears on its task.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { familyOf } from "../notes/kind-families.ts";
import { SCOPES, type Note, type Slot } from "../notes/note.ts";
import { titleLine } from "../notes/present.ts";
import { shunsBriefing } from "../notes/read/kinds.ts";
import { isBinding, truthOf } from "../notes/truth.ts";
import type { Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import type { FittedPart, Line, Part } from "./fit.ts";
import { hasAlready, SLOT_NAMES, type Audience } from "./slot-rules.ts";

const HEADING = "More notes, by title (`carryover show ID` gives one, `carryover list` all)";
const MOST_TITLES = 60;
/** Of each scope, the newest this many are looked at. */
const MOST_READ = 150;
/** The other slots hold pages that a title does not describe, or lines that are their own title. */
const TITLED_SLOTS: Slot[] = ["pitfall", "decision", "pattern", "private"];

/** The newest first, without the `settled` ones, and no more than could fit beside the `others`. */
export function titleLines(catalogue: Catalogue, audience: Audience, settled: Set<Note>, others: Part[]): Line[] {
  let room = roomBeside(catalogue.store, others);
  const lines: Line[] = [];
  for (const scope of SCOPES) {
    let read = 0;
    for (const note of catalogue.newest(KEYS.scope(scope))) {
      if (room <= 0 || lines.length >= MOST_TITLES || ++read > MOST_READ) break;
      if (settled.has(note) || !isOffered(note, audience) || !isBinding(truthOf(catalogue, note))) continue;
      const text = `- ${titleLine(catalogue, note)}`;
      lines.push({ heading: HEADING, text, titleFrom: note.slot });
      room -= text.length;
    }
  }
  return lines;
}

export function titlesPart(store: Store, lines: Line[], others: Part[]): Part {
  const reason = roomBeside(store, others) <= sumOf(lines, ({ text }) => text.length) ? "no budget is left" : undefined;
  return { name: "titles", share: 0, isSpare: true, lines, reason };
}

function roomBeside({ config }: Store, parts: Part[]): number {
  const lines = parts.flatMap((part) => part.lines);
  return config.budget.briefingBytes - sumOf(lines, ({ text, longer = text }) => longer.length);
}

function isOffered(note: Note, audience: Audience): boolean {
  if (note.onRequest || shunsBriefing(note) || hasAlready(audience, note)) return false;
  if (note.slot) return TITLED_SLOTS.includes(note.slot);
  // An archived pitfall was taken out of its slot. What the user keeps for all projects, such as a vault, is about many things.
  return familyOf(note.kind) !== "pitfall" && note.scope !== "user";
}

/** A note whose title is shown does not count as left out. */
export function countingTitles(parts: FittedPart[]): FittedPart[] {
  const shown = parts.flatMap((part) => part.shown);
  return parts.map((part) => {
    if (!part.slot) return part;
    const { noun } = SLOT_NAMES[part.slot];
    const titled = shown.filter(({ titleFrom }) => titleFrom === part.slot).length;
    return titled > 0 ? { ...part, beyond: { [noun]: (part.beyond?.[noun] ?? 0) - titled } } : part;
  });
}
