import { join } from "node:path";
import { expandHome, type Machine } from "../../store/machine.ts";

export function codexFolder({ env, home }: Machine): string {
  return env.CODEX_HOME ? expandHome(env.CODEX_HOME, home) : join(home, ".codex");
}
