// Takes into the records what the bridge says and they do not: deletions, and a handoff written on another machine.
import { forgottenUntil, readForgotten } from "../../notes/forgotten.ts";
import type { Store } from "../../store/store.ts";
import { BULLET } from "../../text/markdown.ts";
import { clip, oneLine } from "../../text/strings.ts";
import { close } from "../record/close-items.ts";
import { itemsOf, openItemsOf } from "../record/items.ts";
import type { Lane } from "../record/lanes.ts";
import { readRecord } from "../record/record-files.ts";
import { append, keyOf, newRecord, markActiveAt, type SessionRecord } from "../record/record.ts";
import { RECORD_ID } from "../record/schema.ts";
import { lineHash, type Stamp } from "../record/stamp.ts";
import { EARLIER, REMARK_SECTIONS, type Bridge } from "./read-bridge.ts";

const MOST_UNDOABLE = 100;

/**
 * `written` are the hashes of the lines that the bridge held when Carryover last wrote it. `place` tells this bridge
 * from the others that may still show a deleted line: another worktree's, or another branch's if it is shared.
 */
export function absorbDeletions(bridge: Bridge, written: string[], records: SessionRecord[], place: string): void {
  const deleted = new Set(written.filter((hash) => !bridge.present.has(hash)));
  if (deleted.size === 0) return;
  const lead = records.find(({ id }) => id === bridge.stamps.at(-1)?.id);
  for (const record of records) {
    // Two sessions may have the same line, such as the same files edited. Only an open item is the same item in both.
    const items = !lead || record === lead ? itemsOf(record) : openItemsOf(record);
    for (const { keys, text } of items.filter((item) => deleted.has(lineHash(item.text)))) {
      for (const key of keys) close(record, key);
      append((record.deleted ??= []), { place, line: lineHash(text), keys }, MOST_UNDOABLE);
    }
  }
}

/** An editor's undo brings a line back with the stamp that calls it ours. What its deletion closed is open again. */
export function undoDeletions(bridge: Bridge, records: SessionRecord[], place: string): void {
  for (const record of records) {
    const undone = record.deleted?.filter(
      (one) => one.place === place && bridge.written.some(({ text }) => lineHash(text) === one.line),
    );
    if (!undone?.length) continue;
    record.closed = record.closed.filter((key) => !undone.some(({ keys }) => keys.includes(key)));
    record.deleted = record.deleted?.filter((one) => !undone.includes(one));
  }
}

/** Records for the sessions of a bridge that are not known here, as after a pull. A merge leaves the stamps of both sides. */
export function importBridge(store: Store, bridge: Bridge, lane: Lane, records: SessionRecord[]): SessionRecord[] {
  const oldestFirst = bridge.stamps.toSorted((left, right) => left.at - right.at);
  return oldestFirst.flatMap((stamp) => importSession(store, bridge, stamp, lane, records) ?? []);
}

function importSession(
  store: Store,
  bridge: Bridge,
  stamp: Stamp,
  lane: Lane,
  records: SessionRecord[],
): SessionRecord | undefined {
  if (!RECORD_ID.test(stamp.id) || !Number.isFinite(stamp.at)) return undefined;
  const known = records.find(({ id }) => id === stamp.id) ?? readRecord(store, stamp.id);
  if (!known && forgottenUntil(readForgotten(store), stamp.id) >= stamp.at) return undefined;
  const at = Math.min(stamp.at, store.machine.now().getTime());
  if (known && !(known.imported && known.updatedAt < stamp.at)) return undefined;

  const record = { ...newRecord(stamp.id, "", at), ...lane, imported: true, ended: true, closed: known?.closed ?? [] };
  markActiveAt(record, at);
  // What the other machine only repeats of this one's sessions is theirs to keep open, or to close.
  const own = records.filter((one) => !one.imported).flatMap((one) => openItemsOf(one).flatMap(({ keys }) => keys));
  const settled = new Set([...own, ...records.flatMap(({ closed }) => closed)]);
  for (const { heading, text } of bridge.written.filter((line) => stamp.hashes.includes(lineHash(line.text)))) {
    const line = clip(oneLine(store.redact(text)).replace(BULLET, ""), 600);
    const open = /^\[w\w{3}\] (.+?)(?: \(in progress\))?$/.exec(line)?.[1];
    const kind = open ? "next" : REMARK_SECTIONS.find((section) => section.heading === heading)?.kind;
    const isKnown = heading === EARLIER && open !== undefined && settled.has(keyOf(open));
    const isRepeat = record.remarks.some((remark) => remark.kind === kind && remark.text === (open ?? line));
    if (kind && !isKnown && !isRepeat) record.remarks.push({ at, kind, text: open ?? line });
  }
  return record;
}
