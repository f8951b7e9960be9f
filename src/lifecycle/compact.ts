import type { HookCall } from "../sessions/hook-call.ts";
import { markEmptied } from "../sessions/injections.ts";
import { recordTurn } from "../sessions/record-turn.ts";
import type { Hook } from "./run-hook.ts";

export const compactHook: Hook = { name: "compact", handle: beforeCompaction };

function beforeCompaction(call: HookCall): undefined {
  // No start follows for such a host, so its next prompt is briefed.
  if (call.id && call.input.source === "compact") markEmptied(call.store, call.id);
  recordTurn(call);
}
