// Writes what has changed in a handoff: the journal, the records, then the bridge.
import { activeChange } from "../notes/change.ts";
import { isReadOnly } from "../store/errors.ts";
import { removePath } from "../store/held-files.ts";
import { isInside } from "../store/paths.ts";
import { readText } from "../store/read-file.ts";
import { updateFile, withPrivateLock, type Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { dayOf } from "../text/dates.ts";
import { keepHandLines } from "./bridge/lasting-copy.ts";
import type { BridgeLine } from "./bridge/read-bridge.ts";
import { draftBridge, renderBridge } from "./bridge/render-bridge.ts";
import { moveToJournal, writeJournal } from "./journal/journal.ts";
import { rememberFixes } from "./journal/known-errors.ts";
import { keepJournalCopy } from "./journal/lasting-copy.ts";
import { keepOutOfGit } from "./keep-out-of-git.ts";
import { privateHandoffPaths, type HandoffPaths } from "./paths.ts";
import { readHandoff, type Handoff } from "./read-handoff.ts";
import { workOf } from "./record/activity.ts";
import { settleOthers } from "./record/close-items.ts";
import { keepNewest, newestFirst, writeRecord } from "./record/record-files.ts";
import { isEmpty, type SessionRecord } from "./record/record.ts";
import { lineHash, stampLine } from "./record/stamp.ts";
import { retireOldRecords } from "./retire-records.ts";

export interface SaveOptions {
  /** Writes the bridge even before any session has worked. */
  always?: boolean;
  /** Leaves the bridge to the next turn, unless it is missing, of another branch, or a session's record has changed. */
  lazily?: boolean;
}

/** For a handoff that was read under the lock that is still held. With nothing new, no byte changes. */
export function saveHandoff(store: Store, handoff: Handoff, options: SaveOptions = {}): void {
  const { bridge, stored } = handoff.asRead;
  const worked = settleNewWork(handoff);
  for (const record of worked) keepNewest(record, handoff.records, store.machine.now().getTime());
  handoff.records = newestFirst(handoff.records);
  const { paths } = handoff;
  keepJournalCopy(store, paths.journal, paths.copies.journal);
  // The journal comes first: a record that is saved counts as told.
  for (const record of worked) journalNewWork(store, paths, record, stored.get(record.id));
  for (const record of handoff.records.filter((one) => isEmpty(one) && wasTakenBack(stored.get(one.id))))
    journalNewWork(store, paths, record);
  const changed = handoff.records.filter((record) => JSON.stringify(record) !== stored.get(record.id));
  for (const record of changed) writeRecord(store, record);

  const isWanted = bridge.stamps.length > 0 || options.always || !handoff.records.every(isEmpty);
  const canWait = options.lazily && changed.every(isEmpty) && bridge.branch === handoff.lane.branch;
  const inBridge = (isWanted && !canWait && !bridge.broken && writeBridge(store, handoff)) || handoff.hand;
  if (!isInside(store.project.privateDir, paths.bridge)) keepHandLines(store, paths.copies.bridge, inBridge);
  const hasOverflowed = inBridge.length < handoff.hand.length;
  if (worked.length > 0 || hasOverflowed) keepJournalCopy(store, paths.journal, paths.copies.journal);
  keepOutOfGit(store, paths);
  retireOldRecords(store, handoff);
}

/** Closes what has been done since the handoff was read, and gives the records that did it. */
export function settleNewWork({ records, asRead }: Handoff): SessionRecord[] {
  const worked = records.filter((record) => workOf(record) !== asRead.work.get(record.id) && !isEmpty(record));
  for (const record of worked.toReversed()) settleOthers(record, records);
  return worked;
}

/** Takes in hand edits and renders the bridge again, as after a step of the current change. */
export function refreshBridge(store: Store, options?: SaveOptions, edit?: (handoff: Handoff) => void): void {
  try {
    withPrivateLock(store, () => {
      const handoff = readHandoff(store);
      edit?.(handoff);
      saveHandoff(store, handoff, options);
    });
  } catch (error) {
    // In a sandbox that is left to the next hook.
    if (!isReadOnly(error)) throw error;
  }
}

/** For a record that is empty now: whether the journal has told of a request of its. */
function wasTakenBack(stored = "{}"): boolean {
  return Boolean((JSON.parse(stored) as Partial<SessionRecord>).requests?.length);
}

function journalNewWork(store: Store, { journal }: HandoffPaths, record: SessionRecord, stored = "{}"): void {
  const before = JSON.parse(stored) as Partial<SessionRecord>;
  const isNew = (day: string): boolean => String(record.days[day]) !== String(before.days?.[day]);
  for (const day of Object.keys(record.days)) {
    if (isNew(day) || day === dayOf(record.updatedAt)) writeJournal(store, journal, record, day);
  }
  if (record.fixes.at(-1)?.at !== before.fixes?.at(-1)?.at) rememberFixes(store, record);
}

export function bridgeFor(
  store: Store,
  { records, lane, hand, asRead }: Handoff,
): ReturnType<typeof renderBridge> & { lead?: SessionRecord } {
  const draft = draftBridge(store, newestFirst(records), lane, activeChange(store));
  return { ...renderBridge(store, draft, { ...asRead.bridge, hand }), lead: draft.lead };
}

/** The hand-written lines that it now has; nothing if it was left as it is. */
function writeBridge(store: Store, handoff: Handoff): BridgeLine[] | undefined {
  const { paths, hand, asRead } = handoff;
  const { text, written, overflow, lead } = bridgeFor(store, handoff);
  if (text === asRead.text) return undefined;
  if (overflow.length > 0) moveToJournal(store, paths.journal, overflow);
  // A save by an editor in the meantime wins. The next turn renders again.
  const options = { rebuildable: hand.length === 0 };
  if (!updateFile(store, paths.bridge, (now) => (now === asRead.text ? text : undefined), options)) return undefined;
  writeAtomic(paths.stamp, `${stampLine(lineHash(paths.bridge), lead?.updatedAt ?? 0, written)}\n`, {
    rebuildable: true,
  });
  const home = privateHandoffPaths(store).bridge;
  // One that does not decode was not taken in. Reading it says so, and keeps it.
  if (home !== paths.bridge && readText(home) !== undefined) removePath(home);
  if (home === paths.bridge) keepHandLines(store, paths.copies.bridge, []);
  const left = new Set(overflow.map((line) => line.text));
  return hand.filter((line) => !left.has(line.text));
}
