// What both Windows launchers do. They are started by whichever `node` is on PATH, so they keep to what an old one runs.
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { HOME_FILES } from "../../src/store/state-files.ts";

/** Filled in by the installer. */
const INSTALLED_HOME = "{{home}}";
const ABSOLUTE = /^(?:[\\/]|[a-z]:|~[\\/])/i;
const READ_ATTEMPTS = 20;

export const NO_NODE = "Node.js 20 or later was not found. Install it, or put it on PATH.";
export const isNodeTooOld = parseInt(process.versions.node) < 20;

/** The memory folder, which the app is told of too. */
export function settleHome(): string {
  if (!ABSOLUTE.test(process.env.CARRYOVER_HOME ?? "")) process.env.CARRYOVER_HOME = INSTALLED_HOME;
  return process.env.CARRYOVER_HOME as string;
}

/** Runs a file of the current build in this process. */
export function runApp(file: string): void {
  module.require(join(INSTALLED_HOME, HOME_FILES.builds, currentBuild(), file));
}

/** An upgrade may be replacing the file at this very moment. */
function currentBuild(attempt = 1): string {
  try {
    return readFileSync(join(INSTALLED_HOME, HOME_FILES.currentBuild), "utf8").trim();
  } catch (error) {
    if (attempt === READ_ATTEMPTS) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    return currentBuild(attempt + 1);
  }
}

/** Runs this launcher again with the Node that ran the install, and gives its status. Nothing if there is no other. */
export function runWithInstallersNode(): number | undefined {
  try {
    const node = readFileSync(join(INSTALLED_HOME, HOME_FILES.launchers, "node-path"), "utf8").trim();
    if (realpathSync(node) === realpathSync(process.execPath)) return undefined;
    const { spawnSync } = module.require("child_process") as typeof import("node:child_process");
    return spawnSync(node, process.argv.slice(1), { stdio: "inherit" }).status ?? undefined;
  } catch {
    return undefined;
  }
}
