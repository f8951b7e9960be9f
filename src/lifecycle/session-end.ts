import { composeBriefing } from "../briefing/briefing.ts";
import { turnShelf } from "../conversations/shelf.ts";
import type { Handoff } from "../handoff/read-handoff.ts";
import { withIndex } from "../recall/word-index.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { hostInstructions } from "../sessions/host-instructions.ts";
import { adoptMerged } from "../sessions/merged-branches.ts";
import { recordTurn } from "../sessions/record-turn.ts";
import type { Hook } from "./run-hook.ts";

/** Claude Code gives this hook a second and a half, and the index may take twice the budget. */
const FRESHNESS = { files: 0, history: false, budgetMs: 200 };

export const sessionEndHook: Hook = { name: "session-end", handle: endSession };

function endSession(call: HookCall): undefined {
  const handoff = recordTurn({ ...call, isLast: true });
  if (handoff) prepareNextSession(call, handoff);
}

/** Indexes this session for the next one's first prompt, and leaves git's answers and the notes ready for its start. */
function prepareNextSession(call: HookCall, handoff: Handoff): void {
  const { store, host } = call;
  withIndex(store, () => undefined, FRESHNESS, turnShelf(store));
  adoptMerged(store, handoff);
  const freshness = { ...FRESHNESS, budgetMs: 0 };
  composeBriefing(store, handoff, { host: host.name, instructions: hostInstructions(call), freshness });
}
