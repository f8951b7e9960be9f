// One note, with the notes around it.
import { shownAnchor } from "../../notes/anchors.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { noteNames } from "../../notes/catalogue/keys.ts";
import { isWorkingNote, newestFirst, type Note } from "../../notes/note.ts";
import { chainFrom, findNote, notesLinkedFrom, predecessorsOf, resolve, truthOf } from "../../notes/truth.ts";
import { findEditable, versionOf } from "../../notes/write/edit.ts";
import { noting } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { markdownLinksIn, wikilinksIn } from "../../text/links.ts";
import { caseless, hasAny } from "../../text/strings.ts";
import { placeOf } from "../show.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import { summaryOf, wholeNote } from "./note-summary.ts";
import type { NoteDetail, NoteSummary } from "./shapes.ts";

const MOST_BACKLINKS = 100;

export function noteDetailOf(store: Store, reference: string): NoteDetail {
  return withCatalogue(store, (catalogue) => detailOf(catalogue, findNote(catalogue, reference)), AT_A_GLANCE);
}

function detailOf(catalogue: Catalogue, note: Note): NoteDetail {
  const { description, subject, expires, when } = note;
  const { conflicts, overruledBy } = truthOf(catalogue, note);
  const summaries = (notes: Note[]): NoteSummary[] => notes.map((other) => summaryOf(catalogue, other));
  const obstacles: string[] = [];
  noting(obstacles, () => findEditable(catalogue, note.id));
  return {
    ...wholeNote(catalogue, note),
    ...{ description, subject, expires, when },
    file: placeOf(catalogue.store, note),
    files: note.anchors.map(shownAnchor),
    version: versionOf(note),
    readOnly: obstacles[0],
    links: linksOf(catalogue, note),
    backlinks: summaries(backlinksOf(catalogue, note)),
    replaces: summaries(chainFrom(note, (later) => predecessorsOf(catalogue, later))),
    replacedBy: summaries(chainFrom(note, (earlier) => truthOf(catalogue, earlier).replacedBy)),
    conflicts: summaries(conflicts),
    overruledBy: overruledBy && summaryOf(catalogue, overruledBy),
  };
}

function linksOf(catalogue: Catalogue, note: Note): NoteDetail["links"] {
  const text = `${note.title}\n${note.body}`;
  const resolved = [...wikilinksIn(text), ...markdownLinksIn(text)].flatMap(({ target, written }) => {
    const found = resolve(catalogue, written, note);
    return found && !found.listing ? [[target, { id: found.id, title: found.title }] as const] : [];
  });
  return Object.fromEntries(resolved);
}

/** Listings and working files point at every note, which says nothing. */
function backlinksOf(catalogue: Catalogue, note: Note): Note[] {
  const names = noteNames(note);
  // To resolve the links of every note would take seconds.
  const namesIt = ({ title, source, body, relations }: Note): boolean =>
    hasAny(
      caseless([title, source, body, ...Object.values(relations).flat()].join("\n")).replaceAll("%20", " "),
      names,
    );
  const linksToIt = (other: Note): boolean => {
    if (other === note || other.listing || isWorkingNote(other) || !namesIt(other)) return false;
    const linked = Object.values(linksOf(catalogue, other)).some(({ id }) => id === note.id);
    return linked || notesLinkedFrom(catalogue, other).includes(note);
  };
  return catalogue.all().filter(linksToIt).sort(newestFirst).slice(0, MOST_BACKLINKS);
}
