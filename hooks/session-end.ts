import { runHook } from "../src/lifecycle/run-hook.ts";
import { sessionEndHook } from "../src/lifecycle/session-end.ts";

runHook(sessionEndHook);
