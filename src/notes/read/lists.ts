// The files of memory/ and wiki/ that are lists, with a note for each entry.
import { groupBy } from "../../text/collections.ts";
import { textOf } from "../../text/front-matter.ts";
import { isBarePointer } from "../../text/links.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { hasEnded } from "../status.ts";
import { registryIn } from "./domains.ts";
import { entriesIn, entriesUnder, type Traits } from "./entries.ts";
import { trailRole, topicsOf, hasRole, isAhead } from "./headings.ts";
import { newestEntriesFirst } from "./log-order.ts";
import { outlineOf } from "./page.ts";
import type { SourceFile } from "./source.ts";

/** The section of MEMORY.md for entries that have ended. */
export const PAST_RULES = "No Longer Binding";
const HOT = { kind: "hot", authority: AUTHORITY.working };

/** Every entry of a file. */
export function readList(file: SourceFile, traits: Traits): Note[] {
  const outline = outlineOf(file.text);
  return outline.sections.flatMap((section) =>
    (hasRole(section.heading, "registry") ? registryIn : entriesIn)(file, outline, section, traits),
  );
}

export function readRules(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  let trail: string[] = [];
  return topicsOf(outline.sections).flatMap((topic) => {
    if (hasRole(topic.heading, "registry")) return registryIn(file, outline, topic);
    // A union merge can put what was added to the section before this one below its heading. That still holds.
    const isPast = topic.trail.includes(PAST_RULES);
    if (!isPast) trail = topic.trail;
    const role = trailRole(trail.toReversed(), ["constraint", "preference", "identity", "pitfall"]);
    const kind = role ?? (trail.length > 0 ? "note" : "constraint");
    const slot = kind === "note" ? "identity" : kind;
    const entries = entriesIn(file, outline, topic, { kind, slot, authority: AUTHORITY.rules }).map(withStatedKind);
    return entries.map((note) => (isPast && hasEnded(note) ? { ...note, slot: undefined } : note));
  });
}

export function readPitfalls(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  return topicsOf(outline.sections).flatMap((topic) => {
    const list = trailRole(topic.trail.toReversed(), ["archive", "active"]);
    const isNamed = topic.trail.length > (list ? 1 : 0);
    const traits = { kind: "pitfall", slot: list === "archive" ? undefined : "pitfall" } as const;
    return (isNamed ? entriesUnder : entriesIn)(file, outline, topic, traits).map(withStatedKind);
  });
}

function withStatedKind(note: Note): Note {
  return { ...note, kind: textOf(note.fields.kind)?.toLowerCase().slice(0, 40) ?? note.kind };
}

export function readContracts(file: SourceFile): Note[] {
  const [outline, traits] = [outlineOf(file.text), { kind: "contract" }];
  return outline.sections.flatMap((one) => (one.level > 2 ? entriesUnder : entriesIn)(file, outline, one, traits));
}

/** The newest of every section are briefed before the older of any. Unless they tell otherwise, they stand first. */
export function readHot(file: SourceFile): Note[] {
  const notes = readList(file, { ...HOT, slot: "hot" });
  const lists = [...groupBy(notes, ({ section }) => section).values()];
  const positions = new Map(
    lists.flatMap((list) => newestEntriesFirst(list, ({ title }) => title).map((note, at) => [note, at + 1] as const)),
  );
  return notes.map((note) => {
    const [section, position] = [note.section ?? "", positions.get(note) ?? 1];
    return { ...asPointer(note), order: 1 / (position * (isAhead(section) ? 1 : 2) + note.lines[0] / 1e6) };
  });
}

export function readHotArchive(file: SourceFile): Note[] {
  return readList(file, HOT).map(asPointer);
}

/** A line that is only a link and a date stands for another note. */
function asPointer(note: Note): Note {
  return isBarePointer(note.title) ? { ...note, listing: true } : note;
}
