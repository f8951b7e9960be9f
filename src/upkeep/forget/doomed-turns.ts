// The turns that are to be erased, as they are known again in a record, a fork or a transcript.
import { headOf } from "../../conversations/append.ts";
import { readConversation } from "../../conversations/files.ts";
import { closingIn, requestIn, titleOf, type Turn } from "../../conversations/turn.ts";
import { openingKeyOf } from "../../handoff/record/forgotten-turns.ts";
import { readRecord } from "../../handoff/record/record-files.ts";
import type { SessionRecord } from "../../handoff/record/record.ts";
import type { ForgottenTurn } from "../../notes/forgotten.ts";
import type { Store } from "../../store/store.ts";
import { lettersOf } from "../../text/quotations.ts";

export interface DoomedTurn extends ForgottenTurn {
  /** Nothing for one that only a record has. */
  number?: number;
  title: string;
  /** All that was said in it. */
  words: string;
}

const COMPARED_LETTERS = 60;

/** The turns of a session's conversation, and those that only its record has. */
export function turnsOfSession(store: Store, session: string): DoomedTurn[] {
  const record = readRecord(store, session);
  const kept = readConversation(store, session);
  const unkept = record ? ownRequests(record, kept) : [];
  const starts = [...kept, ...(record?.requests ?? [])].map(({ at }) => at);
  const latest = Math.max(headOf(store, session).updated, record?.updatedAt ?? 0);
  const timed = (from: number): Pick<DoomedTurn, "session" | "from" | "until"> => {
    const next = Math.min(...starts.filter((at) => at > from));
    return { session, from, until: Math.max(from, Math.min(next - 1, latest)) };
  };
  return [
    ...kept.map((turn) => {
      const words = turn.passages.map(({ text }) => text).join("\n\n");
      return { ...timed(turn.at), ...keysOf(turn), number: turn.number, title: titleOf(turn), words };
    }),
    ...unkept.map(({ at, text, answer = "" }) => {
      return { ...timed(at), request: openingKeyOf(text), title: text, words: `${text}\n\n${answer}` };
    }),
  ];
}

/** A fork's record begins with its parent's requests, which its conversation leaves out. */
function ownRequests({ requests, forkOf }: SessionRecord, kept: Turn[]): SessionRecord["requests"] {
  const copiedUntil = forkOf?.until ?? kept[0]?.at ?? 0;
  return requests.filter(({ at }) => at > copiedUntil && !kept.some((turn) => turn.at === at));
}

function keysOf(turn: Turn): Pick<ForgottenTurn, "request" | "answer"> {
  const closing = closingIn(turn);
  return { request: openingKeyOf(requestIn(turn)), answer: closing && openingKeyOf(closing.text) };
}

export function isCopyOf({ from, request }: DoomedTurn, turn: Turn): boolean {
  return turn.at === from && keysOf(turn).request === request;
}

/** Whether a text, which may have been cut, is part of what was said. */
export function isSaidIn(turns: Pick<DoomedTurn, "words">[], text: string): boolean {
  const opening = lettersOf(text.split("…")[0] ?? "").slice(0, COMPARED_LETTERS);
  return opening !== "" && turns.some(({ words }) => lettersOf(words).includes(opening));
}
