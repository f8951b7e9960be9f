// A subagent's events are merged in by time, since it matters whether an edit came before or after a check.
import type { Event } from "./event.ts";

interface Merger {
  /** Takes an event of the session itself, after those of its subagents that came before it. */
  takeOwn: (event: Event) => void;
  takeRest: () => void;
}

/** `delegated` loses each event as it is taken. */
export function mergerOf(delegated: Event[], take: (event: Event) => void): Merger {
  delegated.sort((left, right) => (right.at ?? 0) - (left.at ?? 0));
  const takeUntil = (until: number): void => {
    while (delegated.length > 0 && (delegated.at(-1)?.at ?? 0) < until) take(delegated.pop() as Event);
  };
  return {
    takeOwn(event) {
      if (event.type !== "place") takeUntil(event.at ?? 0);
      take(event);
    },
    takeRest: () => takeUntil(Infinity),
  };
}
