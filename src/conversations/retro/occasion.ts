// When and where something happened, for a look back over many sessions.
import { dayOf } from "../../text/dates.ts";
import { turnId, type Turn } from "../turn.ts";

export type SessionTurn = Turn & { session: string };

export interface Occasion {
  /** A turn's, or the session's if its conversation is not kept. */
  id: string;
  day: string;
}

/** How many occasions of one thing are given. */
export const MOST_OCCASIONS = 3;

export function occasionOf({ session, number, at }: SessionTurn): Occasion {
  return { id: turnId(session, number), day: dayOf(at) };
}

/** The latest of each session, the latest first. */
export function oncePerSession<Item>(items: Item[], placeOf: (item: Item) => { session: string; at: number }): Item[] {
  const inOrder = items.toSorted((left, right) => placeOf(left).at - placeOf(right).at);
  const latest = new Map(inOrder.map((item) => [placeOf(item).session, item]));
  return inOrder.filter((item) => latest.get(placeOf(item).session) === item).reverse();
}
