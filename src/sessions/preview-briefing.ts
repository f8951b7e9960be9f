import { composeBriefing, type Briefing } from "../briefing/briefing.ts";
import { handoffWithDeferred } from "../handoff/add-to-handoff.ts";
import { newestFirst } from "../handoff/record/record-files.ts";
import { recordId } from "../handoff/record/record.ts";
import { settleNewWork } from "../handoff/save-handoff.ts";
import { sessionOf } from "../hosts/hosts.ts";
import type { Store } from "../store/store.ts";
import { adoptMerged } from "./merged-branches.ts";
import { recoverSessions } from "./recover.ts";

/** The briefing that a session would get if it started now. No record, bridge or journal changes on disk. */
export function previewBriefing(store: Store, handoff = handoffWithDeferred(store)): Briefing {
  recoverSessions(store, handoff.records, () => {});
  adoptMerged(store, handoff);
  settleNewWork(handoff);
  const session = sessionOf(store.machine.env);
  const self = session && recordId(session.host, session.id);
  return composeBriefing(store, { ...handoff, records: newestFirst(handoff.records) }, { self });
}
