import { HERE } from "../handoff/record/projects-at.ts";
import { readNewEvents } from "../handoff/record/read-transcript.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { hostNamed } from "../hosts/hosts.ts";
import { isGone } from "../store/processes.ts";
import type { Store } from "../store/store.ts";

/** A guest that still runs is left to its own hooks: its turn may not have shown yet that it belongs here. */
export function recoverable(records: SessionRecord[]): SessionRecord[] {
  return records.filter(
    ({ ended, trail, process }) => !ended && ((trail?.base ?? HERE) === HERE || (process && isGone(process))),
  );
}

/** Reads what sessions have done since their last hook: those that were killed, and those at work right now. */
export function recoverSessions(store: Store, records: SessionRecord[], report: (error: unknown) => void): void {
  for (const record of records) {
    try {
      // Its process is asked first: once that is gone, the transcript is complete.
      const isOver = record.process !== undefined && isGone(record.process);
      readNewEvents(store, record, hostNamed(record.host).transcript);
      if (isOver) record.ended = true;
    } catch (error) {
      report(error);
    }
  }
}
