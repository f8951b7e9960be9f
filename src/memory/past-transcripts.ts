import { isLive } from "../handoff/record/activity.ts";
import { readRecords } from "../handoff/record/record-files.ts";
import { takeInPast, type OnProgress } from "../sessions/keep-conversations.ts";
import { describeError, isReadOnly } from "../store/errors.ts";
import { LockBusyError } from "../store/lock.ts";
import type { Store } from "../store/store.ts";

export type { OnProgress };

/** Takes in what the hooks have not had time for. Gives what could not be read. */
export function finishTakingIn(store: Store, progress?: OnProgress): string[] {
  const problems: string[] = [];
  const report = (error: unknown): void => void problems.push(describeError(error));
  try {
    // The request that led to this call would be its best match.
    const live = readRecords(store).flatMap((record) => (isLive(record) ? [record.id] : []));
    takeInPast(store, { live, progress, report });
  } catch (error) {
    // In a sandbox, what is kept already can still be read.
    if (!isReadOnly(error) && !(error instanceof LockBusyError)) report(error);
  }
  return problems;
}
