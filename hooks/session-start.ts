import { startSession } from "../src/lifecycle/start-session.ts";
import { runHook } from "../src/lifecycle/run-hook.ts";

runHook("session-start", startSession);
