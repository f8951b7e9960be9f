import { runHook } from "../src/lifecycle/run-hook.ts";
import { turnStartHook } from "../src/lifecycle/start-turn.ts";

runHook(turnStartHook);
