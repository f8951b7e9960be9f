import { fileHook } from "../src/lifecycle/recall-file.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(fileHook);
