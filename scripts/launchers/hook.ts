// Installed on Windows as bin/carryover-hook.cjs. Usage: node carryover-hook.cjs HOST HOOK. It always exits 0.
import { appendFileSync, mkdirSync, writeSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { HOME_FILES } from "../../src/store/state-files.ts";
import { isNodeTooOld, NO_NODE, runApp, runWithInstallersNode, settleHome } from "./app.ts";

const hook = process.argv[3];
const home = settleHome();

try {
  if (!isNodeTooOld) runApp(`hooks/${hook}.cjs`);
  else if (runWithInstallersNode() === undefined) fail(NO_NODE);
} catch (error) {
  if (process.env.CARRYOVER_DEBUG) console.error(error);
  fail("Its files are missing or damaged. Run `carryover install` again.");
}

function fail(cause: string): void {
  if (["1", "true"].includes(process.env.CARRYOVER_DISABLE ?? "")) return;
  try {
    if (hook === "session-start" || hook === "turn-start")
      writeSync(1, JSON.stringify({ systemMessage: `Carryover is not running: ${cause}` }));
    const folder = home.replace(/^~/, homedir);
    mkdirSync(folder, { recursive: true });
    appendFileSync(join(folder, HOME_FILES.failures), `${new Date().toISOString()} ${hook}: ${cause}\n`);
  } catch {
    // There is nowhere left to tell it.
  }
}
