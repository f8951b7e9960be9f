// Stop, compaction and the session's end all do the same: bring the record, the bridge and the journal up to date.
import { uncommittedOf } from "../briefing/since.ts";
import { laneOf, lineupOf } from "../handoff/lineup.ts";
import { newRecord, type SessionRecord } from "../handoff/record.ts";
import { newestFirst, readRecord, writeRecord } from "../handoff/records.ts";
import { headlineOf } from "../handoff/request.ts";
import { catchUp } from "../handoff/transcript.ts";
import type { Handoff } from "../handoff/handoff.ts";
import { recordIn, updateHandoff } from "../handoff/update.ts";
import { headCommitOf } from "../store/git.ts";
import { LockBusyError } from "../store/lock.ts";
import { identify } from "../store/processes.ts";
import { proposeInstructions } from "./propose.ts";
import type { Moment } from "./run-hook.ts";

export function recordTurn(moment: Moment): undefined {
  if (moment.id) updateFor(moment, (handoff) => void follow(moment, handoff));
}

export function recordEnd(moment: Moment): undefined {
  const { store, id } = moment;
  if (!id) return;
  const { records, lane } = updateFor(moment, (handoff) => void (follow(moment, handoff).ended = true));
  // No one waits for this hook, so it asks git what the next start would have to.
  const { lead } = lineupOf(records, lane);
  if (lead?.id === id) uncommittedOf(store, lead);
}

/** A session that cannot get the lock leaves word of its transcript, which the next start then reads. */
function updateFor({ store, host, input, id = "" }: Moment, change: (handoff: Handoff) => void): Handoff {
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
export function follow(moment: Moment, handoff: Handoff): SessionRecord {
  const { store, host, input, id = "" } = moment;
  const record = recordIn(store, handoff, id, host.name);
  record.transcript = input.transcriptPath ?? record.transcript;
  if (input.pid && record.process?.pid !== input.pid) record.process = identify(input.pid);
  // A person may resume what a script began, but a script that resumes a person's session leaves it theirs.
  record.scripted = record.scripted === false ? false : (input.scripted ?? record.scripted);

  if (record.requests.length === 0) {
    const { lead } = lineupOf(newestFirst(handoff.records.filter((other) => other !== record)), handoff.lane);
    record.follows ??= lead && { id: lead.id, goal: headlineOf(lead, 200) };
  }
  // Without new work, a session that ends after its user switched branches still belongs to the old one.
  if (catchUp(store, record, host.transcript, input.events) || record.head === undefined) {
    Object.assign(record, handoff.lane, { head: store.project.checkout && headCommitOf(store.project.checkout) });
  }
  proposeInstructions(moment, handoff.records);
  return record;
}
