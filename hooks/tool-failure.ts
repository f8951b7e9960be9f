import { toolFailureHook } from "../src/lifecycle/recall-failure.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(toolFailureHook);
