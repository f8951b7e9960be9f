// Runs before anything is installed, so it is plain JavaScript. Usage: node ensure-dependencies.mjs [FOLDER]
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const folder = process.argv[2] ?? ".";
const modified = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  const command = "npm ci --include=dev --no-audit --no-fund --loglevel=error";
  process.exit(spawnSync(command, { cwd: folder, shell: true, stdio: "inherit", windowsHide: true }).status ?? 1);
}
