// The notes that are tied to a file.
import { anchorCovers, anchorKeysFor } from "../notes/anchors.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Note } from "../notes/note.ts";
import { currentFor, withConflicts } from "../notes/truth.ts";
import { unique } from "../text/strings.ts";

/** Of each anchor, the newest this many are looked at. */
const MOST_READ = 100;

/** Those that bind, or what replaced them: the closest anchor first, then the newest. `file` is from the project's top. */
export function anchoredTo(catalogue: Catalogue, file: string): Note[] {
  const keys = anchorKeysFor(file).reverse();
  const near = keys.flatMap((key) => catalogue.find(KEYS.anchor(key), MOST_READ));
  const found = near.filter(({ listing, anchors }) => !listing && anchors.some((one) => anchorCovers(one, file)));
  return unique(found.flatMap((note) => currentFor(catalogue, note)).flatMap((note) => withConflicts(catalogue, note)));
}
