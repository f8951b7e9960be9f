// Stop, compaction and the session's end all do the same: bring the record, the bridge and the journal up to date.
import { recordIn, readHandoff, type Handoff } from "../handoff/read-handoff.ts";
import { laneOf } from "../handoff/record/lanes.ts";
import { readNewEvents } from "../handoff/record/read-transcript.ts";
import { newestFirst, readRecord, writeRecord } from "../handoff/record/record-files.ts";
import { newRecord, type SessionRecord } from "../handoff/record/record.ts";
import { headlineOf } from "../handoff/record/request.ts";
import { orderSessions } from "../handoff/record/session-order.ts";
import { saveHandoff } from "../handoff/save-handoff.ts";
import { headCommitOf } from "../store/git.ts";
import { LockBusyError } from "../store/lock.ts";
import { identify } from "../store/processes.ts";
import { withProjectLock } from "../store/store.ts";
import type { HookCall } from "./hook-call.ts";
import { proposeInstructions } from "./propose-instructions.ts";

export function recordTurn(call: HookCall, { isLast = false } = {}): Handoff | undefined {
  const { store, id } = call;
  if (!id) return undefined;
  try {
    return withProjectLock(store, () => {
      const handoff = readHandoff(store);
      const record = updateOwnRecord(call, handoff);
      if (isLast) record.ended = true;
      saveHandoff(store, handoff);
      return handoff;
    });
  } catch (error) {
    if (error instanceof LockBusyError) leaveForNextStart(call, id);
    throw error;
  }
}

/** A session that cannot get the lock leaves word of its transcript, which the next start then reads. */
function leaveForNextStart({ store, host, input }: HookCall, id: string): void {
  if (!input.transcriptPath || readRecord(store, id)) return;
  const record = newRecord(id, host.name, store.machine.now().getTime());
  writeRecord(store, { ...record, ...laneOf(store), transcript: input.transcriptPath, scripted: input.scripted });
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
