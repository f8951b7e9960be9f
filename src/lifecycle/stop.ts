import { recordTurn } from "../sessions/record-turn.ts";
import type { Hook } from "./run-hook.ts";

export const stopHook: Hook = { name: "stop", handle: (call) => void recordTurn(call) };
