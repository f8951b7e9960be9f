import { asksForWork, recallForPrompt } from "../src/lifecycle/recall-prompt.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook("prompt", recallForPrompt, asksForWork);
