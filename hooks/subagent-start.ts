import { subagentStartHook } from "../src/lifecycle/recall-subagent.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(subagentStartHook);
