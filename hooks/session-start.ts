import { runHook } from "../src/lifecycle/run-hook.ts";
import { sessionStartHook } from "../src/lifecycle/session-start.ts";

runHook(sessionStartHook);
