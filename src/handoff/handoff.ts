// Reads the handoff: the records, with all that the bridge says and they do not.
import { dirname, join } from "node:path";
import { readText } from "../store/read-file.ts";
import { readFile, type Store } from "../store/store.ts";
import { absorbDeletions, importBridge } from "./hand-edits.ts";
import { laneOf, type Lane } from "./lineup.ts";
import { placesOf, privatePlaces, type Places } from "./places.ts";
import { readBridge, type Bridge, type BridgeLine } from "./read-bridge.ts";
import type { SessionRecord } from "./record.ts";
import { newestFirst, readRecords } from "./records.ts";
import { lineHash, readStamp } from "./stamp.ts";

export interface Handoff {
  lane: Lane;
  places: Places;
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

export function stampFile(store: Store): string {
  return join(dirname(privatePlaces(store).bridge), "bridge-stamp");
}
