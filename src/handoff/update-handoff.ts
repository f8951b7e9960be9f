// The one way in which the handoff changes: take in hand edits, change records, then render the journal and the bridge.
import { rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { activeChange } from "../notes/change.ts";
import { statOf } from "../store/read-file.ts";
import { updateFile, withProjectLock, type Store } from "../store/store.ts";
import { sweepTemporaries, writeAtomic } from "../store/write-file.ts";
import { dayOf } from "../text/dates.ts";
import { settleOthers } from "./bridge/close-items.ts";
import type { Bridge } from "./bridge/read-bridge.ts";
import { draftBridge, renderBridge } from "./bridge/render-bridge.ts";
import { recordsToRetire } from "./bridge/session-order.ts";
import { lineHash, stampLine } from "./bridge/stamp.ts";
import { moveToJournal, writeJournal } from "./journal/journal.ts";
import { rememberFixes } from "./journal/known-errors.ts";
import { privateHandoffPaths, type HandoffPaths } from "./paths.ts";
import { openHandoff, type Handoff } from "./read-handoff.ts";
import {
  keepNewest,
  newestFirst,
  readRecord,
  recordsFolder,
  removeRecord,
  retireRecord,
  writeRecord,
} from "./record/record-files.ts";
import { isEmpty, newRecord, type SessionRecord } from "./record/record.ts";

export interface UpdateOptions {
  /** Writes the bridge even before any session has worked. */
  always?: boolean;
  /** Leaves the bridge to the next turn, unless it is missing, of another branch, or a session's record has changed. */
  lazily?: boolean;
}

/** `change` may alter records, add to them and remove hand-written lines. With nothing new, no byte changes. */
export function updateHandoff(store: Store, change: (handoff: Handoff) => void, options: UpdateOptions = {}): Handoff {
  return withProjectLock(store, () => {
    const { handoff, bridge, text, saved } = openHandoff(store);
    const accounts = new Map(handoff.records.map((record) => [record.id, workOf(record)]));
    change(handoff);

    const worked = handoff.records.filter((record) => workOf(record) !== accounts.get(record.id) && !isEmpty(record));
    for (const record of worked.toReversed()) settleOthers(record, handoff.records);
    for (const record of worked) keepNewest(record, handoff.records, store.machine.now().getTime());
    handoff.records = newestFirst(handoff.records);
    // The journal comes first: a record that is saved counts as told.
    for (const record of worked) journalNewWork(store, handoff.paths, record, saved.get(record.id));
    const changed = handoff.records.filter((record) => JSON.stringify(record) !== saved.get(record.id));
    for (const record of changed) writeRecord(store, record);

    const isWanted = bridge.stamps.length > 0 || options.always || !handoff.records.every(isEmpty);
    const canWait = options.lazily && changed.every(isEmpty) && bridge.branch === handoff.lane.branch;
    if (isWanted && !canWait && !bridge.broken) writeBridge(store, handoff, { ...bridge, hand: handoff.hand }, text);
    retireOldRecords(store, handoff);
    return handoff;
  });
}

/** A session's record among those of the handoff. It is brought back from the past ones, or made, if need be. */
export function recordIn(store: Store, handoff: Handoff, id: string, host: string): SessionRecord {
  const current = handoff.records.find((record) => record.id === id);
  const known = current ?? readRecord(store, id);
  const fresh = (): SessionRecord => ({ ...newRecord(id, host, store.machine.now().getTime()), ...handoff.lane });
  const record = known && !known.imported ? known : { ...fresh(), closed: known?.closed ?? [] };
  if (record !== current) handoff.records = [record, ...handoff.records.filter((other) => other !== current)];
  return record;
}

/** Changes when a session works, and not when it only starts, ends or has an item closed. */
function workOf({
  updatedAt,
  requests,
  remarks,
  edits,
  toolCalls,
  steps,
  turn,
  process,
  ended,
}: SessionRecord): string {
  return JSON.stringify([
    updatedAt,
    requests.at(-1),
    remarks.length,
    edits,
    toolCalls,
    steps.length,
    turn && [process, ended],
  ]);
}

function journalNewWork(store: Store, { journal }: HandoffPaths, record: SessionRecord, saved = "{}"): void {
  const before = JSON.parse(saved) as Partial<SessionRecord>;
  const isNew = (day: string): boolean => String(record.days[day]) !== String(before.days?.[day]);
  for (const day of Object.keys(record.days)) {
    if (isNew(day) || day === dayOf(record.updatedAt)) writeJournal(store, journal, record, day);
  }
  if (record.fixes.at(-1)?.at !== before.fixes?.at(-1)?.at) rememberFixes(store, record);
}

function writeBridge(store: Store, { records, lane, paths }: Handoff, old: Bridge, before: string | undefined): void {
  const draft = draftBridge(store, records, lane, activeChange(store));
  const { text, written, overflow } = renderBridge(store, draft, old);
  if (text === before) return;
  if (overflow.length > 0) moveToJournal(store, paths.journal, overflow);
  // A save by an editor in the meantime wins. The next turn renders again.
  const options = { rebuildable: old.hand.length === 0 };
  if (!updateFile(store, paths.bridge, (now) => (now === before ? text : undefined), options)) return;
  writeAtomic(paths.stamp, `${stampLine(lineHash(paths.bridge), draft.lead?.updatedAt ?? 0, written)}\n`, {
    rebuildable: true,
  });
  const home = privateHandoffPaths(store).bridge;
  if (home !== paths.bridge && statOf(home)) rmSync(home);
}

/** No hook has read this session's work yet, and the next start will. */
function awaitsReading(record: SessionRecord): boolean {
  const { ended, transcript, cursors } = record;
  if (ended || !transcript || !isEmpty(record)) return false;
  return (statOf(transcript)?.size ?? 0) > (cursors[basename(transcript)]?.offset ?? 0);
}

function retireOldRecords(store: Store, handoff: Handoff): void {
  const spent = handoff.records.filter((record) => record.ended && isEmpty(record));
  const kept = handoff.records.filter((record) => !spent.includes(record));
  const leaving = [...spent, ...recordsToRetire(store, kept).filter((record) => !awaitsReading(record))];
  for (const record of leaving) (isEmpty(record) ? removeRecord : retireRecord)(store, record.id);
  handoff.records = handoff.records.filter((record) => !leaving.includes(record));
  if (leaving.length === 0) return;
  for (const folder of [recordsFolder(store), dirname(handoff.paths.bridge), handoff.paths.journal])
    sweepTemporaries(folder);
}
