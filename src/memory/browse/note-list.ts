import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { isPlainNote } from "../../notes/note.ts";
import { truthOf } from "../../notes/truth.ts";
import type { Store } from "../../store/store.ts";
import { caseless, compareText } from "../../text/strings.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import { summaryOf } from "./note-summary.ts";
import { facetsOf, pageOf } from "./paging.ts";
import type { Facet, NoteList } from "./shapes.ts";

const NOTES_IN_PAGE = 50;
const FACETS = ["scope", "kind", "status", "standing"] as const;

type Asked = Partial<Record<(typeof FACETS)[number] | "tag", string>> & { page?: number };

export function noteListOf(store: Store, asked: Asked): NoteList {
  const { tag } = asked;
  return withCatalogue(
    store,
    (catalogue) => {
      const all = catalogue
        .all()
        .filter(({ listing, tags }) => !listing && (!tag || tags.map(caseless).includes(caseless(tag))))
        .map((note) => ({ note, scope: note.scope, kind: note.kind, ...truthOf(catalogue, note) }));
      const fitting = (wanted: Asked): typeof all =>
        all.filter((one) => FACETS.every((facet) => !wanted[facet] || wanted[facet] === one[facet]));
      const listed = (wanted: Asked): typeof all =>
        fitting(wanted).filter((one) => wanted.kind || wanted.standing === "history" || isPlainNote(one.note));
      const countsOf = (facet: (typeof FACETS)[number]): Facet[] => {
        const others = { ...asked, [facet]: undefined };
        // To choose a kind, or the standing `history`, also brings in what is not listed otherwise.
        const brought = {
          scope: [],
          status: [],
          kind: fitting(others),
          standing: listed({ ...others, standing: "history" }),
        };
        return facetsOf([...new Set([...listed(others), ...brought[facet]])].map((one) => one[facet]));
      };
      const notes = listed(asked).map(({ note }) => note);
      notes.sort((left, right) => right.order - left.order || compareText(left.id, right.id));
      const { items, ...paged } = pageOf(notes, NOTES_IN_PAGE, asked.page);
      return {
        ...paged,
        notes: items.map((note) => summaryOf(catalogue, note)),
        facets: Object.fromEntries(FACETS.map((facet) => [facet, countsOf(facet)])) as NoteList["facets"],
        problems: catalogue.problems(),
      };
    },
    AT_A_GLANCE,
  );
}
