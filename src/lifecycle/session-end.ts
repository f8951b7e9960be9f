import { fileStatesOf } from "../briefing/file-states.ts";
import { orderSessions } from "../handoff/record/session-order.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { recordTurn } from "../sessions/record-turn.ts";
import type { Hook } from "./run-hook.ts";

export const sessionEndHook: Hook = { name: "session-end", handle: endSession };

function endSession(call: HookCall): undefined {
  const handoff = recordTurn({ ...call, isLast: true });
  // No one waits for this hook, so it asks git what the next start would have to.
  const lead = handoff && orderSessions(handoff.records, handoff.lane).lead;
  if (lead && lead.id === call.id) fileStatesOf(call.store, lead);
}
