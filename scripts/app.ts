// The CLI and the API are mostly the same code, so they share one bundle. cli.cjs and index.cjs only point to it.
import { runCli } from "../src/commands/run-cli.ts";
import { processTerminal } from "../src/commands/terminal.ts";
import { machineOf } from "../src/store/machine.ts";

export { CarryoverError, openMemory } from "../index.ts";

export function main(): void {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", () => process.exit());
  process.exitCode = runCli(process.argv.slice(2), machineOf(process.env), processTerminal());
}
