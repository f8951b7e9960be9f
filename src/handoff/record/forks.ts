// A fork begins as a copy of another session's transcript, with the same requests at the same times.
import { dayOf } from "../../text/dates.ts";
import type { Request, SessionRecord } from "./record.ts";

/** Notes where the copy ends, and gives up the time before that, which is the other session's. */
export function noteFork(record: SessionRecord, records: SessionRecord[]): void {
  const [opening] = record.requests;
  if (record.forkOf || !opening) return;
  const shared = (other: SessionRecord): number =>
    record.requests.filter((request) => hasRequest(other, request)).length;
  const [parent] = records
    .filter((other) => other !== record && hasRequest(other, opening) && !descendsFrom(other, record, records))
    .sort((one, other) => shared(other) - shared(one));
  if (!parent) return;
  const firstOwn = record.requests.find((request) => !hasRequest(parent, request));
  const until = firstOwn ? firstOwn.at - 1 : record.updatedAt;
  record.forkOf = { id: parent.id, until };
  const own = Object.entries(record.days).filter(([day]) => firstOwn && day >= dayOf(firstOwn.at));
  record.days = Object.fromEntries(own.map(([day, times]) => [day, times.map((time) => Math.max(time, until + 1))]));
}

/** A fork has gone on from where this session ended, and so tells all that it would. */
export function isForkedOff({ id, updatedAt }: SessionRecord, records: SessionRecord[]): boolean {
  return records.some(
    ({ forkOf, ...fork }) => forkOf?.id === id && updatedAt <= forkOf.until && fork.updatedAt > forkOf.until,
  );
}

function hasRequest({ requests }: SessionRecord, { at, text }: Request): boolean {
  return requests.some((request) => request.at === at && request.text === text);
}

function descendsFrom({ forkOf }: SessionRecord, ancestor: SessionRecord, records: SessionRecord[]): boolean {
  const parent = records.find(({ id }) => id === forkOf?.id);
  const others = records.filter((record) => record !== parent);
  return parent !== undefined && (parent === ancestor || descendsFrom(parent, ancestor, others));
}
