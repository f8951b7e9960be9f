import { readRecord } from "../handoff/record/record-files.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { findNote } from "../notes/truth.ts";
import type { Store } from "../store/store.ts";
import { showNote } from "./show-note.ts";
import { showSession } from "./show-session.ts";

/** A note with its history, or a session's record: its fields, and the same as a Markdown page. */
export function showById(store: Store, id: string): { json: object; text: string } {
  const record = readRecord(store, id);
  if (record) return showSession(record);
  return withCatalogue(store, (catalogue) => {
    // The journal outlasts a session's record.
    const day = id.startsWith("s-")
      ? catalogue.find(KEYS.kind("journal")).find((note) => note.id.startsWith(id))
      : undefined;
    return showNote(catalogue, day ?? findNote(catalogue, id));
  });
}
