import { commandHook } from "../src/lifecycle/command.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook(commandHook);
