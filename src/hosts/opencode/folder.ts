import { join } from "node:path";
import type { Machine } from "../../store/machine.ts";

export function opencodeFolder({ env, home }: Machine): string {
  return join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode");
}
