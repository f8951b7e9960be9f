import { runHook } from "../src/lifecycle/run-hook.ts";
import { startTurn } from "../src/lifecycle/start-turn.ts";

runHook("turn-start", startTurn);
