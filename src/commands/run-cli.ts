import { Command, CommanderError, Option } from "commander";
import { finishSandboxed, openStore, type Store } from "../memory/memory.ts";
import { appVersion } from "../store/app.ts";
import { decode } from "../store/encoding.ts";
import { describeError, UsageError } from "../store/errors.ts";
import { isSwitchedOn, type Machine } from "../store/machine.ts";
import { statOf } from "../store/read-file.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { inert, inertJson } from "../text/inert.ts";
import type { Flag, Outcome, Verb } from "./command.ts";
import { GROUPS, SECTIONS } from "./commands.ts";
import { progressOn } from "./progress.ts";
import type { Terminal } from "./terminal.ts";

/** Runs one command line, and gives its exit code. `mcp` and `ui` go on serving after that. */
export function runCli(argv: string[], machine: Machine, terminal: Terminal): number {
  const { stdout, stderr } = terminal;
  let exitCode = 0;
  /** Gives the exit code. */
  const report = (error: unknown): number => {
    const message = describeError(error);
    if (argv.includes("--json")) stdout.write(`${inertJson({ error: message })}\n`);
    const told = isSwitchedOn(machine.env.CARRYOVER_DEBUG) ? String((error as Error).stack) : message;
    stderr.write(`carryover: ${inert(told)}\n`);
    return error instanceof UsageError ? 2 : 1;
  };
  const program = buildProgram(terminal, (verb, parsed) => {
    const { json, C: folder = ".", ...options } = parsed.optsWithGlobals();
    const cwd = resolvePath(terminal.cwd, folder);
    if (!statOf(cwd)?.isDirectory()) throw new UsageError(`${cwd} is not a folder. Check the value of -C.`);
    const store = (): Store => {
      const opened = { ...openStore(cwd, machine), progress: progressOn(terminal) };
      for (const problem of opened.problems) stderr.write(`carryover: ${inert(problem)}\n`);
      if (!options.dryRun) finishSandboxed(opened);
      return opened;
    };
    const stdin = (): string => decode(terminal.stdin()).text;
    // A question would stand in the JSON.
    const asked = json ? { ...terminal, ask: undefined } : terminal;
    const print = (outcome: Outcome): void => {
      const { text, paint = (plain) => plain } = outcome;
      stdout.write(`${json ? inertJson(outcome.json, 2) : paint(inert(text).trimEnd())}\n`);
      exitCode = outcome.failed ? 1 : 0;
    };
    const outcome = verb.run({
      args: parsed.args,
      options: options as never,
      machine,
      cwd,
      store,
      stdin,
      terminal: asked,
      later: (coming) => void coming.then(print, (error) => (process.exitCode = report(error))),
    });
    if (outcome) print(outcome);
  });

  try {
    program.parse(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    return report(error);
  }
}

function buildProgram({ stdout, stderr }: Terminal, run: (verb: Verb, parsed: Command) => void): Command {
  const program = new Command("carryover")
    .description("Memory for coding agents, in plain Markdown.")
    .version(appVersion())
    .option("--json", "print JSON")
    .option("-C <dir>", "run as if started in that folder")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (verb) => verb.name() })
    .showHelpAfterError("Add --help to see the usage and an example.")
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(inert(text)) })
    .exitOverride();

  for (const [heading, verbs] of Object.entries(SECTIONS)) {
    program.commandsGroup(`${heading}:`);
    for (const verb of verbs) {
      const parser = addVerb(program, verb);
      parser.action(() => run(verb, parser));
    }
  }
  // Named here so that it is listed in the last section, and not in one of its own.
  return program.helpCommand("help [command]", "show a command's flags and an example");
}

function addVerb(program: Command, verb: Verb): Command {
  const [first = "", ...rest] = verb.usage.split(" ");
  const summary = GROUPS[first];
  const group = summary && (program.commands.find((parser) => parser.name() === first) ?? program.command(first));
  const parser = group ? group.description(summary).command(rest.join(" ")) : program.command(verb.usage);
  parser.description(verb.summary).addHelpText("after", `\nExample:\n  ${verb.example}`);
  for (const flag of verb.flags ?? []) parser.addOption(optionOf(flag));
  return parser;
}

function optionOf({ flags, help, repeats, choices }: Flag): Option {
  const option = new Option(flags, repeats ? `${help}; can repeat` : help);
  if (choices) option.choices(choices);
  if (!repeats) return option;
  const check = option.parseArg ?? ((value: string): string => value);
  return option.argParser((value, all: string[]) => [...all, check(value, value)]).default([], "none");
}
