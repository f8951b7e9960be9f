import { readSync } from "node:fs";
import { resolve } from "node:path";
import { isatty } from "node:tty";
import { Command as Program, CommanderError, Option } from "commander";
import { appVersion } from "../store/app.ts";
import { CarryoverError, describeError, errorCode, UsageError } from "../store/errors.ts";
import { LIMITS, megabytes } from "../store/limits.ts";
import { isSwitchedOn, type Machine } from "../store/machine.ts";
import { decode, statOf } from "../store/read-file.ts";
import { openStore } from "../store/store.ts";
import type { Command, Flag } from "./command.ts";
import { COMMANDS, GROUPS } from "./commands.ts";

interface CommonOptions {
  json?: boolean;
  C?: string;
}

/** Runs one command line, and gives its exit code. */
export async function runCli(argv: string[], machine: Machine): Promise<number> {
  let exitCode = 0;
  const program = buildProgram(async (command, args, options) => {
    const cwd = resolve(options.C ?? ".");
    if (!statOf(cwd)?.isDirectory()) throw new UsageError(`${cwd} is not a folder. Check the value of -C.`);
    const store = (): ReturnType<typeof openStore> => {
      const opened = openStore(cwd, machine);
      for (const problem of opened.problems) process.stderr.write(`carryover: ${problem}\n`);
      return opened;
    };
    const outcome = await command.run({ args, options: options as never, machine, cwd, store, stdin: readStdin });
    if (!outcome) return;
    process.stdout.write(`${options.json ? JSON.stringify(outcome.json, null, 2) : outcome.text.trimEnd()}\n`);
    exitCode = outcome.failed ? 1 : 0;
  });

  try {
    await program.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const message = describeError(error);
    if (argv.includes("--json")) process.stdout.write(`${JSON.stringify({ error: message })}\n`);
    process.stderr.write(
      `carryover: ${isSwitchedOn(machine.env.CARRYOVER_DEBUG) ? (error as Error).stack : message}\n`,
    );
    return error instanceof UsageError ? 2 : 1;
  }
}

type Runner = (command: Command, args: string[], options: CommonOptions) => Promise<void>;

function buildProgram(run: Runner): Program {
  const program = new Program("carryover")
    .description("Memory for coding agents, in plain Markdown.")
    .version(appVersion())
    .option("--json", "print JSON")
    .option("-C <dir>", "run as if started in that folder")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (verb) => verb.name() })
    .showHelpAfterError("Add --help to see the usage and an example.")
    .exitOverride();

  for (const command of COMMANDS) {
    const [first = "", ...rest] = command.usage.split(" ");
    const summary = GROUPS[first];
    const group = summary && (program.commands.find((verb) => verb.name() === first) ?? program.command(first));
    const verb = group ? group.description(summary).command(rest.join(" ")) : program.command(command.usage);
    verb.description(command.summary).addHelpText("after", `\nExample:\n  ${command.example}`);
    for (const flag of command.flags ?? []) verb.addOption(optionOf(flag));
    verb.action(() => run(command, verb.args, verb.optsWithGlobals()));
  }
  return program;
}

function optionOf({ flags, help, repeats, choices }: Flag): Option {
  const option = new Option(flags, repeats ? `${help}; can repeat` : help);
  if (choices) option.choices(choices);
  if (!repeats) return option;
  const check = option.parseArg ?? ((value: string): string => value);
  return option.argParser((value, all: string[]) => [...all, check(value, value)]).default([], "none");
}

function readStdin(): string {
  if (isatty(0)) throw new UsageError("Nothing is piped in. Pipe the text, or give it as the flag's value.");
  const buffer = Buffer.allocUnsafe(LIMITS.stdinBytes + 1);
  let length = 0;
  while (length < buffer.length) {
    try {
      const read = readSync(0, buffer, length, buffer.length - length, null);
      if (read === 0) return decode(buffer.subarray(0, length)).text;
      length += read;
    } catch (error) {
      if (errorCode(error) === "EOF") return decode(buffer.subarray(0, length)).text;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  throw new CarryoverError(`The piped text is over the limit of ${megabytes(LIMITS.stdinBytes)}. Send less.`);
}
