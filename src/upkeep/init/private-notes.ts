// The notes that are private only because the project had no memory when they were saved.
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import type { Note } from "../../notes/note.ts";
import { truthOf } from "../../notes/truth.ts";
import { kindNamed } from "../../notes/write/kinds.ts";
import { isInside } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";

export type PrivateNote = Pick<Note, "id" | "kind" | "title">;

/** The oldest first. */
export function notesToOffer(store: Store): PrivateNote[] {
  if (!statOf(store.paths.local)) return [];
  const isMeantForProject = ({ path, fields, kind }: Note): boolean =>
    isInside(store.paths.local, path) &&
    fields.saved !== undefined &&
    (fields.meant_for ?? kindNamed(kind).scope) === "project";
  return withCatalogue(store, (catalogue) => {
    const holds = (note: Note): boolean => {
      const { standing, status } = truthOf(catalogue, note);
      return standing === "current" || status === "upcoming";
    };
    const notes = catalogue.find(KEYS.scope("local")).filter(isMeantForProject).filter(holds);
    return notes.reverse().map(({ id, kind, title }) => ({ id, kind, title }));
  });
}
