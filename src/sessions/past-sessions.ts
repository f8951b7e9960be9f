// Sessions that no hook saw, from the transcripts that their hosts have kept.
import { dirname } from "node:path";
import { isWorking } from "../handoff/record/activity.ts";
import type { Event } from "../handoff/record/event.ts";
import { linkedWorktrees, worktreeOf } from "../handoff/record/lanes.ts";
import { readNewEvents } from "../handoff/record/read-transcript.ts";
import { pastRecordIds } from "../handoff/record/record-files.ts";
import { blankTranscriptFields, isEmpty, newRecord, recordId, type SessionRecord } from "../handoff/record/record.ts";
import type { Host, PastSession } from "../hosts/host.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { lastWorkedAt } from "../hosts/past-files.ts";
import { forgottenUntil, readForgotten } from "../notes/forgotten.ts";
import { noting, quietly } from "../store/errors.ts";
import { findProject } from "../store/project.ts";
import { isExcluded, type Store } from "../store/store.ts";
import { unique } from "../text/strings.ts";
import { disabledIds } from "./disabled-sessions.ts";
import type { HookCall } from "./hook-call.ts";

export interface UnrecordedSession extends PastSession {
  /** Of its record. */
  id: string;
  host: Host;
  /** The first call may open its transcript. */
  startFolder: () => string | undefined;
}

/** How far a first start looks for a session that did some work. */
const FIRST_START = { transcripts: 12, ms: 1500 };
/** A transcript that changed more lately may be that of a session which is still open. */
const QUIET_MS = 60 * 60_000;

/**
 * The newest file first, without those that were turned off or forgotten. Some may prove to be another project's.
 * A host whose sessions cannot be listed is named in `problems`.
 */
export function pastSessionsOf(store: Store, problems: string[] = []): UnrecordedSession[] {
  const roots = worktreesOf(store);
  const all = HOSTS.flatMap((host) =>
    (noting(problems, () => host.pastSessions?.list(store.machine, roots)) ?? []).map((session) => {
      let found: [string | undefined] | undefined;
      const startFolder = (): string | undefined =>
        (found ??= [session.folder ?? host.pastSessions?.startedIn?.(session.path, roots)])[0];
      return { ...session, host, id: recordId(host.name, session.sessionId), startFolder };
    }),
  );
  if (all.length === 0) return [];
  const [disabled, forgotten] = [new Set(disabledIds(store.machine)), readForgotten(store)];
  return all
    .filter(({ id, modified }) => !disabled.has(id) && modified > forgottenUntil(forgotten, id))
    .sort((left, right) => right.modified - left.modified);
}

/** The same, by when they were last at work. That is never after a file's own time, so few files need be opened. */
export function* latestWorkFirst(sessions: UnrecordedSession[]): Generator<UnrecordedSession> {
  const waiting: UnrecordedSession[] = [];
  for (const session of sessions) {
    while (waiting[0] && waiting[0].modified >= session.modified) yield* waiting.splice(0, 1);
    const modified = quietly(session.startFolder) ? lastWorkedAt(session) : session.modified;
    waiting.splice(waiting.findLastIndex((other) => other.modified >= modified) + 1, 0, { ...session, modified });
  }
  yield* waiting;
}

/** Its record, or `known` brought up to date. Nothing if it is empty, another project's, or kept out by a setting. */
export function readPastSession(
  store: Store,
  session: UnrecordedSession,
  known?: SessionRecord,
): SessionRecord | undefined {
  const { id, host, path, modified, events } = session;
  const there = storeWhereStarted(store, session);
  if (!there) return undefined;
  // Its branch is the transcript's to tell, since the checkout has moved on.
  const record = known ?? { ...newRecord(id, host.name, Math.floor(modified)), worktree: worktreeOf(there) };
  // An earlier version may have passed over lines that it could not read.
  if (known?.requests.length === 0) Object.assign(record, blankTranscriptFields(known.startedAt));
  if (!events) record.transcript = path;
  const unseen = events?.().filter(({ at = Infinity }) => !record.requests.length || at > record.updatedAt) ?? [];
  readNewEvents(there, record, host.transcript, [...startEvents(session), ...unseen]);
  if (!known && store.machine.now().getTime() - modified > QUIET_MS) record.ended = true;
  return isEmpty(record) || (record.scripted && !store.config.scripted) ? undefined : record;
}

/** For a session whose own events do not say where it is. */
export function startEvents({ folder }: PastSession): Event[] {
  return folder ? [{ type: "place", cwd: folder }] : [];
}

/** The store as seen from the worktree that it began in. Nothing if that is another project's, or excluded. */
export function storeWhereStarted(store: Store, session: UnrecordedSession): Store | undefined {
  const folder = session.startFolder();
  const project = folder === undefined ? undefined : findProject(folder, store.machine);
  if (!folder || project?.mainRoot !== store.project.mainRoot || isExcluded(store, folder)) return undefined;
  return { ...store, project };
}

/** In a project without any record, the latest session in which a person had work done, and those after it. */
export function firstRecords({ store, input, id, report }: HookCall, others: SessionRecord[]): SessionRecord[] {
  const isNew = input.source === undefined || input.source === "startup" || input.source === "clear";
  if (others.length > 0 || !isNew || pastRecordIds(store).length > 0) return [];
  const deadline = process.uptime() * 1000 + FIRST_START.ms;
  const records: SessionRecord[] = [];
  try {
    const earlier = pastSessionsOf(store).filter((past) => past.id !== id && past.path !== input.transcriptPath);
    let left = FIRST_START.transcripts;
    for (const session of latestWorkFirst(earlier)) {
      if (left === 0 || process.uptime() * 1000 > deadline) break;
      if (!storeWhereStarted(store, session)) continue;
      left--;
      const record = readPastSession(store, session);
      if (record) records.push(record);
      if (record && isWorking(record) && !record.scripted) break;
    }
  } catch (error) {
    report(error);
  }
  return records;
}

function worktreesOf(store: Store): string[] {
  return unique([
    store.project.root,
    store.project.mainRoot,
    ...linkedWorktrees(store).map(({ dotGit }) => dirname(dotGit)),
  ]);
}
