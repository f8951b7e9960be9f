import { join } from "node:path";
import { expandHome, type Machine } from "../../store/machine.ts";

export function geminiFolder({ env, home }: Machine): string {
  return join(env.GEMINI_CLI_HOME ? expandHome(env.GEMINI_CLI_HOME, home) : home, ".gemini");
}
