import { runHook } from "../src/lifecycle/run-hook.ts";
import { subagentStartHook } from "../src/lifecycle/subagent-start.ts";

runHook(subagentStartHook);
