import { runHook } from "../src/lifecycle/run-hook.ts";
import { sessionStartHook } from "../src/lifecycle/start-session.ts";

runHook(sessionStartHook);
