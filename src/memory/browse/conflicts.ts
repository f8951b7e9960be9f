import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import type { Note } from "../../notes/note.ts";
import { withConflicts } from "../../notes/truth.ts";

/** The notes of each disagree. The newest conflict is the first. */
export function conflictsIn(catalogue: Catalogue): Note[][] {
  const groups = catalogue
    .find(KEYS.withSubject)
    .map((note) => withConflicts(catalogue, note))
    .filter(({ length }) => length > 1);
  // Each of its notes gives the same conflict.
  return [...new Map(groups.map((notes) => [String(notes.map(({ id }) => id).sort()), notes])).values()];
}
