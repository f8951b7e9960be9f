import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../routes.ts";
import { refresh, revision } from "./query.ts";
import { ask, type Failure } from "./server.ts";
import { useShared } from "./shared.ts";

const BEAT_MS = 2000;

export interface Pulse {
  latest?: Result<"stamp">;
  failure?: Failure;
}

/** Asks whether the memory has changed, for as long as the tab is seen, and refreshes the page when it has. */
export function usePulse(): Pulse {
  const [pulse, setPulse] = useState<Pulse>({});
  const seen = useRef<string | undefined>(undefined);

  useLayoutEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    const beat = async (): Promise<void> => {
      const next: Pulse = await ask("stamp", {}).then(
        (latest) => ({ latest }),
        (failure: Failure) => ({ failure }),
      );
      if (!isWanted) return;
      const [before, stamp] = [seen.current, next.latest?.stamp ?? ""];
      seen.current = stamp;
      if (stamp !== before) setPulse(next);
      if (stamp && before !== undefined && stamp !== before) refresh();
      else timer = window.setTimeout(whenSeen, BEAT_MS);
    };
    // A hidden tab gets no frames.
    const whenSeen = (): number => requestAnimationFrame(() => isWanted && void beat());
    void beat();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [useShared(revision)]);

  return pulse;
}
