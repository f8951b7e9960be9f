import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { isWorkingNote, type Note, type Scope } from "../notes/note.ts";
import { noteJson, noteLine, type NoteJson } from "../notes/present.ts";
import { truthOf, type Truth } from "../notes/truth.ts";
import { destinationOf, wouldReplace } from "../notes/write/review.ts";
import type { Store } from "../store/store.ts";
import { compareText, unique, clip } from "../text/strings.ts";

export interface ListFilters {
  kind?: string;
  scope?: Scope;
  tag?: string;
  history?: boolean;
}

/** `total` counts past the limit, and `hidden` what `history` would add. `kinds` are those of the whole memory. */
type Listed = { notes: NoteJson[]; total: number; hidden: number; kinds: string[]; problems: string[] };

type Candidate = NoteJson & { body: string; source?: string; supersedes: string[]; summary: string };

export function listNotes(store: Store, { kind, scope, tag, history }: ListFilters, limit?: number): Listed {
  const isAsked = (note: Note): boolean =>
    (kind ? note.kind === kind.toLowerCase() : !isWorkingNote(note)) &&
    (!scope || note.scope === scope) &&
    (!tag || note.tags.some((own) => own.toLowerCase() === tag.toLowerCase()));
  const isListed = ({ standing, status }: Truth): boolean =>
    standing === "history" ? Boolean(kind) : standing !== "past" && status !== "candidate";

  return withCatalogue(store, (catalogue) => {
    const all = catalogue.all().filter(({ listing }) => !listing);
    const asked = all.filter(isAsked).map((note) => ({ note, truth: truthOf(catalogue, note) }));
    const found = asked.filter(({ truth }) => history || isListed(truth));
    found.sort((left, right) => right.note.order - left.note.order || compareText(left.note.id, right.note.id));
    const notes = found.slice(0, limit).map(({ note }) => noteJson(catalogue, note));
    const kinds = unique(all.map((note) => note.kind)).sort();
    return { notes, total: found.length, hidden: asked.length - found.length, kinds, problems: catalogue.problems() };
  });
}

/** The notes that wait for review, each with the scope that it would go to. */
export function listCandidates(store: Store): Candidate[] {
  return withCatalogue(store, (catalogue) => {
    const notes = catalogue.find(KEYS.candidate).toReversed();
    return notes.map((note) => {
      const targets = wouldReplace(catalogue, note);
      const marks = targets.map(({ id, title }) => `[would replace ${id} "${clip(title, 60)}"]`);
      const summary = noteLine(catalogue, note, { length: 300, place: false, marks });
      const details = { body: note.body, source: note.source, supersedes: targets.map(({ id }) => id), summary };
      return { ...noteJson(catalogue, note), scope: destinationOf(note), ...details };
    });
  });
}
