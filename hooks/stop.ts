import { stopHook } from "../src/lifecycle/record-turn.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(stopHook);
