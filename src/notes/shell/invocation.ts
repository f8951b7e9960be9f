// Takes the words of a command apart, in the same way for a note and for a call.
import { unwrapped } from "../../text/wrappers.ts";
import type { Invocation } from "../note.ts";
import { hasSubcommands, LAUNCHERS, longFormOf, PACKAGE_MANAGERS, programNamed } from "./programs.ts";

/** As a call has it. `firsts` are the operands that may be its subcommand, since those before may be values of flags. */
export type Called = Invocation & { firsts: string[] };

const FLAG_CLUSTER = /^-[a-zA-Z]{2,3}$/;
const VALUE = /(?<==).*/s;
const AROUND_PATH = /^\.\/(?=.)|(?<=.)\/$/g;
/** Where the value of a flag would otherwise pass for the subcommand, or the subcommand for a value. */
const VALUELESS = /^--(?:no-|verbose$|quiet$|silent$)/;

/** `words` have no quotes. */
export function invocationOf(words: string[]): Invocation {
  const { program, operands, flags, prefix } = calledAt(words, words.length - unwrapped(words).length);
  return { program, operands, flags, prefix };
}

/** Every way to read a call: `sudo pnpm vitest` runs sudo, pnpm and vitest. */
export function readingsOf(words: string[]): Called[] {
  const last = words.length - unwrapped(words).length;
  const launched = LAUNCHERS.includes(programNamed(words[last] ?? "")) ? [last + 1] : [];
  const first = words.findIndex((word) => !word.includes("="));
  return [...new Set([first, last, ...launched])]
    .map((start) => calledAt(words, start))
    .filter(({ program }) => program);
}

function calledAt(words: string[], from: number): Called {
  // A wrapper by itself, such as `sudo`, is the program.
  const start = from < words.length ? Math.max(0, from) : 0;
  const all = words
    .slice(start)
    .flatMap((word, index) => (index === 0 ? word.replace(/^docker-(?=compose)/, "docker ").split(" ") : word));
  const program = all[0]?.startsWith("-") ? "" : programNamed(all.shift() ?? "");
  const prefix = words.slice(0, start).map((word) => word.replace(VALUE, ""));
  const called: Called = { program, operands: [], flags: [], prefix, firsts: [] };
  let isPastFirst = false;
  all.forEach((word, index) => {
    if (word.startsWith("-")) return void called.flags.push(...flagsIn(word).map((flag) => longFormOf(program, flag)));
    if (!isPastFirst && PACKAGE_MANAGERS.includes(program) && ["run", "run-script"].includes(word)) return;
    const operand = isPastFirst ? word.replace(AROUND_PATH, "") : longFormOf(program, word.replace(AROUND_PATH, ""));
    called.operands.push(operand);
    if (!isPastFirst) called.firsts.push(operand);
    const before = all[index - 1] ?? "";
    isPastFirst ||=
      hasSubcommands(program) && (!before.startsWith("-") || before.includes("=") || VALUELESS.test(before));
  });
  return called;
}

function flagsIn(word: string): string[] {
  if (word === "--") return [];
  if (FLAG_CLUSTER.test(word)) return [...word.slice(1)].map((letter) => `-${letter}`);
  return word.includes("=") ? [word.slice(0, word.indexOf("=")), word] : [word];
}

/** What the catalogue finds it by: its program, or the flag that stands alone. */
export function nameOf({ program, flags }: Invocation): string {
  return program || (flags[0] ?? "");
}
