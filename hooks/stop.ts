import { runHook } from "../src/lifecycle/run-hook.ts";
import { stopHook } from "../src/lifecycle/stop.ts";

runHook(stopHook);
