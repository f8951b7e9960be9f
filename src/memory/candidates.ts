import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { noteJson, noteLine, type NoteJson } from "../notes/present.ts";
import { destinationOf, targetsOf } from "../notes/write/review.ts";
import type { Store } from "../store/store.ts";
import { clip } from "../text/strings.ts";

type Candidate = NoteJson & { body: string; source?: string; supersedes: string[]; summary: string };

/** The notes that wait for review, each with the scope that it would go to. */
export function listCandidates(store: Store): Candidate[] {
  return withCatalogue(store, (catalogue) => {
    const notes = catalogue.find(KEYS.candidate).toReversed();
    return notes.map((note) => {
      const targets = targetsOf(catalogue, note);
      const marks = targets.map(({ id, title }) => `[would replace ${id} "${clip(title, 60)}"]`);
      const summary = noteLine(catalogue, note, { length: 300, place: false, marks });
      const details = { body: note.body, source: note.source, supersedes: targets.map(({ id }) => id), summary };
      return { ...noteJson(catalogue, note), scope: destinationOf(note), ...details };
    });
  });
}
