// Hooks read every record that is kept, so those that no handoff will show again are put away.
import { basename, dirname } from "node:path";
import { commitOf } from "../store/git.ts";
import { statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { sweepTemporaries } from "../store/write-file.ts";
import { groupBy } from "../text/collections.ts";
import { DAY_MS } from "../text/dates.ts";
import type { Handoff } from "./read-handoff.ts";
import { isLive, isWorking } from "./record/activity.ts";
import { openItemsOf } from "./record/items.ts";
import { inLane, type Lane } from "./record/lanes.ts";
import { prunePastRecords, recordsFolder, removeRecord, retireRecord } from "./record/record-files.ts";
import { isEmpty, type SessionRecord } from "./record/record.ts";
import { AGE_LIMIT, attendedFirst, latestOfEachLane, OTHER_LANES } from "./record/session-order.ts";

/** Of a lane that has not been worked on lately, mostly the latest record is kept. */
const KEPT = { newest: 8, lanes: 24, wholeLanes: 3, folders: 8 };

export function retireOldRecords(store: Store, handoff: Handoff): void {
  const isSpent = (record: SessionRecord): boolean => Boolean(record.ended) && isEmpty(record);
  const kept = handoff.records.filter((record) => !isSpent(record));
  const old = recordsToRetire(store, kept).filter((record) => !awaitsReading(record));
  const leaving = new Set([...handoff.records.filter(isSpent), ...old]);
  if (leaving.size === 0) return;
  for (const record of leaving) (isEmpty(record) ? removeRecord : retireRecord)(store, record.id);
  handoff.records = handoff.records.filter((record) => !leaving.has(record));
  prunePastRecords(store);
  for (const folder of [recordsFolder(store), dirname(handoff.paths.bridge), handoff.paths.journal])
    sweepTemporaries(folder);
}

function recordsToRetire({ project: { checkout }, machine }: Store, records: SessionRecord[]): SessionRecord[] {
  const working = records.filter(isWorking);
  const restingSince = machine.now().getTime() - OTHER_LANES.days * DAY_MS;
  const isDeleted = ({ branch }: Lane): boolean =>
    checkout !== undefined && !commitOf(checkout, `refs/heads/${branch}`);
  const shown = latestOfEachLane(working)
    .slice(0, KEPT.lanes)
    .flatMap((leader, position) => {
      const peers = attendedFirst(working.filter((record) => inLane(record, leader))).slice(0, AGE_LIMIT);
      if (position < KEPT.wholeLanes) return peers;
      if (position > OTHER_LANES.most && isDeleted(leader)) return [];
      return peers.filter(
        (record, age) => age === 0 || (leader.updatedAt > restingSince && openItemsOf(record).length > 0),
      );
    });
  const questions = records.filter((record) => !isEmpty(record) && !isWorking(record)).slice(0, 1);
  // A start in one package of a monorepo is told of that package's last session, however many others came since.
  const byFolder = groupBy(working, ({ place }) => place.origin);
  const ofFolders = [...byFolder.values()].slice(0, KEPT.folders).flatMap((sessions) => sessions.slice(0, 1));
  const kept = new Set([...records.slice(0, KEPT.newest), ...shown, ...questions, ...ofFolders]);
  return records.filter((record) => !kept.has(record) && !isLive(record));
}

/** No hook has read this session's latest work, and the next start will. */
export function awaitsReading({ ended, transcript, cursors }: SessionRecord): boolean {
  if (ended || !transcript) return false;
  return (statOf(transcript)?.size ?? 0) > (cursors[basename(transcript)]?.offset ?? 0);
}
