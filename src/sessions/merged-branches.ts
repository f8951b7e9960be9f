// Once a branch is merged, its sessions are this branch's: their open items wait here, and their passes count here.
import { latestCommits, type Commit } from "../briefing/git-changes.ts";
import type { Handoff } from "../handoff/read-handoff.ts";
import { isLive } from "../handoff/record/activity.ts";
import { settleOthers } from "../handoff/record/close-items.ts";
import { inLane } from "../handoff/record/lanes.ts";
import { newestFirst } from "../handoff/record/record-files.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { orderSessions } from "../handoff/record/session-order.ts";
import { commitOf, headCommitOf } from "../store/git.ts";
import type { Store } from "../store/store.ts";

/** Merging one of these into a branch only brings that up to date. */
const TRUNK = /^(?:main|master|trunk|dev|develop|development)$/;
/** Each is held against every older record, so only a branch's latest sessions close what they have done. */
const MOST_SETTLING = 20;
/** Git tells a time only to the second. */
const SECOND_MS = 1000;

export function adoptMerged(store: Store, { records, lane }: Handoff): void {
  const { checkout } = store.project;
  const { lead, others } = orderSessions(newestFirst(records), lane);
  if (!checkout || !lead || !inLane(lead, lane)) return;
  const tipOf = ({ branch }: SessionRecord): string | undefined => commitOf(checkout, `refs/heads/${branch}`);
  const suspects = others.filter((other) => {
    const isApart = other.branch !== lane.branch && !isLive(other);
    return isApart && !TRUNK.test(other.branch ?? "") && (TRUNK.test(lane.branch ?? "") || !tipOf(other));
  });
  const commits = suspects.length > 0 ? latestCommits(store) : [];
  const isMerged = (other: SessionRecord): boolean => {
    const [since, tip] = [other.startedAt - SECOND_MS, tipOf(other)];
    return commits.some((commit) => commit.at > since && isMergeOf(commit, other, tip));
  };

  for (const leader of suspects.filter(isMerged)) {
    const adopted = newestFirst(records.filter((record) => inLane(record, leader)));
    const head = headCommitOf(checkout);
    for (const record of adopted) Object.assign(record, { mergedFrom: record.branch, ...lane, head });
    for (const record of adopted.slice(0, MOST_SETTLING).reverse()) {
      const older = records.filter(({ updatedAt }) => updatedAt < record.updatedAt);
      settleOthers(record, older);
    }
  }
}

/** A rebase or a squash gives a commit another id, and mostly keeps its subject. */
function isMergeOf({ id, subject }: Commit, { commits, branch = "", head }: SessionRecord, tip?: string): boolean {
  const namesBranch =
    subject.startsWith("Merge ") &&
    subject.split(/[\s']/).some((word) => word === branch || word.endsWith(`/${branch}`));
  // An earlier commit may have been made before the session left the trunk.
  const last = commits.at(-1);
  const isLast =
    last !== undefined && ((last.sha !== undefined && id.startsWith(last.sha)) || subject === last.subject);
  const squashed = /^(.+) \(#\d+\)$/.exec(subject)?.[1];
  const isOwn = isLast || commits.some((own) => own.subject === squashed);
  // Without a commit of its own, a branch's tip is the trunk's.
  return namesBranch || isOwn || (id === tip && tip !== head);
}
