// Changes words wherever the history has them: in its Markdown, in its JSON, and in the caches made from them.
import { handoffPathsOf } from "../handoff/paths.ts";
import { recordsFolder } from "../handoff/record/record-files.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { isRecord } from "../handoff/record/schema.ts";
import { lineHash, readStamp, stampOfHashes } from "../handoff/record/stamp.ts";
import { refreshBridge } from "../handoff/save-handoff.ts";
import { quietly } from "../store/errors.ts";
import { LIMITS } from "../store/limits.ts";
import { readText, readUtf8 } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import { changing, readFile, removeFile, updateFile, type Store } from "../store/store.ts";
import { writeState } from "../store/write-file.ts";
import { filesIn, historyFiles, worktreeStores, type HistoryFile } from "./history-files.ts";

type Revise = (text: string) => string;

/** These say where and whose something is. They hold no one's words, and the code finds things by them. */
const IDENTIFYING = ["id", "session", "host", "branch", "worktree", "transcript", "cwd", "origin", "head", "mark"];

/** `reviseRecord` sees each record after its words were revised. */
export function reviseHistory(store: Store, revise: Revise, reviseRecord = (record: SessionRecord) => record): void {
  for (const path of stateFilesWithWords(store)) {
    reviseState(store, path, (data) => {
      const revised = withWordsRevised(data, revise);
      return isRecord(revised) ? reviseRecord(revised) : revised;
    });
  }
  renderBridges(store, (bridge) => revise(bridge) !== bridge);
  for (const file of historyFiles(store)) reviseFile(file, revise);
}

export function stateFilesWithWords(store: Store): string[] {
  const folders = [recordsFolder(store), privateFile(store.project, "readings")];
  return [...folders.flatMap((folder) => filesIn(folder, ".json")), privateFile(store.project, "knownErrors")];
}

export function withWordsRevised<T>(data: T, revise: Revise): T {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === "string" && !IDENTIFYING.includes(key) ? revise(value) : value,
  ) as T;
}

export function readJson(path: string): unknown {
  return quietly(() => JSON.parse(readUtf8(path, LIMITS.stdinBytes) ?? "") as unknown);
}

export function reviseState(store: Store, path: string, change: (data: unknown) => unknown): void {
  const data = readJson(path);
  if (data === undefined) return;
  const [before, after] = [JSON.stringify(data), change(data)];
  if (JSON.stringify(after) !== before) changing(store, path, () => writeState(path, after));
}

/** A line of ours stays ours, or it would pass for an edit by hand and be kept for ever. */
function reviseFile({ store, path }: HistoryFile, revise: Revise): void {
  // One that cannot be read as a whole is in no briefing and no search either.
  if (quietly(() => readText(path, undefined, false)) === undefined) return;
  updateFile(store, path, (text = "") => {
    const revised = revise(text);
    return revised === text ? undefined : withStampsFollowing(text, revised, revise);
  });
}

export function withStampsFollowing(before: string, after: string, revise: Revise): string {
  const kept = new Set(after.split("\n"));
  const changed = before.split("\n").filter((line) => !kept.has(line));
  const successors = new Map(changed.map((line) => [lineHash(line), lineHash(revise(line))]));
  const following = (line: string): string => {
    const stamp = readStamp(line);
    if (!stamp?.hashes.some((hash) => successors.has(hash))) return line;
    return stampOfHashes({ ...stamp, hashes: stamp.hashes.map((hash) => successors.get(hash) ?? hash) });
  };
  return after.split("\n").map(following).join("\n");
}

/** Renders again, from the records, the bridges that sessions read now. Gives the paths of all those. */
export function renderBridges(store: Store, isOutdated: (text: string) => boolean): string[] {
  return worktreeStores(store).map((there) => {
    const { bridge, stamp } = handoffPathsOf(there);
    if (!isOutdated(readFile(there, bridge) ?? "")) return bridge;
    changing(there, bridge, () => refreshBridge(there));
    there.changes?.paths.add(stamp);
    return bridge;
  });
}

/** Every segment may hold the words. The next reader builds them again. */
export function dropCatalogues(store: Store): void {
  removeFile(store, privateFile(store.project, "catalogues"));
}
