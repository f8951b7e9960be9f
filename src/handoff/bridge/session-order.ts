// Which session leads a handoff, and which follow it. Sessions are never blended.
import { basename } from "node:path";
import { branchOf, commitOf } from "../../store/git.ts";
import { isRunning } from "../../store/processes.ts";
import type { Store } from "../../store/store.ts";
import { DAY_MS } from "../../text/dates.ts";
import { isEmpty, type SessionRecord } from "../record/record.ts";
import { openItemsOf } from "./items.ts";

/** A branch in a worktree. */
export interface Lane {
  worktree: string;
  branch?: string;
}

/** Whose handoff it is. */
export interface Viewer extends Lane {
  /** The session that reads it, if any. */
  self?: string;
  /** After a compaction, the session's own state leads. */
  selfLeads?: boolean;
}

export interface SessionOrder {
  lead?: SessionRecord;
  /** This lane's earlier sessions whose items have not aged out, the newest first. */
  earlier: SessionRecord[];
  /** Sessions at work in other terminals. */
  live: SessionRecord[];
  /** The latest of each other lane, and a scripted run that is newer than the lead. */
  others: SessionRecord[];
}

/** An item moves to the journal after this many further working sessions. */
const AGE_LIMIT = 5;
const OTHER_LANES = { most: 4, days: 30 };
/** Hooks read every record that is kept. Of a lane that has not been worked on lately, that is mostly its latest. */
const KEPT = { newest: 8, lanes: 24, wholeLanes: 3 };
/** A session without edits is work, and no quick question, from this size on. */
const WORK = { requests: 3, toolCalls: 10 };

export function laneOf({ project: { checkout }, machine }: Store): Lane {
  if (!checkout) return { worktree: "" };
  const worktree = checkout.gitDir === checkout.commonDir ? "" : basename(checkout.gitDir);
  return { worktree, branch: branchOf(checkout, machine.env) };
}

export function inLane(record: Lane, lane: Lane): boolean {
  // A folder that is put under git, or has none, has one lane.
  return record.worktree === lane.worktree && (record.branch === lane.branch || !record.branch || !lane.branch);
}

export function isWorking(record: SessionRecord): boolean {
  const { files, commits, todos, remarks, requests, steps, failures, turn, toolCalls } = record;
  if ([files, commits, todos].some((list) => list.length > 0) || remarks.some(({ kind }) => kind !== "decision"))
    return true;
  if (failures.some(({ checks }) => checks.length > 0) || steps.some(({ from }) => from !== "answer")) return true;
  const real = requests.filter(({ steering }) => !steering);
  if (real.length >= WORK.requests || toolCalls >= WORK.toolCalls) return true;
  const isQuestion = real.every(({ text }) => /[?？]|^(?:what|why|how|where|which|who|explain)\b/i.test(text));
  return !isQuestion && (turn !== undefined || steps.length > 0);
}

export function isLive(record: SessionRecord, viewer?: Viewer): boolean {
  return !record.ended && record.id !== viewer?.self && record.process !== undefined && isRunning(record.process);
}

/** `records` come newest first. */
export function orderSessions(records: SessionRecord[], viewer: Viewer): SessionOrder {
  const self = records.find(({ id }) => id === viewer.self);
  const working = records.filter(isWorking);
  const busy = working.filter((record) => record.turn && isLive(record, viewer));
  const settled = working.filter((record) => !busy.includes(record));
  const here = attendedFirst(settled.filter((record) => inLane(record, viewer)));
  const elsewhere = attendedFirst(settled.filter((record) => !inLane(record, viewer)));

  const lead =
    (viewer.selfLeads && self && !isEmpty(self) ? self : undefined) ??
    here[0] ??
    elsewhere.find(({ worktree }) => worktree === viewer.worktree) ??
    elsewhere[0] ??
    records.find((record) => !isEmpty(record) && !busy.includes(record) && record !== self);
  const lane = here[0] ? viewer : lead;
  const peers = attendedFirst(settled.filter((record) => lane && inLane(record, lane)));
  const earlier = peers.slice(0, AGE_LIMIT).filter((record) => record !== lead);
  const live = working.filter((record) => record !== lead && isLive(record, viewer));

  const since = (lead?.updatedAt ?? 0) - OTHER_LANES.days * DAY_MS;
  const lanes = latestOfEachLane(elsewhere).filter((record) => !peers.includes(record) && record.updatedAt >= since);
  const scripted = settled.find((record) => record.scripted && inLane(record, viewer) && !peers.includes(record));
  const others = [...(scripted && scripted.updatedAt > (lead?.updatedAt ?? 0) ? [scripted] : []), ...lanes];
  const isNew = (record: SessionRecord): boolean => record !== lead && !live.includes(record);
  return { lead, earlier: earlier.filter(isNew), live, others: others.filter(isNew).slice(0, OTHER_LANES.most) };
}

/** Scripted runs count only where no person has worked. */
function attendedFirst(records: SessionRecord[]): SessionRecord[] {
  const attended = records.filter(({ scripted }) => !scripted);
  return attended.length > 0 ? attended : records;
}

function latestOfEachLane(records: SessionRecord[]): SessionRecord[] {
  return records.filter((record) => records.find((other) => inLane(other, record)) === record);
}

/** The records that no handoff will show again. */
export function recordsToRetire({ project: { checkout }, machine }: Store, records: SessionRecord[]): SessionRecord[] {
  const working = records.filter(isWorking);
  const restingSince = machine.now().getTime() - OTHER_LANES.days * DAY_MS;
  const isDeleted = ({ branch }: Lane): boolean =>
    checkout !== undefined && !commitOf(checkout, `refs/heads/${branch}`);
  const shown = latestOfEachLane(working)
    .slice(0, KEPT.lanes)
    .flatMap((leader, position) => {
      const peers = attendedFirst(working.filter((record) => inLane(record, leader))).slice(0, AGE_LIMIT);
      if (position < KEPT.wholeLanes) return peers;
      if (position > OTHER_LANES.most && isDeleted(leader)) return [];
      return peers.filter(
        (record, age) => age === 0 || (leader.updatedAt > restingSince && openItemsOf(record).length > 0),
      );
    });
  const questions = records.filter((record) => !isEmpty(record) && !isWorking(record)).slice(0, 1);
  const kept = new Set([...records.slice(0, KEPT.newest), ...shown, ...questions]);
  return records.filter((record) => !kept.has(record) && !isLive(record));
}
