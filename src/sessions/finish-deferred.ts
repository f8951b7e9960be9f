// Carries out what commands in an agent's sandbox have left in the inbox.
import { applyEntry, DEFERRED_ENTRY } from "../handoff/add-to-handoff.ts";
import { readHandoff } from "../handoff/read-handoff.ts";
import { saveHandoff } from "../handoff/save-handoff.ts";
import { DEFERRED_NOTE, finishNote } from "../notes/write/deferred-notes.ts";
import { readRequest, removeRequest, requestFolders } from "../store/inbox.ts";
import { withPrivateLock, type Store } from "../store/store.ts";

/** A request that fails stays, and doing one twice changes nothing. */
export function finishDeferred(store: Store, report: (error: unknown) => void): void {
  withPrivateLock(store, () => {
    for (const folder of requestFolders(store)) {
      try {
        if (finish(store, folder)) removeRequest(folder);
      } catch (error) {
        report(error);
      }
    }
  });
}

/** False for a request that only a later version understands. */
function finish(store: Store, folder: string): boolean {
  const draft = readRequest(folder, DEFERRED_NOTE)?.note;
  if (draft) finishNote(store, folder, draft);
  const entry = readRequest(folder, DEFERRED_ENTRY)?.handoff;
  if (entry) {
    const handoff = readHandoff(store);
    applyEntry(store, handoff, entry);
    saveHandoff(store, handoff);
  }
  return Boolean(draft ?? entry);
}
