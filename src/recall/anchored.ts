// The notes that are tied to a file.
import { anchorCovers, anchorKeysFor } from "../notes/anchors.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Note } from "../notes/note.ts";
import { currentFor, truthOf } from "../notes/truth.ts";
import { unique } from "../text/strings.ts";

/** Of each anchor, the newest this many are looked at. */
const MOST_READ = 100;

/** Those that bind, or what replaced them: the closest anchor first, then the newest. `file` is from the project's top. */
export function anchoredTo(catalogue: Catalogue, file: string): Note[] {
  const found: Note[] = [];
  for (const key of anchorKeysFor(file).reverse()) {
    let read = 0;
    for (const note of catalogue.newest(KEYS.anchor(key))) {
      if (!note.listing && note.anchors.some((anchor) => anchorCovers(anchor, file))) found.push(note);
      if (++read >= MOST_READ) break;
    }
  }
  const withRivals = (note: Note): Note[] =>
    [note, ...truthOf(catalogue, note).conflicts].sort((left, right) => right.order - left.order);
  return unique(found.flatMap((note) => currentFor(catalogue, note)).flatMap(withRivals));
}
