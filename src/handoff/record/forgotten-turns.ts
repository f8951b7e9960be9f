// Keeps a forgotten turn out of whatever reads a transcript: its own session's, or that of a fork, which has a copy.
import type { Forgotten, ForgottenTurn } from "../../notes/forgotten.ts";
import { shortHash } from "../../store/hash.ts";
import type { Redact } from "../../store/redact.ts";
import { comparable, plainText } from "../../text/strings.ts";
import type { Event } from "./event.ts";

/** A record and a conversation shorten a text, but keep this much of its opening as it is. */
const OPENING = 80;
/** "Done." may well be the answer when the same request is made again. */
const UNMISTAKABLE = 40;

export function openingKeyOf(text: string): string {
  return shortHash(comparable(plainText(text.slice(0, 400))).slice(0, OPENING), 6);
}

interface Reader {
  take: (event: Event) => void;
  withhold: (event: Event) => void;
}

interface Reading {
  session: string;
  /** The time of the latest event that the reader has. It may go on in mid-turn. */
  since: number;
  redact: Redact;
}

/** Call `finish` after the last event. */
export function withoutForgottenTurns(
  reader: Reader,
  { turns }: Forgotten,
  { session, since, redact }: Reading,
): { take: (event: Event) => void; finish: () => void } {
  const own = turns.filter((turn) => turn.session === session);
  const isInOwn = (at = NaN): boolean => own.some(({ from, until }) => at >= from && at <= until);
  const keyOf = (text: string): string => openingKeyOf(redact(text.slice(0, 2000)));
  let isBarred = isInOwn(since);
  // Some hosts give a copy a new time. So a turn with a forgotten request waits for its answer to tell whether it is one.
  let suspects: ForgottenTurn[] = [];
  let waiting: Event[] = [];

  const hand = (event: Event): void => {
    const isKept = event.type === "place" || event.type === "rewind" || !(isBarred || isInOwn(event.at));
    return isKept ? reader.take(event) : reader.withhold(event);
  };
  const finish = (): void => {
    waiting.forEach(hand);
    [suspects, waiting] = [[], []];
  };
  const take = (event: Event): void => {
    if (turns.length > 0 && event.type === "prompt" && !event.delegated) {
      finish();
      const key = keyOf(event.text);
      suspects = turns.filter(({ request }) => request === key);
      isBarred = isInOwn(event.at) || suspects.some(({ from }) => from === event.at);
    } else if (event.type === "say" && suspects.length > 0 && event.text.length >= UNMISTAKABLE) {
      const key = keyOf(event.text);
      isBarred ||= suspects.some(({ answer }) => answer === key);
    }
    return suspects.length > 0 ? void waiting.push(event) : hand(event);
  };
  return { take, finish };
}
