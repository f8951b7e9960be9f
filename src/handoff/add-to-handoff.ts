// `carryover handoff`: what an agent or a person adds to the handoff, or closes in it.
import * as v from "valibot";
import { CarryoverError, isReadOnly, UsageError } from "../store/errors.ts";
import { randomId } from "../store/hash.ts";
import { leaveRequest, readRequest, requestFolders } from "../store/inbox.ts";
import { withPrivateLock, type Store } from "../store/store.ts";
import { clip, comparable, oneLine } from "../text/strings.ts";
import { restates } from "./answer/claims.ts";
import { handKey, handText } from "./bridge/read-bridge.ts";
import { readHandoff, recordIn, type Handoff } from "./read-handoff.ts";
import { isLive } from "./record/activity.ts";
import { close } from "./record/close-items.ts";
import { SECTIONS } from "./record/item.ts";
import { openItemsOf } from "./record/items.ts";
import { inLane } from "./record/lanes.ts";
import { append, keyOf, recordId, markActiveAt, type RemarkKind, type SessionRecord } from "./record/record.ts";
import { orderSessions } from "./record/session-order.ts";
import { waitingId } from "./record/waiting-items.ts";
import { saveHandoff } from "./save-handoff.ts";

export interface Additions {
  remarks: { kind: RemarkKind; text: string }[];
  /** Ids such as `w3k9`, or an item's words. */
  close: string[];
  /** The session that the command runs in, if its host tells. */
  session?: { host: string; id: string };
  /** Names a conversation that may have no hooks. Its additions are never put into a session that is over. */
  conversation?: string;
}

export interface Added {
  bridge: string;
  /** The text of each item that was closed. */
  closed: string[];
  /** It was added in a sandbox, and the next hook writes it there. */
  deferred?: true;
}

/** Additions that are checked and redacted. */
const ENTRY = v.object({
  remarks: v.array(v.object({ kind: v.custom<RemarkKind>((kind) => typeof kind === "string"), text: v.string() })),
  closedKeys: v.array(v.string()),
  session: v.optional(v.object({ host: v.string(), id: v.string() })),
  conversation: v.optional(v.string()),
  at: v.number(),
});

export const DEFERRED_ENTRY = v.object({ handoff: ENTRY });

type Entry = v.InferOutput<typeof ENTRY>;

const REMARK_LENGTH = 1000;
const MOST_REMARKS = 200;

export function addToHandoff(store: Store, additions: Additions): Added {
  const remarks = additions.remarks.map(({ kind, text }) => ({ kind, text: oneLine(store.redact(text)) }));
  for (const { kind, text } of remarks) {
    if (text === "") throw new UsageError(`The text for --${kind} is empty. Say in a sentence what it is.`);
    if (text.length > REMARK_LENGTH) {
      throw new UsageError(
        `The text for --${kind} is over ${REMARK_LENGTH} characters. Shorten it, or save it as a note.`,
      );
    }
  }
  const apply = (handoff: Handoff): { entry: Entry; added: Added } => {
    const closed = additions.close.map((words) => findOpen(handoff, words));
    const { session, conversation } = additions;
    const at = store.machine.now().getTime();
    const entry = {
      remarks,
      closedKeys: closed.flatMap((item) => [item.key, ...twinsOf(handoff, item)]),
      session,
      conversation,
      at,
    };
    applyEntry(store, handoff, entry);
    return { entry, added: { bridge: handoff.paths.bridge, closed: closed.map(({ text }) => text) } };
  };
  try {
    return withPrivateLock(store, () => {
      const handoff = readHandoff(store);
      const { added } = apply(handoff);
      saveHandoff(store, handoff);
      return added;
    });
  } catch (error) {
    const { entry, added } = isReadOnly(error) ? apply(handoffWithDeferred(store)) : {};
    if (!added || !leaveRequest(store, { handoff: entry })) throw error;
    return { ...added, deferred: true };
  }
}

export function deferredEntries(store: Store): Entry[] {
  return requestFolders(store).flatMap((folder) => readRequest(folder, DEFERRED_ENTRY)?.handoff ?? []);
}

/** The handoff as it will be once a hook has taken in what was added in a sandbox. It is not for saving. */
export function handoffWithDeferred(store: Store): Handoff {
  const handoff = readHandoff(store);
  for (const entry of deferredEntries(store)) applyEntry(store, handoff, entry);
  return handoff;
}

export function applyEntry(store: Store, handoff: Handoff, entry: Entry): void {
  const { remarks, closedKeys, at } = entry;
  for (const key of closedKeys) for (const record of handoff.records) close(record, key);
  handoff.hand = handoff.hand.filter((line) => !closedKeys.includes(handKey(line)));
  if (remarks.length === 0) return;
  const record = currentRecord(store, handoff, entry);
  for (const { kind, text } of remarks) {
    record.closed = record.closed.filter((key) => key !== keyOf(text));
    if (record.remarks.some((known) => known.kind === kind && known.text === text)) continue;
    append(record.remarks, { at, kind, text }, MOST_REMARKS);
    markActiveAt(record, at);
  }
}

function currentRecord(store: Store, handoff: Handoff, { session, conversation }: Entry): SessionRecord {
  if (session) return recordIn(store, handoff, recordId(session.host, session.id), session.host);
  const here = handoff.records.filter((record) => inLane(record, handoff.lane) && !record.imported);
  const latest = conversation ? undefined : (orderSessions(here, handoff.lane).lead ?? here[0]);
  const id = recordId("", `${conversation ?? randomId(10)} ${handoff.lane.branch}`);
  return here.find((record) => isLive(record)) ?? latest ?? recordIn(store, handoff, id, "");
}

interface OpenItem {
  key: string;
  text: string;
  task?: string;
}

/** The other steps of its line, and items that it restated: those were not shown, and must not come back in its place. */
function twinsOf({ records }: Handoff, { key, task }: OpenItem): string[] {
  const open = records.flatMap((record) => openItemsOf(record));
  return open.flatMap((item) =>
    item.keys[0] === key || (task && item.task && restates(task, item.task)) ? item.keys : [],
  );
}

function findOpen({ records, hand }: Handoff, words: string): OpenItem {
  const byHand = hand.filter(({ heading }) => heading !== SECTIONS.done);
  const open: OpenItem[] = [
    ...records
      .flatMap((record) => openItemsOf(record))
      .map(({ keys: [key = ""], text, task }) => ({ key, text, task })),
    ...byHand.map((line) => ({ key: handKey(line), text: handText(line) })),
  ];
  const wanted = comparable(words);
  const distinct = [...new Map(open.map((item) => [item.key, item])).values()];
  const byId = distinct.filter(({ key }) => waitingId(key) === wanted || key === keyOf(words));
  const found = byId.length > 0 ? byId : distinct.filter(({ text }) => wanted && comparable(text).includes(wanted));
  if (found.length === 1 && found[0]) return found[0];

  const listed = (found.length > 0 ? found : distinct)
    .slice(0, 12)
    .map(({ text }) => `\n  ${clip(oneLine(text), 100)}`);
  const cause = found.length > 0 ? "Several open items match" : "No open item matches";
  const cure = listed.length > 0 ? ` Give the id of one of these:${listed.join("")}` : " Nothing is waiting.";
  throw new CarryoverError(`${cause} "${words}", so nothing was changed.${cure}`);
}
