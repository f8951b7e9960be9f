import { homedir } from "node:os";
import { join } from "node:path";
import { statOf } from "./read-file.ts";
import { nativePath, resolvePath } from "./windows-paths.ts";

const FOLDER = ".carryover";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Everything that Carryover takes from its surroundings. Tests and benchmarks pass their own. */
export interface Machine {
  env: Environment;
  home: string;
  carryoverHome: string;
  now: () => Date;
  platform: NodeJS.Platform;
}

export function machineOf(given: Environment, now = (): Date => new Date(), platform = process.platform): Machine {
  const env = platform === "win32" ? inCapitals(given) : given;
  const shellsHome = nativePath(env.HOME || env.USERPROFILE || homedir(), platform);
  // On Windows, agents keep their settings in the profile, whatever HOME says. A memory that is in HOME stays there.
  const home = platform === "win32" && env.USERPROFILE ? nativePath(env.USERPROFILE, platform) : shellsHome;
  const usual = join(home !== shellsHome && statOf(join(shellsHome, FOLDER)) ? shellsHome : home, FOLDER);
  const carryoverHome = env.CARRYOVER_HOME ? expandHome(env.CARRYOVER_HOME, home) : usual;
  return { env, home, carryoverHome, now, platform };
}

/** Windows ignores the case of a variable's name, and a copy of its environment would not. */
function inCapitals(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toUpperCase(), value]));
}

/** An absolute path from one that may start with `~`. */
export function expandHome(path: string, home: string): string {
  return /^~($|[\\/])/.test(path) ? join(home, path.slice(1)) : resolvePath(".", path);
}

export function isSwitchedOn(value: string | undefined): boolean {
  return value !== undefined && !["", "0", "false"].includes(value.toLowerCase());
}
