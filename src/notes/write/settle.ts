// A person's decision on a conflict: one note holds, and supersedes those that it disagrees with.
import { CarryoverError } from "../../store/errors.ts";
import { shownPath, withProjectLock, type Store } from "../../store/store.ts";
import { unique } from "../../text/strings.ts";
import { withCatalogue } from "../catalogue/catalogue.ts";
import type { Note } from "../note.ts";
import { findNote, truthOf } from "../truth.ts";
import { amendNote, assertAmendable, isWritable } from "./amend.ts";
import { supersedeNote } from "./end.ts";
import { appendToLog } from "./listings.ts";
import { isMarkable } from "./save-plan.ts";

export function settleConflict(store: Store, reference: string): Note {
  return withProjectLock(store, () => {
    const { kept, rivals } = withCatalogue(store, (catalogue) => {
      const found = findNote(catalogue, reference);
      return { kept: found, rivals: truthOf(catalogue, found).conflicts };
    });
    if (rivals.length === 0) throw new CarryoverError(`${kept.id} is in no conflict, so nothing was changed.`);
    const marked = rivals.filter((rival) => isMarkable(rival, kept));
    for (const rival of marked) assertAmendable(store, rival);
    // The team's note must not name one that only this user has.
    const named = rivals.filter(({ scope }) => scope === kept.scope || kept.scope !== "project").map(({ id }) => id);
    if (marked.length < rivals.length || (isWritable(kept) && named.length > 0))
      amendNote(store, kept, { updates: unique([...kept.relations.updates, ...named]) });
    // Each write can move the entries that share its file.
    const reread = ({ id }: Note): Note => withCatalogue(store, (catalogue) => findNote(catalogue, id));
    for (const rival of marked) supersedeNote(store, reread(rival), kept.id);
    const event = `keep ${kept.kind} ${[kept.id, ...named].join(" replacing ")} | ${shownPath(store, kept.path)}`;
    if (kept.scope === "project" && isWritable(kept)) appendToLog(store, [event]);
    return kept;
  });
}
