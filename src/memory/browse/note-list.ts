import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { isPlainNote, newestFirst } from "../../notes/note.ts";
import { truthOf } from "../../notes/truth.ts";
import type { Store } from "../../store/store.ts";
import { caseless, compareText } from "../../text/strings.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import { summaryOf } from "./note-summary.ts";
import { facetsOf, pageOf } from "./paging.ts";
import type { Facet, NoteList } from "./shapes.ts";

const NOTES_IN_PAGE = 50;
const FILTERS = ["scope", "kind", "status", "standing"] as const;

type Asked = Partial<Record<(typeof FILTERS)[number] | "tag", string>> & { page?: number };

export function noteListOf(store: Store, asked: Asked): NoteList {
  return withCatalogue(store, (catalogue) => listOf(catalogue, asked), AT_A_GLANCE);
}

function listOf(catalogue: Catalogue, { tag, page, ...asked }: Asked): NoteList {
  const all = catalogue
    .all()
    .filter(({ listing, tags }) => !listing && (!tag || tags.map(caseless).includes(caseless(tag))))
    .map((note) => ({ note, scope: note.scope, kind: note.kind, ...truthOf(catalogue, note) }));
  const fitting = (wanted: Asked): typeof all =>
    all.filter((one) => FILTERS.every((name) => !wanted[name] || wanted[name] === one[name]));
  // To choose a kind, or the standing `history`, also brings in what is not listed otherwise.
  const listed = (wanted: Asked): typeof all =>
    fitting(wanted).filter((one) => wanted.kind || wanted.standing === "history" || isPlainNote(one.note));
  const countsOf = (name: keyof NoteList["facets"], among: typeof listed): Facet[] =>
    facetsOf(among({ ...asked, [name]: undefined }).map((one) => one[name]));

  const notes = listed(asked).map(({ note }) => note);
  notes.sort((left, right) => newestFirst(left, right) || compareText(left.id, right.id));
  const { items, ...paged } = pageOf(notes, NOTES_IN_PAGE, page);
  return {
    ...paged,
    notes: items.map((note) => summaryOf(catalogue, note)),
    facets: { scope: countsOf("scope", listed), kind: countsOf("kind", fitting), status: countsOf("status", listed) },
    problems: catalogue.problems(),
  };
}
