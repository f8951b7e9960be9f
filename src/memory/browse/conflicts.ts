import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import type { Note } from "../../notes/note.ts";
import { truthOf, withConflicts } from "../../notes/truth.ts";
import { unique } from "../../text/strings.ts";

/** The notes of each disagree. First come the texts that a merge left under one id, then the newest on one subject. */
export function conflictsIn(catalogue: Catalogue): Note[][] {
  const texts = unique([...catalogue.settled.texts.values()]).filter((all) =>
    all.some((one) => truthOf(catalogue, one).conflicts.length > 0),
  );
  const groups = catalogue
    .find(KEYS.withSubject)
    .filter((note) => !texts.some((all) => all.includes(note)))
    .map((note) => withConflicts(catalogue, note))
    .filter(({ length }) => length > 1);
  // Each of its notes gives the same conflict.
  return [...texts, ...new Map(groups.map((notes) => [String(notes.map(({ id }) => id).sort()), notes])).values()];
}
