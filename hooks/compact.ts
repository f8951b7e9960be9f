import { compactHook } from "../src/lifecycle/compact.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(compactHook);
