// Keeps the session's own conversation, and takes in those that no hook saw, a little at each hook.
import * as v from "valibot";
import { expireConversations, keptSince, stampOf } from "../conversations/expire.ts";
import { keepConversation, trailOf } from "../conversations/keep.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { hostNamed } from "../hosts/hosts.ts";
import { isReadOnly } from "../store/errors.ts";
import { LockBusyError } from "../store/lock.ts";
import { readState, readUtf8, statOf } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import { isExcluded, withProjectLock, type Store } from "../store/store.ts";
import { writeAtomic, writeState } from "../store/write-file.ts";
import { guestStores } from "./guest-calls.ts";
import type { HookCall } from "./hook-call.ts";
import { pastSessionsOf, startEvents, storeWhereStarted, type UnrecordedSession } from "./past-sessions.ts";

/** By a transcript's path, its size when it was read to its end or found to be another project's. */
const SETTLED = v.record(v.string(), v.number());

/** Of a hook: for the sessions that have a record, and again for past ones. */
const BUDGET_MS = 400;

/** Of the hook's own session, or of those that may have been killed and so have said more than their last hook saw. */
export function keepConversations({ store, input, id: self, report }: HookCall, records: SessionRecord[]): void {
  const isLate = after(BUDGET_MS);
  for (const { id, host, transcript, branch, scripted } of records) {
    const told = id === self ? input.events : [];
    const speaking = { id, host, format: hostNamed(host).transcript, transcript, branch, scripted, told };
    attempt(store, report, () => keepConversation(store, speaking, isLate) || markCaughtUp(store, ""));
  }
}

/** Gives how many past transcripts it has read. */
export function catchUp({ store, id: self, report }: HookCall): number {
  if (listedToday(store) !== undefined) return 0;
  return attempt(store, report, () => takeInPast(store, { live: [self ?? ""], isLate: after(BUDGET_MS), report })) ?? 0;
}

/** How many past transcripts there were, if all were found to be in today. Listing thousands is too dear to repeat. */
export function listedToday(store: Store): number | undefined {
  const [stamp, amount] = readUtf8(privateFile(store.project, "caughtUp"))?.split("\n") ?? [];
  return stamp === stampOf(store) ? Number(amount) : undefined;
}

interface Intake {
  /** The sessions that are at work, and are kept by their own hooks. */
  live?: string[];
  isLate?: () => boolean;
  report: (error: unknown) => void;
}

/** The newest first. Gives how many transcripts were read. */
export function takeInPast(store: Store, { live = [], isLate = () => false, report }: Intake): number {
  if (!store.config.conversations || store.frozen || isExcluded(store, store.project.root)) return 0;
  expireConversations(store);
  const file = privateFile(store.project, "pastTranscripts");
  const [settled, since] = [readState(file, SETTLED) ?? {}, keptSince(store)];
  const all = pastSessionsOf(store);
  const unread = all.filter(
    ({ id, path, size, modified }) => settled[path] !== size && modified > since && !live.includes(id),
  );

  let [done, read] = [0, 0];
  for (const session of unread) {
    // Each call gets somewhere, however slow the machine.
    if (done > 0 && isLate()) break;
    store.progress?.(done, unread.length, "sessions read");
    const outcome = takeIn(store, session, isLate, report);
    if (outcome === "unfinished") break;
    settled[session.path] = session.size;
    read += Number(outcome === "read");
    done++;
  }
  if (unread.length > 0) store.progress?.(unread.length, unread.length, "sessions read");
  if (read === 0 && !statOf(store.paths.state)) return 0;
  withProjectLock(store, () => {
    if (done > 0) writeState(file, Object.fromEntries(all.map(({ path }) => [path, settled[path]])));
    if (done === unread.length) markCaughtUp(store, `${stampOf(store)}\n${all.length}`);
  });
  return read;
}

function takeIn(
  store: Store,
  session: UnrecordedSession,
  isLate: () => boolean,
  report: Intake["report"],
): "read" | "passed over" | "unfinished" {
  const { id, host, path, events } = session;
  try {
    const there = storeWhereStarted(store, session);
    if (!there) return "passed over";
    const source = events ? { history: events() } : { transcript: path };
    const speaking = { id, host: host.name, format: host.transcript, told: startEvents(session), ...source };
    const isKept =
      keepConversation(there, speaking, isLate) &&
      guestStores(there, trailOf(there, id)).every((guest) =>
        keepConversation(guest.store, { ...speaking, told: [guest.arrival, ...speaking.told] }, isLate),
      );
    return isKept ? "read" : "unfinished";
  } catch (error) {
    if (error instanceof LockBusyError || isReadOnly(error)) throw error;
    // One transcript that cannot be read must not keep the older ones out.
    report(error);
    return "passed over";
  }
}

function markCaughtUp(store: Store, stamp: string): void {
  writeAtomic(privateFile(store.project, "caughtUp"), stamp, { rebuildable: true });
}

function after(ms: number): () => boolean {
  const deadline = process.uptime() + ms / 1000;
  return () => process.uptime() > deadline;
}

/** A conversation that fails costs no handoff. One that finds the lock taken is kept by a later hook. */
function attempt<T>(store: Store, report: HookCall["report"], work: () => T): T | undefined {
  try {
    return store.config.conversations && !store.frozen ? work() : undefined;
  } catch (error) {
    return error instanceof LockBusyError ? undefined : void report(error);
  }
}
