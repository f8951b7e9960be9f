import { runCli } from "../src/commands/run-cli.ts";
import { machineOf } from "../src/store/machine.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

void runCli(process.argv.slice(2), machineOf(process.env)).then((exitCode) => {
  process.exitCode = exitCode;
});
