// One file per session. Hooks read only those that can still be briefed; the others wait in past/ for `show`.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { removePath, renamePath } from "../../store/held-files.ts";
import { LIMITS } from "../../store/limits.ts";
import { namesIn, readUtf8, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { writeState } from "../../store/write-file.ts";
import type { SessionRecord } from "./record.ts";
import { isRecord, RECORD_ID } from "./schema.ts";
import { upgradeRecord } from "./upgrade.ts";

/** The journal keeps what older sessions did. */
const PAST = { most: 400, afterPruning: 350 };
/** Deleting a file can take a millisecond, so thousands are worked off over several hooks. */
const PRUNED_AT_ONCE = 200;
const SAME_TIME_MS = 60_000;
const RECENT_MS = 3_600_000;

/** Its text spares a hook writing each record out only to see later whether it has changed. */
type StoredRecord = { record: SessionRecord; text: string };

export function recordsFolder({ project }: Store): string {
  return privateFile(project, "records");
}

export function recordFilesOf(store: Store, id: string): [current: string, past: string] {
  return [join(recordsFolder(store), `${id}.json`), join(recordsFolder(store), "past", `${id}.json`)];
}

/** A damaged record counts as missing, since it can be gathered again. */
function readRecordFile(path: string): StoredRecord | undefined {
  try {
    const text = readUtf8(path, LIMITS.stdinBytes) ?? "null";
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? { record: upgradeRecord(data), text } : undefined;
  } catch {
    return undefined;
  }
}

export function readStoredRecords(store: Store): StoredRecord[] {
  const folder = recordsFolder(store);
  return namesIn(folder).flatMap((name) => (name.endsWith(".json") && readRecordFile(join(folder, name))) || []);
}

/** The newest first. */
export function readRecords(store: Store): SessionRecord[] {
  return newestFirst(readStoredRecords(store).map(({ record }) => record));
}

export function newestFirst(records: SessionRecord[]): SessionRecord[] {
  return records.toSorted((left, right) => timeOf(right) - timeOf(left) || (left.id < right.id ? -1 : 1));
}

function timeOf({ updatedAt, sortsAt = updatedAt }: SessionRecord): number {
  return Math.max(updatedAt, sortsAt);
}

/** After the clock was set back, a session that works now is still newer than those that seem to lie ahead. */
export function keepNewest(record: SessionRecord, records: SessionRecord[], now: number): void {
  const latest = records.reduce((time, other) => (other === record ? time : Math.max(time, timeOf(other))), 0);
  if (latest > now + SAME_TIME_MS && record.updatedAt > now - RECENT_MS) record.sortsAt = latest + 1;
}

/** A record, current or past. */
export function readRecord(store: Store, id: string): SessionRecord | undefined {
  if (!RECORD_ID.test(id)) return undefined;
  const [current, past] = recordFilesOf(store, id);
  return (readRecordFile(current) ?? readRecordFile(past))?.record;
}

export function isCurrentRecord(store: Store, id: string): boolean {
  return statOf(recordFilesOf(store, id)[0]) !== undefined;
}

export function pastRecordIds(store: Store): string[] {
  return namesIn(join(recordsFolder(store), "past")).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
}

/** The current ones, and then the past. */
export function readAllRecords(store: Store): SessionRecord[] {
  return [...readRecords(store), ...pastRecordIds(store).flatMap((id) => readRecord(store, id) ?? [])];
}

export function writeRecord(store: Store, record: SessionRecord): void {
  writeState(recordFilesOf(store, record.id)[0], record);
}

export function retireRecord(store: Store, id: string): void {
  const [current, past] = recordFilesOf(store, id);
  mkdirSync(join(past, ".."), { recursive: true });
  renamePath(current, past);
}

export function prunePastRecords(store: Store): void {
  const ids = pastRecordIds(store);
  if (ids.length <= PAST.most) return;
  const aged = ids.map((old) => ({ old, time: statOf(recordFilesOf(store, old)[1])?.mtimeMs ?? 0 }));
  aged.sort((left, right) => left.time - right.time);
  const surplus = Math.min(ids.length - PAST.afterPruning, PRUNED_AT_ONCE);
  for (const { old } of aged.slice(0, surplus)) removePath(recordFilesOf(store, old)[1], { force: true });
}

export function removeRecord(store: Store, id: string): void {
  for (const file of recordFilesOf(store, id)) removePath(file, { force: true });
}
