import { runHook } from "../src/lifecycle/run-hook.ts";
import { toolFailureHook } from "../src/lifecycle/tool-failure.ts";

runHook(toolFailureHook);
