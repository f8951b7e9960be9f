import type { Command } from "./command.ts";

/** Every verb, in the order of `--help`. */
export const COMMANDS: Command[] = [];

/** The summary of each group of verbs. */
export const GROUPS: Record<string, string> = {};
