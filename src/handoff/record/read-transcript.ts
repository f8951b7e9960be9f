// Brings a record up to date with its transcript, reading from where it last stopped.
import { closeSync, readSync } from "node:fs";
import { basename, isAbsolute, resolve } from "node:path";
import { forgottenUntil, readForgotten, withoutForgotten } from "../../notes/forgotten.ts";
import { shortHash } from "../../store/hash.ts";
import { isObject, type JsonObject } from "../../store/jsonc.ts";
import { LIMITS } from "../../store/limits.ts";
import { pathWithin, realPath, withSlashes } from "../../store/paths.ts";
import { openRegular, statOf } from "../../store/read-file.ts";
import { eachLine, type TakeLine } from "../../store/read-lines.ts";
import { redactAll } from "../../store/redact.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { dayOf } from "../../text/dates.ts";
import { readable } from "../checks/output.ts";
import { applyEvent, type RecordUpdate } from "./apply-event.ts";
import { settleTurn } from "./apply-turn.ts";
import type { Event, TranscriptFormat } from "./event.ts";
import { markActiveAt, blankTranscriptFields, type Cursor, type SessionRecord } from "./record.ts";

const MARK_BYTES = 256;
/** Of a backlog past the limit, the share that is read from its start, for the opening request. */
const HEAD_SHARE = 1 / 16;
/** Reading may take this share of the time that others wait for the lock. Then only the last bytes are read. */
const READING_SHARE = 0.6;
const LAST_BYTES = 1024 * 1024;
const SCRATCH =
  /^(?:\/private)?\/(?:tmp|var\/folders|dev)\/|\/Temp\/|(?:^|\/)\.(?:claude|codex|gemini)\/(?:plans|projects|tmp)\//;
const OUR_OWN = /(?:^|\/)session-bridge\.md$/;

/** `told` is what a hook's payload adds to the transcript. True if anything happened. */
export function readNewEvents(
  store: Store,
  record: SessionRecord,
  format: TranscriptFormat,
  told: Event[] = [],
): boolean {
  const path = record.transcript;
  const now = store.machine.now().getTime();
  const before = contentOf(record);
  const isNews = path && wasRewritten(path, record.cursors[basename(path)]) ? readAgain(record) : () => true;

  const forgotten = readForgotten(store);
  const clean = (text: string): string => withoutForgotten(forgotten, store.redact(text), update.at);
  const update: RecordUpdate = { record, at: record.updatedAt, clean, locate: locator(store, record) };
  const until = forgottenUntil(forgotten, record.id);
  const take = (event: Event): void => {
    // An event without a time is as old as the last one that had one.
    const at = event.at ?? (Object.keys(record.days).length > 0 ? Infinity : 0);
    if (until === 0 || at > until || event.type === "place") applyEvent(event, update);
  };
  if (path) {
    // A subagent's events are merged in by time, since it matters whether an edit came before or after a check.
    const delegated: Event[] = [];
    for (const file of format.companions?.(path) ?? []) {
      readNew(store, record, file, format, (event) => {
        if (event.type === "edit") delegated.push({ ...event, delegated: true });
        if (event.type === "command")
          delegated.push({ ...event, output: readable(store.redact(event.output)), delegated: true });
      });
    }
    delegated.sort((left, right) => (right.at ?? 0) - (left.at ?? 0));
    const foldDelegated = (until: number): void => {
      while (delegated.length > 0 && (delegated.at(-1)?.at ?? 0) < until) {
        const event = delegated.pop() as Event;
        if (isNews(event)) take(event);
      }
    };
    readNew(store, record, path, format, (event) => {
      if (event.type !== "place") foldDelegated(event.at ?? 0);
      if (isNews(event)) take(event);
    });
    foldDelegated(Infinity);
  }
  for (const event of told) take(event);
  settleTurn(record, update.at);

  const changed = contentOf(record) !== before;
  if (changed && Object.keys(record.days).length === 0) markActiveAt(record, now, dayOf(now));
  return changed;
}

/**
 * Tells which events of a rewritten transcript to take. If it still has the session's start, it replaces what was
 * gathered. If it has lost that, the record is all that is left, and only later events are added.
 */
function readAgain(record: SessionRecord): (event: Event) => boolean {
  const { startedAt, updatedAt, place } = record;
  const cursors = (record.cursors = {});
  let isWhole: boolean | undefined;
  return ({ type, at = 0 }) => {
    if (type === "place") return true;
    if (isWhole === undefined && at <= startedAt)
      Object.assign(record, blankTranscriptFields(startedAt), { cursors, place });
    isWhole ??= at <= startedAt;
    return isWhole || at > updatedAt;
  };
}

function contentOf(record: SessionRecord): string {
  return JSON.stringify({ ...record, cursors: undefined, place: undefined, scripted: undefined, branch: undefined });
}

function wasRewritten(path: string, cursor: Cursor | undefined): boolean {
  const file = cursor && openRegular(path);
  if (!file) return false;
  try {
    // An emptied transcript is as good as a deleted one: the record is all that is left.
    const isWithin = Number.isInteger(cursor.offset) && cursor.offset >= 0 && cursor.offset <= file.size;
    return file.size > 0 && (!isWithin || markAt(file.fd, cursor.offset) !== cursor.mark);
  } finally {
    closeSync(file.fd);
  }
}

function markAt(fd: number, offset: number): string {
  const bytes = Buffer.alloc(Math.min(MARK_BYTES, offset));
  readSync(fd, bytes, 0, bytes.length, offset - bytes.length);
  return shortHash(bytes.toString("latin1"), 8);
}

function readNew(
  store: Store,
  record: SessionRecord,
  path: string,
  format: TranscriptFormat,
  take: (event: Event) => void,
): void {
  const cursor = record.cursors[basename(path)] ?? { offset: 0, mark: "", memo: {} };
  const stats = statOf(path);
  const file = stats?.isFile() && stats.size > cursor.offset ? openRegular(path) : undefined;
  if (!file) return;
  try {
    const ranges = rangesOf(cursor.offset, file.size);
    if (ranges.length > 1) record.skipped = true;
    const takeLine: TakeLine = (text, next, isWhole) => {
      const line = text === undefined ? undefined : parsed(text);
      if (text === undefined) record.skipped = true;
      // A last line that does not parse is still being written.
      if (line || isWhole) cursor.offset = next;
      if (line) for (const event of format.eventsOf(line, cursor.memo)) take(event);
    };
    // A hook that its host cuts off saves nothing, so every later one would be cut off too.
    const [last, deadline] = [file.size - LAST_BYTES, processorMs() + store.lockWaitMs * READING_SHARE];
    const isLate = (): boolean => cursor.offset < last && processorMs() > deadline;
    for (const range of ranges) eachLine(file.fd, range, takeLine, isLate);
    if (isLate()) {
      record.skipped = true;
      eachLine(file.fd, [last, file.size], takeLine);
    }
    const memo = redactAll(cursor.memo, store.redact);
    record.cursors[basename(path)] = { offset: cursor.offset, mark: markAt(file.fd, cursor.offset), memo };
  } finally {
    closeSync(file.fd);
  }
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function rangesOf(start: number, end: number): [number, number][] {
  const most = LIMITS.transcriptBacklogBytes;
  if (end - start <= most) return [[start, end]];
  return [
    [start, start + most * HEAD_SHARE],
    [end - most * (1 - HEAD_SHARE), end],
  ];
}

function parsed(text: string): JsonObject | undefined {
  try {
    const data: unknown = JSON.parse(text.replace(/^\ufeff/, ""));
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function locator(store: Store, { place }: SessionRecord): RecordUpdate["locate"] {
  const { root } = store.project;
  return (written) => {
    const path = isAbsolute(written) ? written : resolve(place.cwd ?? root, written);
    // The transcript may know the project by another name: through a symlink, or from before it moved.
    const inside =
      pathWithin(root, path) ?? pathWithin(root, realPath(path)) ?? (place.origin && pathWithin(place.origin, path));
    if (inside === undefined) return SCRATCH.test(withSlashes(path)) ? undefined : shownPath(store, path);
    return OUR_OWN.test(inside) ? undefined : inside || ".";
  };
}
