import { laneOf } from "../handoff/record/lanes.ts";
import { isCurrentRecord, readRecord, writeRecord } from "../handoff/record/record-files.ts";
import { newRecord } from "../handoff/record/record.ts";
import { requestFolders } from "../store/inbox.ts";
import { LockBusyError } from "../store/lock.ts";
import { identify } from "../store/processes.ts";
import { withProjectLock } from "../store/store.ts";
import { finishDeferred } from "./finish-deferred.ts";
import type { HookCall } from "./hook-call.ts";
import { keepWaiting } from "./waiting-calls.ts";

/** Runs a hook's work under the project's lock, after what a sandbox has left. If the lock is busy, a later hook does it. */
export function lockedOrLater<T>(call: HookCall, work: () => T): T {
  const { store, report } = call;
  try {
    return withProjectLock(store, () => {
      if (requestFolders(store).length > 0) finishDeferred(store, report);
      return work();
    });
  } catch (error) {
    // A guest's call is repeated by its session's next hook.
    if (error instanceof LockBusyError && !call.isGuest) leaveForLater(call);
    throw error;
  }
}

/** The session's next hook, and any session's start, reads the transcript of a record that has not ended. */
function leaveForLater(call: HookCall): void {
  const { store, host, input, id } = call;
  const { transcriptPath: transcript, scripted, pid, events } = input;
  if (!id) return;
  if (!transcript) return events.length > 0 ? keepWaiting(call) : undefined;
  const known = readRecord(store, id);
  if (known && !known.ended && known.transcript === transcript && isCurrentRecord(store, id)) return;
  const fresh = { ...newRecord(id, host.name, store.machine.now().getTime()), ...laneOf(store), scripted };
  const record = known && !known.imported ? known : fresh;
  writeRecord(store, { ...record, transcript, ended: undefined, process: pid ? identify(pid) : undefined });
}
