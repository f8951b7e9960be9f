// OpenSpec's changes, which Carryover reads and never writes.
import { join } from "node:path";
import { openChangesFolder, openSpecChangeAt, type ActiveChange } from "../../notes/change.ts";
import { staysInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";

const DATED = /^\d{4}-\d\d-\d\d-/;

/** `archived` are those that OpenSpec has put away, the newest first. */
export function openSpecChanges(store: Store): { open: ActiveChange[]; archived: ActiveChange[] } {
  const changesIn = (folder: string): ActiveChange[] =>
    (staysInside(store.project.root, folder) ? namesIn(folder) : [])
      .filter((name) => name !== "archive" && !name.startsWith(".") && statOf(join(folder, name))?.isDirectory())
      .map((name) => openSpecChangeAt(store, join(folder, name), folder === top ? name : name.replace(DATED, "")));
  const top = openChangesFolder(store);
  return { open: changesIn(top), archived: changesIn(join(top, "archive")).reverse() };
}
