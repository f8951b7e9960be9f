// The notes that a note points at.
import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import type { Note } from "../../notes/note.ts";
import { resolveAll } from "../../notes/truth.ts";
import { referencesIn } from "../../text/links.ts";
import { unique } from "../../text/strings.ts";

const LONGEST_TEXT = 20_000;
const MOST_REFERENCES = 30;

export function notesNamedIn(catalogue: Catalogue, text: string, from: Note): Note[] {
  const references = unique(referencesIn(text.slice(0, LONGEST_TEXT))).slice(0, MOST_REFERENCES);
  return unique(resolveAll(catalogue, references, from));
}

export function linksOf(catalogue: Catalogue, note: Note): Note[] {
  const { related, extends: extended, derivedFrom } = note.relations;
  const stated = resolveAll(catalogue, [...extended, ...related, ...derivedFrom], note);
  return unique([...stated, ...notesNamedIn(catalogue, `${note.title}\n${note.source ?? ""}\n${note.body}`, note)]);
}
