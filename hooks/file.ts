import { fileHook } from "../src/lifecycle/file.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(fileHook);
