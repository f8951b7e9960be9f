// What the next session will be told, and what waits.
import type { FittedPart } from "../../briefing/fit.ts";
import { handoffWithDeferred } from "../../handoff/add-to-handoff.ts";
import { handKey, handText } from "../../handoff/bridge/read-bridge.ts";
import type { Handoff } from "../../handoff/read-handoff.ts";
import { isLive } from "../../handoff/record/activity.ts";
import { openItemsOf } from "../../handoff/record/items.ts";
import { orderSessions } from "../../handoff/record/session-order.ts";
import { waitingId } from "../../handoff/record/waiting-items.ts";
import { previewBriefing } from "../../sessions/preview-briefing.ts";
import type { Store } from "../../store/store.ts";
import { sumOf } from "../../text/collections.ts";
import { dayOf } from "../../text/dates.ts";
import { accountOf } from "../context.ts";
import { injectedLately } from "./injected.ts";
import type { BriefingPart, Now, WaitingItem } from "./shapes.ts";

/** A part can have thousands. `leftOut` counts them all. */
const MOST_UNSHOWN_LINES = 20;

export function nowOf(store: Store): Now {
  const handoff = handoffWithDeferred(store);
  const { text, tokens, parts } = previewBriefing(store, handoff);
  const shareOf = ({ share, lines }: FittedPart): number => (lines.length > 0 ? share : 0);
  const shares = sumOf(parts, shareOf) || 1;
  const told = parts.map((part) => ({ ...accountOf(part), share: shareOf(part) / shares, lines: linesOf(part) }));
  return {
    branch: handoff.lane.branch || undefined,
    briefing: { text, tokens, budget: store.config.budget.briefingTokens, parts: told },
    waiting: waitingIn(store, handoff, parts),
    injected: injectedLately(store),
  };
}

function linesOf({ lines, shown }: FittedPart): BriefingPart["lines"] {
  const given = new Set(shown.map(({ text }) => text));
  let unshown = 0;
  return lines.flatMap(({ heading, label, text, longer = text }) => {
    const fitted = [longer, text].find((one) => given.has(one));
    if (fitted === undefined && ++unshown > MOST_UNSHOWN_LINES) return [];
    return { heading, label, text: fitted ?? text, shown: fitted !== undefined };
  });
}

/** What the briefing has, and what it only counts of the sessions on other branches. Items that have faded are in neither. */
function waitingIn(store: Store, { records, hand, lane }: Handoff, parts: FittedPart[]): WaitingItem[] {
  const briefed = new Set(
    parts.flatMap(({ lines }) => lines.flatMap(({ key, isWaiting }) => (isWaiting ? [key] : []))),
  );
  const { others } = orderSessions(records, lane);
  const ofSessions = records.flatMap((record) => {
    const { id: session, branch, updatedAt } = record;
    return openItemsOf(record, { running: isLive(record) }).flatMap(({ section, keys: [key = ""], words = "" }) => {
      const isOffered = section === "waiting" && (briefed.has(key) || others.includes(record));
      return isOffered ? { id: waitingId(key), text: words, session, branch, day: dayOf(updatedAt) } : [];
    });
  });
  const byHand = hand
    .filter((line) => briefed.has(handKey(line)))
    .map((line) => ({ id: waitingId(handKey(line)), text: store.redact(handText(line)) }));
  const all = [...ofSessions, ...byHand];
  return all.filter((item) => all.find(({ id }) => id === item.id) === item);
}
