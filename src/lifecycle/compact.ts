import { recordTurn } from "../sessions/record-turn.ts";
import type { Hook } from "./run-hook.ts";

export const compactHook: Hook = { name: "compact", handle: (call) => void recordTurn(call) };
