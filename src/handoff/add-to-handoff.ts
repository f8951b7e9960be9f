// `carryover handoff`: what an agent or a person adds to the handoff, or closes in it.
import { addToSection } from "../store/add-to-section.ts";
import { CarryoverError, isReadOnly, UsageError } from "../store/errors.ts";
import { randomId } from "../store/hash.ts";
import { isInside } from "../store/paths.ts";
import { updateFile, withProjectLock, type Store } from "../store/store.ts";
import { clip, comparable, oneLine } from "../text/strings.ts";
import { handKey, handText, REMARK_SECTIONS } from "./bridge/read-bridge.ts";
import { readHandoff, recordIn, type Handoff } from "./read-handoff.ts";
import { isLive } from "./record/activity.ts";
import { close } from "./record/close-items.ts";
import { openItemsOf, SECTIONS, waitingId } from "./record/items.ts";
import { inLane } from "./record/lanes.ts";
import { append, keyOf, recordId, markActiveAt, type RemarkKind, type SessionRecord } from "./record/record.ts";
import { orderSessions } from "./record/session-order.ts";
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
}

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
  try {
    return withProjectLock(store, () => addToRecords(store, { ...additions, remarks }));
  } catch (error) {
    const handoff = isReadOnly(error) ? readHandoff(store) : undefined;
    if (!handoff || isInside(store.machine.carryoverHome, handoff.paths.bridge)) throw error;
    return addToBridge(store, handoff, { ...additions, remarks });
  }
}

function addToRecords(store: Store, additions: Additions): Added {
  const { remarks, close: closing } = additions;
  const handoff = readHandoff(store);
  const closed = closing.map((words) => findOpen(handoff, words));
  for (const { key } of closed) for (const record of handoff.records) close(record, key);
  handoff.hand = handoff.hand.filter((line) => !closed.some(({ key }) => key === handKey(line)));
  if (remarks.length > 0) {
    const record = currentRecord(store, handoff, additions);
    const at = store.machine.now().getTime();
    for (const { kind, text } of remarks) {
      record.closed = record.closed.filter((key) => key !== keyOf(text));
      if (record.remarks.some((known) => known.kind === kind && known.text === text)) continue;
      append(record.remarks, { at, kind, text }, MOST_REMARKS);
      markActiveAt(record, at);
    }
  }
  saveHandoff(store, handoff);
  return { bridge: handoff.paths.bridge, closed: closed.map(({ text }) => text) };
}

/** In a sandbox only the project can be written. The next hook takes these as edits by hand. */
function addToBridge(store: Store, handoff: Handoff, { remarks, close: closing }: Additions): Added {
  const closed = closing.map((words) => findOpen(handoff, words));
  updateFile(store, handoff.paths.bridge, (old = "") => {
    const kept = old.split("\n").filter((line) => !closed.some(({ text }) => line.endsWith(text)));
    return remarks.reduce((text, { kind, text: remark }) => {
      const heading = REMARK_SECTIONS.find((section) => section.kind === kind)?.heading;
      return heading && !text.includes(`- ${remark}\n`) ? addToSection(text, { heading }, [`- ${remark}`]) : text;
    }, kept.join("\n"));
  });
  return { bridge: handoff.paths.bridge, closed: closed.map(({ text }) => text) };
}

function currentRecord(store: Store, handoff: Handoff, { session, conversation }: Additions): SessionRecord {
  if (session) return recordIn(store, handoff, recordId(session.host, session.id), session.host);
  const here = handoff.records.filter((record) => inLane(record, handoff.lane) && !record.imported);
  const latest = conversation ? undefined : (orderSessions(here, handoff.lane).lead ?? here[0]);
  const id = recordId("", `${conversation ?? randomId(10)} ${handoff.lane.branch}`);
  return here.find((record) => isLive(record)) ?? latest ?? recordIn(store, handoff, id, "");
}

interface OpenItem {
  key: string;
  text: string;
}

function findOpen({ records, hand }: Handoff, words: string): OpenItem {
  const byHand = hand.filter(({ heading }) => heading !== SECTIONS.done);
  const open: OpenItem[] = [
    ...records.flatMap((record) => openItemsOf(record)).map(({ keys: [key = ""], text }) => ({ key, text })),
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
