import { runHook } from "../src/lifecycle/run-hook.ts";
import { turnStartHook } from "../src/lifecycle/turn-start.ts";

runHook(turnStartHook);
