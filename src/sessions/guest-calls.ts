// A session that has changed other repositories is a guest in their stores, and its hooks are repeated there.
import { resolve } from "node:path";
import type { Event } from "../handoff/record/event.ts";
import { HERE } from "../handoff/record/projects-at.ts";
import { readRecord } from "../handoff/record/record-files.ts";
import type { Request, SessionRecord } from "../handoff/record/record.ts";
import type { Trail } from "../handoff/record/trail.ts";
import { checkoutAt } from "../store/git.ts";
import { isExcluded, openStore, type Store } from "../store/store.ts";
import type { HookCall } from "./hook-call.ts";

interface GuestStore {
  store: Store;
  /** The time of the latest event that belongs there. */
  filedAt: number;
  /** Tells its readers that the session began elsewhere. */
  arrival: Event;
}

/** The stores of the other repositories that have turns of a session. */
export function guestStores(own: Store, { base = HERE, filedIn = {} }: Trail = {}): GuestStore[] {
  return Object.entries(filedIn).flatMap(([root, filedAt]) => {
    const store = root !== HERE && checkoutAt(root) && openStore(root, own.machine, own.isHook);
    if (!store || store.frozen || isExcluded(store, root)) return [];
    return { store, filedAt, arrival: { type: "place", base: resolve(own.project.root, base) } };
  });
}

/**
 * A call for each store that is behind this record. `asked` are its requests before this hook: without a transcript,
 * they are all that is left of the prompt by the time its turn shows where it belongs.
 */
export function guestCalls(call: HookCall, record: SessionRecord, asked: Request[] = []): HookCall[] {
  const { input } = call;
  const turn = record.trail?.turn;
  return guestStores(call.store, record.trail).flatMap(({ store, filedAt, arrival }) => {
    const { trail = {}, ended } = readRecord(store, record.id) ?? {};
    const hasTurn = trail.turn?.since === turn?.since;
    const mustGiveBack = hasTurn && turn?.isExcluded && trail.turn?.wasTaken;
    if ((trail.filedIn?.[HERE] ?? 0) >= filedAt && !mustGiveBack && (ended || !record.ended)) return [];

    const missed = record.transcript || hasTurn ? [] : asked.filter(({ at }) => at >= (turn?.since ?? Infinity));
    const events: Event[] = [
      arrival,
      ...missed.map(({ at, text }): Event => ({ type: "prompt", at, text })),
      ...input.events,
    ];
    const session = { transcriptPath: record.transcript, scripted: record.scripted };
    return { ...call, store, id: record.id, isGuest: true, input: { ...input, ...session, events } };
  });
}
