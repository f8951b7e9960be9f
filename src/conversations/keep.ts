// Brings a conversation up to date with its transcript. It has a place of its own in the transcript, apart from the
// record's: a record may skip ahead to stay quick, and is pruned, but a conversation takes every line in the end.
import { basename, join } from "node:path";
import * as v from "valibot";
import { mergerOf } from "../handoff/record/delegated.ts";
import type { Event, TranscriptFormat } from "../handoff/record/event.ts";
import { withoutForgottenTurns } from "../handoff/record/forgotten-turns.ts";
import { OwnTurns, tellsWhere } from "../handoff/record/own-turns.ts";
import type { Cursor } from "../handoff/record/record.ts";
import { CURSOR, PLACE } from "../handoff/record/schema.ts";
import { TRAIL, type Trail } from "../handoff/record/trail.ts";
import { markAt, wasRewritten } from "../handoff/record/unread-lines.ts";
import { conversationForgottenUntil, readForgotten } from "../notes/forgotten.ts";
import { readState, statOf } from "../store/read-file.ts";
import { eachLine, parseObject, withOpenFile } from "../store/read-lines.ts";
import { redactAll } from "../store/redact.ts";
import { privateFile } from "../store/state-files.ts";
import { withProjectLock, type Store } from "../store/store.ts";
import { writeState } from "../store/write-file.ts";
import { sumOf } from "../text/collections.ts";
import { appendTo, headOf } from "./append.ts";
import { rememberTurns, withoutCopies } from "./copies.ts";
import { keptSince } from "./expire.ts";
import { Gatherer } from "./gather.ts";

export interface Speaking {
  /** The id of the session's record. */
  id: string;
  host: string;
  format: TranscriptFormat;
  transcript?: string;
  /** What a hook's payload adds to the transcript. */
  told?: Event[];
  /** In place of a transcript, all that has happened in a session that can only be read whole. */
  history?: Event[];
  /** As git tells it now, for a host whose transcript does not. */
  branch?: string;
  scripted?: boolean;
}

/** `updated` is the conversation's when this was written. It is older if a kill came between the two writes. */
const READING = v.object({
  cursors: v.record(v.string(), CURSOR),
  place: PLACE,
  trail: v.optional(TRAIL),
  scripted: v.optional(v.boolean()),
  updated: v.number(),
});
type Reading = v.InferOutput<typeof READING>;

/** In bytes. A stop loses what subagents did after that place, so with theirs up to this much is read even if late. */
const IN_ONE_GO = 16 * 1024 * 1024;

function readingFile({ project }: Store, session: string): string {
  return join(privateFile(project, "readings"), `${session}.json`);
}

/** Where the session has been, as far as its conversation has been read. */
export function trailOf(store: Store, session: string): Trail | undefined {
  return readState(readingFile(store, session), READING)?.trail;
}

/** False if there is more to read, because `isLate` came first or another process was at the same work. */
export function keepConversation(store: Store, speaking: Speaking, isLate: () => boolean): boolean {
  const { id, host, transcript, told = [], history = [] } = speaking;
  const known = readState(readingFile(store, id), READING);
  const own = transcript && known?.cursors[basename(transcript)];
  const isLost = !known || (own && wasRewritten(transcript, own));
  const isRead = !transcript || (own && !isLost && own.offset === statOf(transcript)?.size);
  if (isRead && told.length + history.length === 0) return true;

  const [head, forgotten] = [headOf(store, id), readForgotten(store)];
  const stateBefore = JSON.stringify([known, forgotten]);
  const stateNow = (): string => JSON.stringify([readState(readingFile(store, id), READING), readForgotten(store)]);
  const reading: Reading = isLost ? { cursors: {}, place: {}, updated: 0 } : known;
  // Reading again from an earlier place, what the conversation has is passed over.
  const keptUntil = reading.updated < head.updated || !own ? head.updated : 0;
  const barredUntil = Math.max(conversationForgottenUntil(forgotten, id), keptSince(store));
  const now = store.machine.now().getTime();
  const gatherer = new Gatherer(store, forgotten, reading.place, now);
  let latest = 0;
  let awaitsCut = Boolean(own && isLost && speaking.format.isCutByRewind);
  /** The turns that the conversation has, and that the transcript no longer had before this place, were taken back. */
  const markCut = (): void => {
    if (awaitsCut) gatherer.take({ type: "rewind", after: latest });
    awaitsCut = false;
  };
  const take = (event: Event): void => {
    if (event.type !== "place" && (event.at ?? 0) > keptUntil) markCut();
    const after = told.includes(event) ? barredUntil : Math.max(barredUntil, keptUntil);
    const at = event.at ?? (latest || (after > 0 ? 0 : now));
    if (event.type === "place") reading.scripted ??= event.scripted;
    else latest = Math.max(latest, event.at ?? 0);
    if (event.delegated && event.type === "command") return;
    const isAlwaysTaken = event.type === "place" || (event.type === "rewind" && event.isMisfiled);
    if (isAlwaysTaken || after === 0 || at > after) gatherer.take(event);
  };
  const ownTurns = new OwnTurns(store, (reading.trail ??= {}), take, told);
  const kept = withoutForgottenTurns(ownTurns, forgotten, { session: id, since: head.updated, redact: store.redact });
  history.forEach(kept.take);
  const isWhole = readOn(store, speaking, reading, isLate, kept.take);
  // The payload's words are the transcript's last, so they wait while some of that is unread.
  if (isWhole) told.forEach(kept.take);
  kept.finish();
  ownTurns.finish(reading.cursors);
  if (isWhole) markCut();
  const isBarred = (speaking.scripted ?? reading.scripted) && !store.config.scripted;
  const gathered = isBarred ? [] : gatherer.finish();
  for (const addition of gathered) if ("turn" in addition) addition.turn.branch ??= speaking.branch;

  // The long read held no lock, so that no hook waited for it. Another process may since have read, or forgotten.
  return withProjectLock(store, () => {
    if ((transcript || history.length > 0) && stateNow() !== stateBefore) return false;
    const additions = head.turns === 0 ? withoutCopies(store, id, gathered) : gathered;
    const written = appendTo(store, id, host, additions, latest) ?? head.updated;
    const updated = isWhole || latest >= keptUntil ? written : 0;
    // In the order of the schema, so that the same state is the same bytes.
    writeState(readingFile(store, id), v.parse(READING, { ...reading, updated }));
    rememberTurns(store, id, additions);
    return isWhole;
  });
}

/** True if the transcript was read to its end. */
function readOn(
  store: Store,
  { transcript, format }: Speaking,
  { cursors }: Reading,
  isLate: () => boolean,
  take: (event: Event) => void,
): boolean {
  if (!transcript) return true;
  const companions = format.companions?.(transcript) ?? [];
  const unreadIn = (path: string): number => (statOf(path)?.size ?? 0) - (cursors[basename(path)]?.offset ?? 0);
  const mayStop = sumOf(companions, unreadIn) <= 0 || sumOf([transcript, ...companions], unreadIn) > IN_ONE_GO;
  const read = (path: string, takeEvent: (event: Event) => void): boolean => {
    const cursor: Cursor = cursors[basename(path)] ?? { offset: 0, mark: "", memo: {} };
    if (unreadIn(path) <= 0 || !statOf(path)?.isFile()) return true;
    let wasStopped = false;
    const takeLine = (text: string | undefined, next: number, isWhole: boolean): void => {
      const line = parseObject(text);
      // A last line that does not parse is still being written.
      if (line || isWhole || text === undefined) cursor.offset = next;
      if (line) format.eventsOf(line, cursor.memo, path).forEach(takeEvent);
    };
    withOpenFile(path, (fd, size) => {
      const start = cursor.offset;
      eachLine(fd, [start, size], takeLine, () => (wasStopped = mayStop && cursor.offset > start && isLate()));
      cursor.mark = markAt(fd, cursor.offset);
    });
    cursors[basename(path)] = { ...cursor, memo: redactAll(cursor.memo, store.redact) };
    return !wasStopped;
  };

  const delegated: Event[] = [];
  for (const file of companions)
    read(file, (event) => tellsWhere(event) && delegated.push({ ...event, delegated: true }));
  const { takeOwn, takeRest } = mergerOf(delegated, take);
  const isWhole = read(transcript, takeOwn);
  if (isWhole) takeRest();
  return isWhole;
}
