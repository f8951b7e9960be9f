import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import type { Note } from "../../notes/note.ts";
import { brokenAnchorsOf, noteGist, noteJson } from "../../notes/present.ts";
import { truthOf } from "../../notes/truth.ts";
import type { NoteSummary, NoteText } from "./shapes.ts";

const GIST_LENGTH = 200;

export function summaryOf(catalogue: Catalogue, note: Note): NoteSummary {
  const { id, title, kind, scope, status, date } = noteJson(catalogue, note);
  const { standing, conflicts } = truthOf(catalogue, note);
  return {
    ...{ id, title, kind, scope, standing, status, date },
    gist: noteGist(note, GIST_LENGTH).text,
    tags: note.tags,
    stale: brokenAnchorsOf(catalogue, note),
    inConflict: conflicts.length > 0,
  };
}

export function wholeNote(catalogue: Catalogue, note: Note): NoteText {
  return { ...summaryOf(catalogue, note), body: note.body, source: note.source };
}
