// The one way in which the handoff changes: take in hand edits, change records, then render the journal and the bridge.
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { activeChange } from "../notes/change.ts";
import { dayOf } from "../store/dates.ts";
import { readFile, updateFile, withProjectLock, type Store } from "../store/store.ts";
import { readText, statOf } from "../store/read-file.ts";
import { sweepTemporaries, writeAtomic } from "../store/write-file.ts";
import { draftBridge, renderBridge } from "./bridge.ts";
import { settleOthers } from "./carry-forward.ts";
import { absorbDeletions, importBridge } from "./hand-edits.ts";
import { moveToJournal, writeJournal } from "./journal.ts";
import { rememberFixes } from "./known-errors.ts";
import { laneOf, outOfSight, type Lane } from "./lineup.ts";
import { placesOf, privatePlaces, type Places } from "./places.ts";
import { readBridge, type Bridge, type BridgeLine } from "./read-bridge.ts";
import { isEmpty, newRecord, type SessionRecord } from "./record.ts";
import {
  newestFirst,
  readRecord,
  readRecords,
  recordsFolder,
  removeRecord,
  retireRecord,
  writeRecord,
} from "./records.ts";
import { lineHash, readStamp } from "./stamp.ts";

export interface Handoff {
  lane: Lane;
  places: Places;
  /** The newest first. */
  records: SessionRecord[];
  /** What people and agents wrote into the bridge. */
  hand: BridgeLine[];
}

export interface UpdateOptions {
  /** Writes the bridge even before any session has worked. */
  always?: boolean;
}

/** The handoff as it stands. It writes nothing. */
export function readHandoff(store: Store): Handoff {
  return open(store).handoff;
}

/** `change` may alter records, add to them and remove hand-written lines. With nothing new, no byte changes. */
export function updateHandoff(store: Store, change: (handoff: Handoff) => void, options: UpdateOptions = {}): Handoff {
  return withProjectLock(store, () => {
    const { handoff, bridge, text, saved } = open(store);
    const accounts = new Map(handoff.records.map((record) => [record.id, workOf(record)]));
    change(handoff);

    const worked = handoff.records.filter((record) => workOf(record) !== accounts.get(record.id) && !isEmpty(record));
    for (const record of worked.toReversed()) settleOthers(record, handoff.records);
    handoff.records = newestFirst(handoff.records);
    // The journal comes first: a record that is saved counts as told.
    for (const record of worked) tell(store, handoff.places, record, saved.get(record.id));
    for (const record of handoff.records) {
      if (JSON.stringify(record) !== saved.get(record.id)) writeRecord(store, record);
    }
    if (!bridge.broken && (bridge.stamps.length > 0 || options.always || !handoff.records.every(isEmpty))) {
      writeBridge(store, handoff, { ...bridge, hand: handoff.hand }, text);
    }
    tidy(store, handoff);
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

interface Opened {
  handoff: Handoff;
  bridge: Bridge;
  text?: string;
  /** Each record as it is on disk. */
  saved: Map<string, string>;
}

function open(store: Store): Opened {
  const [lane, places] = [laneOf(store), placesOf(store)];
  let records = readRecords(store);
  const saved = new Map(records.map((record) => [record.id, JSON.stringify(record)]));
  const text = readFile(store, places.bridge);
  // Someone who writes the whole file anew drops the stamp too, so a copy of it is kept.
  const lastStamp = readStamp(readText(stampFile(store)) ?? "");
  const wasWrittenHere = lastStamp !== undefined && lastStamp.id === lineHash(places.bridge);
  const bridge = readBridge(text ?? "", wasWrittenHere ? lastStamp.hashes : []);

  const imported = importBridge(store, bridge, lane);
  if (imported) records = newestFirst([imported, ...records.filter(({ id }) => id !== imported.id)]);

  // A shared bridge without a stamp may be one that git brought.
  const unstamped = wasWrittenHere && !places.shared && text?.trim() ? lastStamp.hashes : [];
  const written = bridge.stamps.length > 0 ? bridge.stamps.flatMap(({ hashes }) => hashes) : unstamped;
  absorbDeletions(bridge, written, records);

  // Until init, the bridge was in the user's home.
  const home = privatePlaces(store).bridge;
  const left = home === places.bridge ? undefined : readText(home);
  const gathered = readBridge(left ?? "");
  absorbDeletions(gathered, gathered.stamps[0]?.hashes ?? [], records);
  const hand = [...bridge.hand, ...gathered.hand.filter((line) => !bridge.present.has(lineHash(line.text)))];
  return { handoff: { lane, places, records, hand }, bridge, text, saved };
}

function stampFile(store: Store): string {
  return join(dirname(privatePlaces(store).bridge), "bridge-stamp");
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

function tell(store: Store, { journal }: Places, record: SessionRecord, saved = "{}"): void {
  const before = JSON.parse(saved) as Partial<SessionRecord>;
  const isNew = (day: string): boolean => String(record.days[day]) !== String(before.days?.[day]);
  for (const day of Object.keys(record.days)) {
    if (isNew(day) || day === dayOf(record.updatedAt)) writeJournal(store, journal, record, day);
  }
  if (record.fixes.at(-1)?.at !== before.fixes?.at(-1)?.at) rememberFixes(store, record);
}

function writeBridge(store: Store, { records, lane, places }: Handoff, old: Bridge, before: string | undefined): void {
  const { text, overflow } = renderBridge(store, draftBridge(store, records, lane, activeChange(store)), old);
  if (text === before) return;
  if (overflow.length > 0) moveToJournal(store, places.journal, overflow);
  // A save by an editor in the meantime wins. The next turn renders again.
  const options = { rebuildable: old.hand.length === 0 };
  if (!updateFile(store, places.bridge, (now) => (now === before ? text : undefined), options)) return;
  const stamp = text.slice(text.lastIndexOf("<!--")).replace(/(?<=carryover )\S+/, lineHash(places.bridge));
  writeAtomic(stampFile(store), stamp, { rebuildable: true });
  const home = privatePlaces(store).bridge;
  if (home !== places.bridge && statOf(home)) rmSync(home);
}

function tidy(store: Store, handoff: Handoff): void {
  const spent = handoff.records.filter((record) => record.ended && isEmpty(record));
  const kept = handoff.records.filter((record) => !spent.includes(record));
  const leaving = [...spent, ...outOfSight(kept, store.machine.now().getTime())];
  for (const record of leaving) (isEmpty(record) ? removeRecord : retireRecord)(store, record.id);
  handoff.records = handoff.records.filter((record) => !leaving.includes(record));
  if (leaving.length === 0) return;
  for (const folder of [recordsFolder(store), dirname(handoff.places.bridge), handoff.places.journal])
    sweepTemporaries(folder);
}
