import { homedir } from "node:os";
import { join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Everything that Carryover takes from its surroundings. Tests and benchmarks pass their own. */
export interface Machine {
  env: Environment;
  home: string;
  carryoverHome: string;
  now: () => Date;
}

export function machineOf(env: Environment, now: () => Date = () => new Date()): Machine {
  const home = env.HOME || env.USERPROFILE || homedir();
  const carryoverHome = env.CARRYOVER_HOME ? expandHome(env.CARRYOVER_HOME, home) : join(home, ".carryover");
  return { env, home, carryoverHome, now };
}

/** An absolute path from one that may start with `~`. */
export function expandHome(path: string, home: string): string {
  return /^~($|[\\/])/.test(path) ? join(home, path.slice(1)) : resolve(path);
}

export function isSwitchedOn(value: string | undefined): boolean {
  return value !== undefined && !["", "0", "false"].includes(value.toLowerCase());
}
