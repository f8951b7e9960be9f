import type { Store } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import type { Machine } from "../store/machine.ts";
import type { Terminal } from "./terminal.ts";

/** What a verb is called with. */
export interface VerbCall<Options> {
  args: string[];
  options: Options;
  machine: Machine;
  /** The working folder, after `-C`. */
  cwd: string;
  store: () => Store;
  stdin: () => string;
  /** Nothing over MCP. */
  terminal?: Terminal;
  /** Takes an outcome that comes after `run` has returned. Nothing over MCP. */
  later?: (outcome: Promise<Outcome>) => void;
  /** Over MCP, the agent's conversation that the call is of. */
  conversation?: string;
}

/** What a verb found or did: `json` for `--json`, `text` otherwise. */
export interface Outcome {
  json: unknown;
  text: string;
  /** Adds colours for a terminal. Any that `text` has are removed first, as they may be a note's. */
  paint?: (text: string) => string;
  /** Exit with 1. */
  failed?: boolean;
}

export interface Flag {
  /** In commander's syntax, such as `--tag <tag>`. */
  flags: string;
  help: string;
  /** The option's value is a list, empty if the flag is not given. */
  repeats?: boolean;
  choices?: readonly string[];
}

export interface Verb<Options = never> {
  /** In commander's syntax, such as `save <kind> <title>`. A verb of a group reads `change start <name>`. */
  usage: string;
  summary: string;
  example: string;
  flags?: Flag[];
  /** Nothing is printed for a verb that returns nothing. */
  run: (call: VerbCall<Options>) => Outcome | undefined;
}

export const NOTHING_WRITTEN = "Dry run: nothing was written.";
export const DRY_RUN: Flag = { flags: "--dry-run", help: "say what would change, and change nothing" };

export const ALL_PROJECTS: Flag = { flags: "--all-projects", help: "look in your other projects too" };

export function countIn(written: string | undefined, refusal: string): number | undefined {
  if (written !== undefined && !/^[1-9]\d*$/.test(written)) throw new UsageError(refusal);
  return written ? Number(written) : undefined;
}

export function limitIn(written: string | undefined): number | undefined {
  return countIn(written, `--limit is "${written}". Give a whole number above 0.`);
}

/** The value of a `--body` that replaces one. A pipe whose first command has failed must not erase the text. */
export function newBodyIn(written: string | undefined, stdin: () => string, howToRemove: string): string | undefined {
  if (written !== "-") return written;
  const piped = stdin();
  if (!piped.trim()) throw new UsageError(`Nothing was piped in. To remove the body, use ${howToRemove}.`);
  return piped;
}
