// Installed on Windows as carryover.cjs, beside the commands for cmd and PowerShell, which run it.
import { isNodeTooOld, NO_NODE, runApp, runWithInstallersNode, settleHome } from "./app.ts";

const { CARRYOVER_ARGUMENTS: fromPowerShell } = process.env;
delete process.env.CARRYOVER_ARGUMENTS;
if (fromPowerShell) process.argv.push(...(JSON.parse(fromPowerShell) as string[]));
settleHome();

try {
  if (!isNodeTooOld) runApp("cli.cjs");
  else process.exitCode = runWithInstallersNode() ?? fail(NO_NODE);
} catch (error) {
  process.exitCode = fail(`${(error as Error).message.split("\n")[0]}. Install Carryover again.`);
}

function fail(cause: string): number {
  console.error(`carryover: ${cause}`);
  return 1;
}
