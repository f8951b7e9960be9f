// What waits for the user's decision.
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { newestFirst } from "../../notes/note.ts";
import { withConflicts } from "../../notes/truth.ts";
import { destinationOf, wouldReplace } from "../../notes/write/review.ts";
import type { Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { summaryOf, wholeNote } from "./note-summary.ts";
import type { Review } from "./shapes.ts";
import { AT_A_GLANCE } from "./stamp.ts";

export function reviewOf(store: Store): Review {
  const review = (catalogue: Catalogue): Review => ({
    candidates: catalogue.find(KEYS.candidate).map((note) => ({
      ...wholeNote(catalogue, note),
      scope: destinationOf(note),
      quote: textOf(note.fields.quote),
      wouldReplace: wouldReplace(catalogue, note).map((old) => summaryOf(catalogue, old)),
    })),
    conflicts: conflictsIn(catalogue),
  });
  return withCatalogue(store, review, AT_A_GLANCE);
}

function conflictsIn(catalogue: Catalogue): Review["conflicts"] {
  const groups = catalogue
    .all()
    .filter(({ subject }) => subject)
    .sort(newestFirst)
    .map((note) => withConflicts(catalogue, note))
    .filter(({ length }) => length > 1);
  // Each of its notes gives the same conflict.
  const distinct = new Map(groups.map((notes) => [String(notes.map(({ id }) => id).sort()), notes]));
  return [...distinct.values()].map((notes) => ({
    subject: notes[0]?.subject ?? "",
    notes: notes.map((note) => wholeNote(catalogue, note)),
  }));
}
