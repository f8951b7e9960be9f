// Stop, compaction and the session's end all do the same: bring the record, the bridge and the journal up to date.
import { uncommittedOf } from "../briefing/git-changes.ts";
import { laneOf, orderSessions } from "../handoff/bridge/session-order.ts";
import type { Handoff } from "../handoff/read-handoff.ts";
import { readNewEvents } from "../handoff/record/read-transcript.ts";
import { newestFirst, readRecord, writeRecord } from "../handoff/record/record-files.ts";
import { newRecord, type SessionRecord } from "../handoff/record/record.ts";
import { headlineOf } from "../handoff/record/request.ts";
import { recordIn, updateHandoff } from "../handoff/update-handoff.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { proposeInstructions } from "../sessions/propose-instructions.ts";
import { headCommitOf } from "../store/git.ts";
import { LockBusyError } from "../store/lock.ts";
import { identify } from "../store/processes.ts";
import type { Hook } from "./run-hook.ts";

export const compactHook: Hook = { name: "compact", handle: recordTurn };

export const sessionEndHook: Hook = { name: "session-end", handle: recordEnd };

export const stopHook: Hook = { name: "stop", handle: recordTurn };

function recordTurn(call: HookCall): undefined {
  if (call.id) updateFor(call, (handoff) => void updateOwnRecord(call, handoff));
}

function recordEnd(call: HookCall): undefined {
  const { store, id } = call;
  if (!id) return;
  const { records, lane } = updateFor(call, (handoff) => void (updateOwnRecord(call, handoff).ended = true));
  // No one waits for this hook, so it asks git what the next start would have to.
  const { lead } = orderSessions(records, lane);
  if (lead?.id === id) uncommittedOf(store, lead);
}

/** A session that cannot get the lock leaves word of its transcript, which the next start then reads. */
function updateFor({ store, host, input, id = "" }: HookCall, change: (handoff: Handoff) => void): Handoff {
  try {
    return updateHandoff(store, change);
  } catch (error) {
    if (error instanceof LockBusyError && input.transcriptPath && !readRecord(store, id)) {
      const record = newRecord(id, host.name, store.machine.now().getTime());
      writeRecord(store, { ...record, ...laneOf(store), transcript: input.transcriptPath, scripted: input.scripted });
    }
    throw error;
  }
}

/** The session's own record, with all that the transcript and the payload have added since the last hook. */
export function updateOwnRecord(call: HookCall, handoff: Handoff): SessionRecord {
  const { store, host, input, id = "" } = call;
  const record = recordIn(store, handoff, id, host.name);
  record.transcript = input.transcriptPath ?? record.transcript;
  if (input.pid && record.process?.pid !== input.pid) record.process = identify(input.pid);
  // A person may resume what a script began, but a script that resumes a person's session leaves it theirs.
  record.scripted = record.scripted === false ? false : (input.scripted ?? record.scripted);

  if (record.requests.length === 0) {
    const { lead } = orderSessions(newestFirst(handoff.records.filter((other) => other !== record)), handoff.lane);
    record.follows ??= lead && { id: lead.id, goal: headlineOf(lead, 200) };
  }
  // Without new work, a session that ends after its user switched branches still belongs to the old one.
  if (readNewEvents(store, record, host.transcript, input.events) || record.head === undefined) {
    Object.assign(record, handoff.lane, { head: store.project.checkout && headCommitOf(store.project.checkout) });
  }
  proposeInstructions(call, handoff.records);
  return record;
}
