import { promptHook } from "../src/lifecycle/prompt.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(promptHook);
