import { promptHook } from "../src/lifecycle/recall-prompt.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(promptHook);
