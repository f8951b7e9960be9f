// Reads the handoff: the records, with all that the bridge says and they do not.
import { quietly } from "../store/errors.ts";
import { readText, readUtf8 } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { absorbDeletions, importBridge, undoDeletions } from "./bridge/hand-edits.ts";
import { keptHandLines } from "./bridge/lasting-copy.ts";
import { readBridge, type Bridge, type BridgeLine } from "./bridge/read-bridge.ts";
import { handoffPathsOf, privateHandoffPaths, type HandoffPaths } from "./paths.ts";
import { workOf } from "./record/activity.ts";
import { laneOf, type Lane } from "./record/lanes.ts";
import { newestFirst, readRecord, readStoredRecords } from "./record/record-files.ts";
import { newRecord, type SessionRecord } from "./record/record.ts";
import { lineHash, readStamp } from "./record/stamp.ts";

export interface Handoff {
  lane: Lane;
  paths: HandoffPaths;
  /** The newest first. */
  records: SessionRecord[];
  /** What people and agents wrote into the bridge. */
  hand: BridgeLine[];
  /** What was found on disk, by which saving tells what has changed. The maps are by a record's id. */
  asRead: { bridge: Bridge; text?: string; stored: Map<string, string>; work: Map<string, string> };
}

/** The handoff as it stands. It writes nothing. To change it, hold the project's lock from here to `saveHandoff`. */
export function readHandoff(store: Store): Handoff {
  const [lane, paths] = [laneOf(store), handoffPathsOf(store)];
  const files = readStoredRecords(store);
  let records = newestFirst(files.map(({ record }) => record));
  const stored = new Map(files.map(({ record, text }) => [record.id, text]));
  // A bad byte in the bridge must not cost the briefing. Saving refuses such a file, and says why.
  const text = readText(paths.bridge, undefined, false);
  // Someone who writes the whole file anew drops the stamp too, so a copy of it is kept.
  const lastStamp = readStamp(readUtf8(paths.stamp) ?? "");
  const wasWrittenHere = lastStamp !== undefined && lastStamp.id === lineHash(paths.bridge);
  const bridge = readBridge(text ?? "", wasWrittenHere ? lastStamp.hashes : []);

  for (const imported of importBridge(store, bridge, lane, records))
    records = newestFirst([imported, ...records.filter(({ id }) => id !== imported.id)]);

  // A shared bridge without a stamp may be one that git brought.
  const unstamped = wasWrittenHere && !paths.shared && text?.trim() ? lastStamp.hashes : [];
  const written = bridge.stamps.length > 0 ? bridge.stamps.flatMap(({ hashes }) => hashes) : unstamped;
  const place = lineHash(`${paths.bridge} ${paths.shared ? lane.branch : ""}`);
  undoDeletions(bridge, records, place);
  absorbDeletions(bridge, written, records, place);

  // Until init, the bridge was in the user's home.
  const home = privateHandoffPaths(store).bridge;
  const left = home === paths.bridge ? undefined : quietly(() => readText(home));
  const gathered = readBridge(left ?? "");
  absorbDeletions(gathered, gathered.stamps[0]?.hashes ?? [], records, place);
  const usesCopy = home === paths.bridge || text === undefined;
  const kept = (usesCopy ? keptHandLines(paths.copies.bridge) : []).filter((line) => lacks(gathered, line));
  const hand = [...bridge.hand, ...[...kept, ...gathered.hand].filter((line) => lacks(bridge, line))];
  const work = new Map(records.map((record) => [record.id, workOf(record)]));
  return { lane, paths, records, hand, asRead: { bridge, text, stored, work } };
}

function lacks({ present }: Bridge, { text }: BridgeLine): boolean {
  return !text.split("\n").every((line) => present.has(lineHash(line)));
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
