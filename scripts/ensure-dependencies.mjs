// Runs before anything is installed, so it is plain JavaScript. Usage: node ensure-dependencies.mjs [FOLDER]
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const folder = process.argv[2] ?? ".";
const modified = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  // Our own `prepare` calls this, and npm runs that under the settings of an `npm install -g` or an `npm pack --dry-run`.
  const own = folder === "." ? "--ignore-scripts --global=false --dry-run=false --prefix ." : "";
  const command = `npm ci --include=dev --no-audit --no-fund --loglevel=error ${own}`;
  process.exit(spawnSync(command, { cwd: folder, shell: true, stdio: "inherit", windowsHide: true }).status ?? 1);
}
