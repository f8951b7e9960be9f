import type { Command } from "./command.ts";
import { init } from "./init.ts";

/** Every verb, in the order of `--help`. */
export const COMMANDS: Command[] = [init];

/** The summary of each group of verbs. */
export const GROUPS: Record<string, string> = {};
