// Runs before anything is installed, so it is plain JavaScript. Usage: node ensure-dependencies.mjs [FOLDER]
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const folder = process.argv[2] ?? ".";
const modified = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  // Our own `prepare` calls this, and npm runs that under the settings of an `npm install -g` or an `npm pack`.
  const own = "ci --ignore-scripts --global=false --dry-run=false --prefix .";
  // `npm ci` refuses a lock that lacks some platform's optional binary, as those of the agent CLIs do.
  const verb = folder === "." ? own : "install --no-save";
  const command = `npm ${verb} --include=dev --no-audit --no-fund --loglevel=error`;
  process.exit(spawnSync(command, { cwd: folder, shell: true, stdio: "inherit", windowsHide: true }).status ?? 1);
}
