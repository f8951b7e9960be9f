// Which session leads a handoff, and which follow it. Sessions are never blended.
import { DAY_MS } from "../../text/dates.ts";
import { restates } from "../answer/claims.ts";
import { isLive, isWorking, onlyAdds } from "./activity.ts";
import { isForkedOff } from "./forks.ts";
import type { Item } from "./item.ts";
import { openItemsOf } from "./items.ts";
import { inLane, type Lane } from "./lanes.ts";
import { isEmpty, type SessionRecord } from "./record.ts";

/** Whose handoff it is. */
export interface Viewer extends Lane {
  /** The session that reads it, if any. */
  self?: string;
  /** After a compaction, the session's own state leads. */
  selfLeads?: boolean;
  /** At a start in one package of a monorepo: whether a session worked in that. */
  isOfPackage?: (record: SessionRecord) => boolean;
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
export const AGE_LIMIT = 5;
export const OTHER_LANES = { most: 4, days: 30 };

const EARLIER_SHOWN = 3;

/** `records` come newest first. */
export function orderSessions(records: SessionRecord[], viewer: Viewer): SessionOrder {
  const self = records.find(({ id }) => id === viewer.self);
  const forks = records.filter(({ forkOf }) => forkOf);
  const working = records.filter((record) => isWorking(record) && (record === self || !isForkedOff(record, forks)));
  const busy = new Set(working.filter((record) => record.turn && record !== self && isLive(record)));
  const idle = working.filter((record) => !busy.has(record));
  const additions = new Set(idle.filter((record) => onlyAdds(record) && inLane(record, viewer)));
  const settled = idle.filter((record) => !additions.has(record));
  const here = attendedFirst(settled.filter((record) => inLane(record, viewer)));
  const elsewhere = attendedFirst(settled.filter((record) => !inLane(record, viewer)));

  const lead =
    (viewer.selfLeads && self && !isEmpty(self) ? self : undefined) ??
    here.find((record) => viewer.isOfPackage?.(record)) ??
    here[0] ??
    elsewhere.find(({ worktree }) => worktree === viewer.worktree) ??
    elsewhere[0] ??
    [...additions][0] ??
    records.find((record) => !isEmpty(record) && !busy.has(record) && record !== self);
  const lane = here[0] ? viewer : lead;
  const peers = attendedFirst(settled.filter((record) => lane && inLane(record, lane)));
  const recent = peers.slice(0, AGE_LIMIT);
  const agedAt = peers[AGE_LIMIT - 1]?.updatedAt ?? 0;
  const isRecent = (record: SessionRecord): boolean =>
    recent.includes(record) || (additions.has(record) && record.updatedAt > agedAt);
  const earlier = idle.filter((record) => isRecent(record) && record !== lead);
  const live = working.filter((record) => record !== lead && record !== self && isLive(record));

  const since = (lead?.updatedAt ?? 0) - OTHER_LANES.days * DAY_MS;
  const [peerSet, liveSet] = [new Set(peers), new Set(live)];
  const lanes = latestOfEachLane(elsewhere).filter((record) => !peerSet.has(record) && record.updatedAt >= since);
  const scripted = settled.find((record) => record.scripted && inLane(record, viewer) && !peerSet.has(record));
  const others = [...(scripted && scripted.updatedAt > (lead?.updatedAt ?? 0) ? [scripted] : []), ...lanes];
  const isNew = (record: SessionRecord): boolean => record !== lead && !liveSet.has(record);
  return { lead, earlier: earlier.filter(isNew), live, others: others.filter(isNew).slice(0, OTHER_LANES.most) };
}

/** Scripted runs count only where no person has worked. */
export function attendedFirst(records: SessionRecord[]): SessionRecord[] {
  const attended = records.filter(({ scripted }) => !scripted);
  return attended.length > 0 ? attended : records;
}

export function latestOfEachLane(records: SessionRecord[]): SessionRecord[] {
  // By worktree. A record without a branch is in every lane of its worktree.
  const seen = new Map<string, Set<string>>();
  return records.filter(({ worktree, branch = "" }) => {
    const branches = seen.get(worktree) ?? new Set();
    const isFirst = branch ? !branches.has(branch) && !branches.has("") : branches.size === 0;
    seen.set(worktree, branches.add(branch));
    return isFirst;
  });
}

/** The earlier sessions that get their own lines, each with what no later one has said already, and the rest. */
export function stillOpen(
  said: Item[],
  earlier: SessionRecord[],
): { followers: { record: SessionRecord; items: Item[] }[]; rest: SessionRecord[] } {
  const seen = [...said];
  const isSaid = ({ keys, task }: Item): boolean =>
    keys.every((key) => seen.some((known) => known.keys.includes(key))) ||
    seen.some((known) => task && known.task && restates(known.task, task));
  const followers = earlier
    .map((record, age) => {
      // The user has moved on from a question or a suggestion that two later sessions left alone.
      const items = openItemsOf(record).filter((item) => !isSaid(item) && !(item.fadesSoon && age > 0));
      seen.push(...items);
      return { record, items };
    })
    .filter(({ items }) => items.length > 0)
    .slice(0, EARLIER_SHOWN);
  return { followers, rest: earlier.filter((record) => !followers.some((one) => one.record === record)) };
}
