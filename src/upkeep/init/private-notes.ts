// The notes that are private only because the project had no memory when they were saved.
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import type { Note } from "../../notes/note.ts";
import { truthOf } from "../../notes/truth.ts";
import { isMeantForProject } from "../../notes/write/private-notes.ts";
import { isInside } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";

export type PrivateNote = Pick<Note, "id" | "kind" | "title">;

/** The oldest first. */
export function notesToOffer(store: Store): PrivateNote[] {
  if (!statOf(store.paths.local)) return [];
  const isWanted = (note: Note): boolean => isInside(store.paths.local, note.path) && isMeantForProject(note);
  return withCatalogue(store, (catalogue) => {
    const holds = (note: Note): boolean => {
      const { standing, status } = truthOf(catalogue, note);
      return standing === "current" || status === "upcoming";
    };
    const notes = catalogue.find(KEYS.scope("local")).filter(isWanted).filter(holds);
    return notes.reverse().map(({ id, kind, title }) => ({ id, kind, title }));
  });
}
