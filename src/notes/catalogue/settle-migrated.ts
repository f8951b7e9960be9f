// The other tool may go on writing after `migrate`. Of a note and its copy, one counts: the copy, until the tool changes
// or removes the note.
import { join, resolve } from "node:path";
import { expandHome } from "../../store/machine.ts";
import { isInside } from "../../store/paths.ts";
import type { Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { copyVersionOf, migrationsOf, type Copy } from "../layouts/migrated.ts";
import { isForeign, type Note } from "../note.ts";
import { KEYS } from "./keys.ts";
import type { Segment } from "./segment.ts";

type Stored = { segment: Segment; ordinal: number };

export interface SettledCopies {
  /** By the id of a copy that counts: the note that it hides. */
  originals: Map<string, Stored>;
  /** The copies that do not count. */
  overtaken: Note[];
}

interface Shelves {
  store: Store;
  segments: readonly Segment[];
  complete: boolean;
  unread: () => { path: string }[];
  noteAt: (segment: Segment, ordinal: number) => Note;
}

/** Hides from this catalogue what would be served twice, or is out of date. */
export function settleMigrated(catalogue: Shelves): SettledCopies {
  const { store, segments } = catalogue;
  const settled: SettledCopies = { originals: new Map(), overtaken: [] };
  const migrations = migrationsOf(store).filter(({ layout }) => !store.config.layouts[layout]);
  const summaries = segments.flatMap((segment) => segment.summaries().map((summary) => ({ ...summary, segment })));
  if (migrations.length + summaries.length === 0) return settled;

  const foreign = segments.flatMap((segment) => segment.foreignNotes().map((note) => ({ ...note, segment })));
  const paths = new Set(foreign.map(({ path }) => path));
  for (const summary of summaries) if (paths.has(join(store.project.root, summary.of))) hide(summary);

  for (const { layout, folder, copies } of migrations) {
    const root = folder.startsWith("~") ? expandHome(folder, store.machine.home) : resolve(store.project.root, folder);
    const present = foreign.filter((note) => note.layout === layout && isInside(root, note.path));
    const byVersion = groupBy(present, ({ version }) => version);
    // Once the folder is gone, the copies are all there is. Nor has a note been removed that only could not be read.
    const isWhole =
      present.length > 0 && catalogue.complete && !catalogue.unread().some(({ path }) => isInside(root, path));
    for (const copy of copies) {
      const isFaithful = copy.originals.every((version) => byVersion.has(version));
      const originals = isFaithful ? copy.originals.flatMap((version) => byVersion.get(version) ?? []) : [];
      originals.forEach(hide);
      if (originals[0]) settled.originals.set(copy.id, originals[0]);
      else if (isWhole) settled.overtaken.push(...hideUnlessEdited(catalogue, copy));
    }
  }
  return settled;
}

function hide({ segment, ordinal }: Stored): void {
  segment.dead.add(ordinal);
}

function hideUnlessEdited(catalogue: Shelves, { id, version }: Copy): Note[] {
  return catalogue.segments.flatMap((segment) => {
    const ordinals = [...segment.postings(KEYS.name(id.toLowerCase()))].filter((_value, index) => index % 2 === 0);
    return ordinals.flatMap((ordinal) => {
      const note = segment.dead.has(ordinal) ? undefined : catalogue.noteAt(segment, ordinal);
      if (!note?.fields.migrated_from || copyVersionOf(note) !== version) return [];
      hide({ segment, ordinal });
      return [note];
    });
  });
}

/** A host that loads the original by itself need not be told the copy. Reading the original also shows if it changed. */
export function withHostOfOriginal(catalogue: Shelves, note: Note, settled: SettledCopies | undefined): Note {
  const place = note.fields.migrated_from && !isForeign(note) ? settled?.originals.get(note.id) : undefined;
  if (!place) return note;
  const { loadedBy, listedBy } = catalogue.noteAt(place.segment, place.ordinal);
  return { ...note, loadedBy, listedBy };
}
