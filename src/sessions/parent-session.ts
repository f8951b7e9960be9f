// A subagent that names no parent would be filed as a session that was asked nothing and was cut off.
import type { Handoff } from "../handoff/read-handoff.ts";
import { readRecord } from "../handoff/record/record-files.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { hasPid } from "../store/processes.ts";
import type { HookCall } from "./hook-call.ts";

/** A session that has been silent for longer is not waiting for a subagent. */
const LONGEST_SILENCE_MS = 60 * 60_000;

/** Work under an id that neither a start nor a prompt has had goes to the latest session that is in mid-turn, or else to the latest. */
export function asParentsCall(call: HookCall, { records, lane }: Handoff): HookCall {
  const { store, host, input, id = "" } = call;
  if (!input.mayBeSubagent || call.isGuest || readRecord(store, id)) return call;
  const since = store.machine.now().getTime() - LONGEST_SILENCE_MS;
  const isOpen = ({ ended, updatedAt }: SessionRecord): boolean => !ended && updatedAt > since;
  const isHere = (record: SessionRecord): boolean =>
    record.host === host.name &&
    record.worktree === lane.worktree &&
    (input.pid ? hasPid(record.process, input.pid) : !record.process);
  const open = records.filter((record) => isOpen(record) && isHere(record));
  const parent = open.find(({ turn }) => turn && !turn.stopped) ?? open[0];
  if (!parent) return call;
  const events = input.events.map((event) => (event.type === "place" ? event : { ...event, delegated: true }));
  return { ...call, id: parent.id, input: { ...input, events } };
}
