// What waits for the user's decision.
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { destinationOf, wouldReplace } from "../../notes/write/review.ts";
import type { Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { conflictsIn } from "./conflicts.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import { summaryOf, wholeNote } from "./note-summary.ts";
import type { Review } from "./shapes.ts";

export function reviewOf(store: Store): Review {
  const review = (catalogue: Catalogue): Review => ({
    candidates: catalogue.find(KEYS.candidate).map((note) => ({
      ...wholeNote(catalogue, note),
      scope: destinationOf(note),
      quote: textOf(note.fields.quote),
      wouldReplace: wouldReplace(catalogue, note).map((old) => summaryOf(catalogue, old)),
    })),
    conflicts: conflictsIn(catalogue).map((notes) => ({
      subject: notes[0]?.subject ?? "",
      isOneNote: notes.every(({ id }) => id === notes[0]?.id),
      notes: notes.map((note) => wholeNote(catalogue, note)),
    })),
  });
  return withCatalogue(store, review, AT_A_GLANCE);
}
