// Makes one private folder and its folder on the remote the same. Each step can be cut off and taken again.
import { basename } from "node:path";
import { rememberFixes } from "../../handoff/journal/known-errors.ts";
import { handoffPathsOf } from "../../handoff/paths.ts";
import { readRecord } from "../../handoff/record/record-files.ts";
import { refreshBridge } from "../../handoff/save-handoff.ts";
import { readForgotten, updateForgotten, type Forgotten } from "../../notes/forgotten.ts";
import { CarryoverError, describeError, quietly } from "../../store/errors.ts";
import { readBytes } from "../../store/read-file.ts";
import { lockedUnlessDry, type Store } from "../../store/store.ts";
import { worktreeStores } from "../history-files.ts";
import { limitFor } from "../import/zip.ts";
import type { Area } from "./areas/area.ts";
import { areaOf } from "./areas/areas.ts";
import { relist } from "./areas/notes.ts";
import { records } from "./areas/records.ts";
import { allForgotten, eraseHistoryHere, eraseNotesHere, eraseOnRemote } from "./forgetting.ts";
import type { LocalFolder } from "./local-folder.ts";
import type { RemoteFolder } from "./remote-folder.ts";
import { advanced, blobOf, follows, latestOf, type Version } from "./version.ts";

/** One file on both sides. */
interface Pair {
  local: LocalFolder;
  remote: RemoteFolder;
  key: string;
  name: string;
  area: Area;
}

/** `projects` are those whose sessions may have been told the folder's notes. */
export function exchange(local: LocalFolder, remote: RemoteFolder, projects: Store[]): void {
  const { store } = local;
  const isDryRun = store.changes?.isDryRun;
  const hasSessions = local.folders.has(records);
  const known = (): Forgotten => allForgotten(readForgotten(store), remote.list.forgotten);
  for (const [name, reason] of remote.check()) local.skip(name, reason);
  // What was deleted from a bridge by hand is closed from here on.
  if (hasSessions && !isDryRun) refreshBridges(store);
  lockedUnlessDry(store, isDryRun, () => local.scan());
  // The user scope's lock is never held while a project's is taken.
  eraseNotesHere(local, known(), projects);

  lockedUnlessDry(store, isDryRun, () => {
    if (JSON.stringify(known()) !== JSON.stringify(local.ledger.erased)) {
      // This comes first, or a bridge would bring back a session that is erased.
      updateForgotten(store, (forgotten) => Object.assign(forgotten, known()));
      if (hasSessions) eraseHistoryHere(local, known());
      remote.noteErasure();
    }
    const all = known();
    if (!isDryRun) local.scan();
    Object.assign(local.ledger, { erased: all, folder: remote.name });
    eraseOnRemote(local, remote, all);
    settleAll(local, remote);
    if (!isDryRun) tidyUp(local);
    local.save();
  });
}

function settleAll(local: LocalFolder, remote: RemoteFolder): void {
  const [mine, theirs] = [local.ledger.entries, remote.list.versions];
  const isSettled = (one?: Version, other?: Version): boolean =>
    one !== undefined && other !== undefined && follows(one, other) && follows(other, one);
  const keys = Object.keys({ ...mine, ...theirs }).filter((key) => !isSettled(mine[key], theirs[key]));
  const pairs = keys.flatMap((key): Pair[] => {
    const name = (mine[key]?.file ?? theirs[key]?.file)?.name;
    const area = name ? areaOf(name) : undefined;
    if (!name) settleDeletions(local, remote, key);
    return name && area && local.folders.has(area) && !local.blocked.has(name)
      ? [{ local, remote, key, name, area }]
      : [];
  });
  remote.prefetch(pairs.map(({ key }) => theirs[key]));
  // Deletions come first, since they free names.
  const isDeletion = ({ key }: Pair): number => Number([mine[key], theirs[key]].some((one) => one && !one.file));
  for (const pair of pairs.sort((left, right) => isDeletion(right) - isDeletion(left))) {
    try {
      settle(pair, mine[pair.key], theirs[pair.key]);
    } catch (error) {
      if (!(error instanceof CarryoverError)) throw error;
      local.skip(pair.name, describeError(error));
    }
  }
}

function settleDeletions(local: LocalFolder, remote: RemoteFolder, key: string): void {
  const [mine, theirs] = [local.ledger.entries[key], remote.list.versions[key]];
  const both = { clock: latestOf(mine?.clock, theirs?.clock), at: Math.max(mine?.at ?? 0, theirs?.at ?? 0) };
  local.ledger.entries[key] = both;
  remote.put(key, both);
}

function settle(pair: Pair, mine: Version | undefined, theirs: Version | undefined): void {
  const { local, key, area } = pair;
  const bytes = local.read(key);
  const isPruned = mine?.file !== undefined && !bytes;
  if (!mine || isPruned) return theirs && receive(pair, theirs, arriving(pair, theirs));
  if (!theirs) return send(pair, mine, bytes);
  if (follows(theirs, mine)) return receive(pair, theirs, arriving(pair, theirs));
  if (!follows(mine, theirs)) return settleRivals(pair, mine, theirs);
  const updated = bytes && area.update?.(bytes.toString(), String(arriving(pair, theirs) ?? ""));
  send(pair, mine, updated ? Buffer.from(updated) : bytes);
}

function settleRivals(pair: Pair, mine: Version, theirs: Version): void {
  const { local, key, name, area } = pair;
  const rivals = [
    { version: mine, bytes: local.read(key) },
    // One that may not arrive is replaced.
    { version: theirs, bytes: quietly(() => arriving(pair, theirs)) },
  ];
  // A change outlives a deletion that did not know of it.
  const [newer, older] = rivals
    .flatMap(({ version, bytes }) => (bytes ? [{ version, bytes, blob: blobOf(bytes) }] : []))
    .sort((left, right) => right.version.at - left.version.at || (left.blob < right.blob ? 1 : -1));
  if (!newer) return;
  const differs = older !== undefined && older.blob !== newer.blob;
  const merged = differs && area.merge?.(String(newer.bytes), String(older.bytes), local.ledger.erased);
  const bytes = merged ? Buffer.from(merged) : newer.bytes;
  const both = latestOf(mine.clock, theirs.clock);
  const born = Math.max(mine.born ?? 0, theirs.born ?? 0) || undefined;
  const version = { ...newer.version, born, clock: merged ? advanced(both, local.writer, local.now) : both };
  // One of this machine's that loses is put aside as it is replaced.
  if (differs && !merged && older.version === theirs) local.keepAside(name, older.bytes);
  receive(pair, version, bytes, differs && !merged);
  send(pair, version, bytes);
}

/** Checked, and redacted by this machine's patterns. */
function arriving({ local, remote, area }: Pair, { file }: Version): Buffer | undefined {
  if (!file) return undefined;
  if (!area.holds(file.name)) throw new CarryoverError("The remote has another kind of file in its place.");
  return area.pack(local.store, file.name, remote.read(file.name));
}

function receive({ local, key, name, area }: Pair, version: Version, bytes?: Buffer, hasLost = false): void {
  const [path, packed] = [local.paths.get(key), local.read(key)];
  if (bytes && packed?.equals(bytes)) {
    const { clock, at, born } = version;
    return void Object.assign(local.ledger.entries[key] ?? {}, { clock, at, born });
  }
  if (version.file && !bytes) return;
  const own = path && !area.merge ? readBytes(path, limitFor(name)) : undefined;
  // What was redacted on its way out is on this machine alone.
  if (own && (hasLost || !packed?.equals(own))) local.keepAside(name, own);
  if (!bytes) local.remove(key);
  if (!bytes) local.ledger.entries[key] = version;
  if (bytes ? local.take(key, version, area, bytes) : path)
    local.report.received.push({ project: local.project, name, kind: area.noun, deleted: !bytes });
}

function send({ local, remote, key, name, area }: Pair, version: Version, bytes?: Buffer): void {
  const isNew = remote.list.versions[key]?.file?.blob !== (bytes && blobOf(bytes));
  remote.put(key, version, bytes);
  if (isNew) local.report.sent.push({ project: local.project, name, kind: area.noun, deleted: !bytes });
}

/** What each machine derives for itself. */
function tidyUp({ store, changed }: LocalFolder): void {
  const names = [...changed.keys()];
  if (names.some((name) => name.startsWith("memory/"))) relist(store, names);
  const arrived = names.filter(records.holds).flatMap((name) => readRecord(store, basename(name, ".json")) ?? []);
  for (const record of arrived) if (record.fixes.length > 0) rememberFixes(store, record);
  if (arrived.length > 0) refreshBridges(store);
}

/** One that git tracks is left to the next session, so that no pull finds it changed. */
function refreshBridges(store: Store): void {
  for (const there of worktreeStores(store)) if (!handoffPathsOf(there).shared) refreshBridge(there);
}
