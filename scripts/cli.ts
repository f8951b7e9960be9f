import { runCli } from "../src/commands/run-cli.ts";
import { processTerminal } from "../src/commands/terminal.ts";
import { machineOf } from "../src/store/machine.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

process.exitCode = runCli(process.argv.slice(2), machineOf(process.env), processTerminal());
