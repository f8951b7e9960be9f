import { isLive } from "../handoff/record/activity.ts";
import { readRecords } from "../handoff/record/record-files.ts";
import { listedToday, takeInPast } from "../sessions/keep-conversations.ts";
import { describeError, isReadOnly } from "../store/errors.ts";
import { LockBusyError } from "../store/lock.ts";
import type { Store } from "../store/store.ts";

/** Fewer are listed by every call, since that costs next to nothing. */
const MANY_TRANSCRIPTS = 500;

/** Takes in what the hooks have not had time for. Gives what could not be read. */
export function finishTakingIn(store: Store): string[] {
  if ((listedToday(store) ?? 0) >= MANY_TRANSCRIPTS) return [];
  const problems: string[] = [];
  const report = (error: unknown): void => void problems.push(describeError(error));
  try {
    // The request that led to this call would be its best match.
    const live = readRecords(store).flatMap((record) => (isLive(record) ? [record.id] : []));
    takeInPast(store, { live, report });
  } catch (error) {
    // In a sandbox, what is kept already can still be read.
    if (!isReadOnly(error) && !(error instanceof LockBusyError)) report(error);
  }
  return problems;
}
