// Builds the journal, the bridge and the known errors from the transcripts of sessions that no hook saw.
import { basename } from "node:path";
import { turnShelf } from "../../conversations/shelf.ts";
import { readHandoff } from "../../handoff/read-handoff.ts";
import type { TranscriptFormat } from "../../handoff/record/event.ts";
import { readRecord } from "../../handoff/record/record-files.ts";
import type { Cursor } from "../../handoff/record/record.ts";
import { saveHandoff } from "../../handoff/save-handoff.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { EVERY_FILE } from "../../notes/catalogue/refresh.ts";
import { sessionOfBlock } from "../../notes/read/journal.ts";
import { withIndex } from "../../recall/word-index.ts";
import { takeInPast } from "../../sessions/keep-conversations.ts";
import {
  latestWorkFirst,
  pastSessionsOf,
  readPastSession,
  type UnrecordedSession,
} from "../../sessions/past-sessions.ts";
import { CarryoverError, describeError, noting } from "../../store/errors.ts";
import { eachLine, parseObject, withOpenFile } from "../../store/read-lines.ts";
import { isExcluded, withProjectLock, type Store } from "../../store/store.ts";
import { unique } from "../../text/strings.ts";

export interface TranscriptsReport {
  dryRun: boolean;
  recorded: number;
  /** They had a record, or a place in the journal, already. */
  known: number;
  /** They were empty, another project's, or kept out by a setting. */
  passedOver: number;
  /** How many conversations were taken in or added to. */
  conversations: number;
  problems: string[];
}

/** A host still writes to a session for a moment after its last event. */
const TIDYING_MS = 60_000;

/** Each session is saved as soon as it is read, so a run that is stopped goes on where it was. */
export function migrateTranscripts(store: Store, dryRun: boolean): TranscriptsReport {
  if (isExcluded(store, store.project.root))
    throw new CarryoverError(`${store.project.root} is under "exclude" in your config.json. Take it out there first.`);
  const problems: string[] = [];
  const all = [...latestWorkFirst(pastSessionsOf(store, problems))].reverse();
  const unread = unreadAmong(store, all);
  const report = {
    dryRun,
    recorded: 0,
    known: all.length - unread.length,
    passedOver: 0,
    conversations: 0,
    problems,
  };
  unread.forEach((session, index) => {
    store.progress?.(index, unread.length, "sessions recorded");
    noting(report.problems, () => {
      const isRecorded = dryRun ? readPastSession(store, session) !== undefined : record(store, session);
      report[isRecorded ? "recorded" : "passedOver"]++;
    });
  });
  store.progress?.(unread.length, unread.length, "sessions recorded");
  const onProblem = (error: unknown): void => void report.problems.push(describeError(error));
  if (!dryRun) report.conversations = takeInPast(store, { report: onProblem });
  // Left to the hooks, a large index would take dozens of prompts.
  if (!dryRun) withIndex(store, () => {}, EVERY_FILE, turnShelf(store));
  report.problems = unique(report.problems);
  return report;
}

function unreadAmong(store: Store, sessions: UnrecordedSession[]): UnrecordedSession[] {
  // A session's record is pruned long before its journal.
  const blocks = withCatalogue(store, (catalogue) => catalogue.find(KEYS.kind("journal")));
  const told = new Set(blocks.map(sessionOfBlock));
  return sessions.filter(({ id, host, path, size, modified, events }) => {
    const known = readRecord(store, id);
    if (known?.requests.length === 0) return true;
    if (known && events) return modified > known.updatedAt + TIDYING_MS;
    const cursor = known?.cursors[basename(path)];
    return cursor ? cursor.offset < size && tellsMore(host.transcript, path, cursor) : !told.has(id);
  });
}

/** A host may write lines of its own after a session's last hook. */
function tellsMore(format: TranscriptFormat, path: string, { offset, memo }: Cursor): boolean {
  const ownMemo = structuredClone(memo);
  let isTold = false;
  const take = (text?: string): void => {
    isTold ||= format.eventsOf(parseObject(text) ?? {}, ownMemo, path).length > 0;
  };
  withOpenFile(path, (fd, size) => eachLine(fd, [offset, size], take, () => isTold));
  return isTold;
}

function record(store: Store, session: UnrecordedSession): boolean {
  // The long read of a new session holds no lock, so no hook waits for it.
  const isKnown = readRecord(store, session.id) !== undefined;
  let read = isKnown ? undefined : readPastSession(store, session);
  if (!isKnown && !read) return false;
  withProjectLock(store, () => {
    const handoff = readHandoff(store);
    const known = handoff.records.find(({ id }) => id === session.id) ?? readRecord(store, session.id);
    if (known) read = readPastSession(store, session, known.imported ? undefined : known);
    if (read) handoff.records = [read, ...handoff.records.filter(({ id }) => id !== session.id)];
    saveHandoff(store, handoff);
  });
  return read !== undefined;
}
