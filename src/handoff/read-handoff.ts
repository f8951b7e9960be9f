// Reads the handoff: the records, with all that the bridge says and they do not.
import { readText } from "../store/read-file.ts";
import { readFile, type Store } from "../store/store.ts";
import { absorbDeletions, importBridge } from "./bridge/hand-edits.ts";
import { readBridge, type Bridge, type BridgeLine } from "./bridge/read-bridge.ts";
import { laneOf, type Lane } from "./bridge/session-order.ts";
import { lineHash, readStamp } from "./bridge/stamp.ts";
import { handoffPathsOf, privateHandoffPaths, type HandoffPaths } from "./paths.ts";
import { newestFirst, readRecords } from "./record/record-files.ts";
import type { SessionRecord } from "./record/record.ts";

export interface Handoff {
  lane: Lane;
  paths: HandoffPaths;
  /** The newest first. */
  records: SessionRecord[];
  /** What people and agents wrote into the bridge. */
  hand: BridgeLine[];
}

/** The handoff as it stands. It writes nothing. */
export function readHandoff(store: Store): Handoff {
  return openHandoff(store).handoff;
}

interface Opened {
  handoff: Handoff;
  bridge: Bridge;
  text?: string;
  /** Each record as it is on disk. */
  saved: Map<string, string>;
}

export function openHandoff(store: Store): Opened {
  const [lane, paths] = [laneOf(store), handoffPathsOf(store)];
  let records = readRecords(store);
  const saved = new Map(records.map((record) => [record.id, JSON.stringify(record)]));
  const text = readFile(store, paths.bridge);
  // Someone who writes the whole file anew drops the stamp too, so a copy of it is kept.
  const lastStamp = readStamp(readText(paths.stamp) ?? "");
  const wasWrittenHere = lastStamp !== undefined && lastStamp.id === lineHash(paths.bridge);
  const bridge = readBridge(text ?? "", wasWrittenHere ? lastStamp.hashes : []);

  const imported = importBridge(store, bridge, lane);
  if (imported) records = newestFirst([imported, ...records.filter(({ id }) => id !== imported.id)]);

  // A shared bridge without a stamp may be one that git brought.
  const unstamped = wasWrittenHere && !paths.shared && text?.trim() ? lastStamp.hashes : [];
  const written = bridge.stamps.length > 0 ? bridge.stamps.flatMap(({ hashes }) => hashes) : unstamped;
  absorbDeletions(bridge, written, records);

  // Until init, the bridge was in the user's home.
  const home = privateHandoffPaths(store).bridge;
  const left = home === paths.bridge ? undefined : readText(home);
  const gathered = readBridge(left ?? "");
  absorbDeletions(gathered, gathered.stamps[0]?.hashes ?? [], records);
  const hand = [...bridge.hand, ...gathered.hand.filter((line) => !bridge.present.has(lineHash(line.text)))];
  return { handoff: { lane, paths, records, hand }, bridge, text, saved };
}
