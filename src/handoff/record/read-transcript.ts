// Brings a record up to date with its transcript, reading from where it last stopped.
import { basename, isAbsolute } from "node:path";
import { forgottenUntil, readForgotten, withoutForgotten } from "../../notes/forgotten.ts";
import { isInside, pathWithin, realPath } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { withOpenFile } from "../../store/read-lines.ts";
import { redactAll } from "../../store/redact.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { nativePath, resolvePath } from "../../store/windows-paths.ts";
import { readable } from "../checks/output.ts";
import { applyEvent } from "./apply-event.ts";
import { settleTurn } from "./apply-turn.ts";
import { mergerOf } from "./delegated.ts";
import type { Event, TranscriptFormat } from "./event.ts";
import { withoutForgottenTurns } from "./forgotten-turns.ts";
import { OwnTurns, tellsWhere } from "./own-turns.ts";
import { baseOf, HERE } from "./projects-at.ts";
import { markActiveAt, blankTranscriptFields, type RecordUpdate, type SessionRecord } from "./record.ts";
import { isScratch } from "./scratch.ts";
import { readUnread, wasRewritten, type LineReader } from "./unread-lines.ts";

const OUR_OWN = /(?:^|\/)session-bridge\.md$/;

/** `told` is what a hook's payload adds to the transcript. True if anything happened. */
export function readNewEvents(
  store: Store,
  record: SessionRecord,
  format: TranscriptFormat,
  told: Event[] = [],
): boolean {
  const now = store.machine.now().getTime();
  const before = contentOf(record);

  const forgotten = readForgotten(store);
  const clean = (text: string): string => withoutForgotten(forgotten, store.redact(text), update.at);
  const update: RecordUpdate = { record, at: record.updatedAt, clean, locate: locator(store, record) };
  const until = forgottenUntil(forgotten, record.id);
  const take = (event: Event): void => {
    // An event without a time is as old as the last one that had one.
    const at = event.at ?? (Object.keys(record.days).length > 0 ? Infinity : 0);
    if (until === 0 || at > until || event.type === "place") applyEvent(event, update);
  };
  // A record that was begun without a trail was this project's.
  record.trail ??= { base: record.place.origin && HERE, cwd: record.place.cwd };
  const own = new OwnTurns(store, record.trail, take, told);
  const kept = withoutForgottenTurns(own, forgotten, { session: record.id, since: update.at, redact: store.redact });
  if (record.transcript) readTranscript(store, record, record.transcript, format, kept.take);
  told.forEach(kept.take);
  kept.finish();
  own.finish(record.cursors);
  settleTurn(record, update.at);

  const changed = contentOf(record) !== before;
  if (changed && Object.keys(record.days).length === 0) markActiveAt(record, now);
  return changed;
}

function readTranscript(
  store: Store,
  record: SessionRecord,
  path: string,
  format: TranscriptFormat,
  take: (event: Event) => void,
): void {
  const known = record.cursors[basename(path)];
  // A session may go on in a file of another name, which may or may not repeat what came before.
  const isChanged = known ? wasRewritten(path, known) : record.requests.length > 0 && statOf(path);
  const isNews = isChanged ? readAgain(record, known && format.isCutByRewind) : () => true;
  const nextDeadline = (): number => processorMs() + store.readingMs;
  let deadline = nextDeadline();
  const read = (file: string, takeEvent: (event: Event) => void, requests?: LineReader["requests"]): void => {
    const cursor = record.cursors[basename(file)] ?? { offset: 0, mark: "", memo: {} };
    const stats = statOf(file);
    if (!stats?.isFile() || stats.size <= cursor.offset) return;
    const reader: LineReader = {
      take: (line) => format.eventsOf(line, cursor.memo, file).forEach(takeEvent),
      isLate: () => processorMs() >= deadline,
      requests,
    };
    if (withOpenFile(file, (fd, size) => readUnread(fd, size, cursor, reader)) === false) record.skipped = true;
    record.cursors[basename(file)] = { ...cursor, memo: redactAll(cursor.memo, store.redact) };
  };

  const delegated: Event[] = [];
  for (const file of format.companions?.(path) ?? []) {
    read(file, (event) => {
      const short = event.type === "command" && { output: readable(store.redact(event.output)) };
      if (tellsWhere(event)) delegated.push({ ...event, ...short, delegated: true });
    });
  }
  const { takeOwn, takeRest } = mergerOf(delegated, (event) => {
    if (isNews(event)) take(event);
  });
  deadline = nextDeadline();
  read(path, takeOwn, {
    hasOpening: () => record.requests.length > 0 || record.trail?.turn?.since !== undefined,
    isRequest: (line) => format.eventsOf(line, {}).some((event) => event.type === "prompt" && !event.delegated),
  });
  takeRest();
}

/**
 * Tells which events of a rewritten transcript to take. If it still has the session's start, it replaces what was
 * gathered. If it has lost that, the record is all that is left, and only later events are added.
 */
function readAgain(record: SessionRecord, wasCut = false): (event: Event) => boolean {
  const { startedAt, updatedAt, place } = record;
  const cursors = (record.cursors = {});
  delete record.trail?.turn;
  const startOver = (): unknown => Object.assign(record, blankTranscriptFields(startedAt), { cursors, place });
  if (wasCut) startOver();
  let isWhole: boolean | undefined = wasCut || undefined;
  return ({ type, at = 0 }) => {
    if (type === "place") return true;
    if (isWhole === undefined && at <= startedAt) startOver();
    isWhole ??= at <= startedAt;
    return isWhole || at > updatedAt;
  };
}

function contentOf(record: SessionRecord): string {
  const whereabouts = { cursors: undefined, place: undefined, trail: undefined, branch: undefined };
  return JSON.stringify({ ...record, ...whereabouts, scripted: undefined });
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function locator(store: Store, { place }: SessionRecord): RecordUpdate["locate"] {
  const { root } = store.project;
  const withinOrigin = (path: string): string | undefined => {
    const { origin, cwd = root } = place;
    const isOurs = origin && (!statOf(origin) || (isInside(origin, cwd) && baseOf(store, origin) === HERE));
    return isOurs ? pathWithin(origin, path) : undefined;
  };
  return (written) => {
    const path = isAbsolute(written) ? nativePath(written) : resolvePath(place.cwd ?? root, written);
    // The transcript may know the project by another name: through a symlink, as a worktree, or from before it moved.
    const inside = pathWithin(root, path) ?? pathWithin(root, realPath(path)) ?? withinOrigin(path);
    if (inside !== undefined) return OUR_OWN.test(inside) ? undefined : inside || ".";
    return isScratch(store, path) ? undefined : shownPath(store, path);
  };
}
