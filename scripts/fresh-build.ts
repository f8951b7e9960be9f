// Builds dist/ for the tests, unless it is newer than all that goes into it.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { withLock } from "../src/store/lock.ts";

const ROOT = resolve(import.meta.dirname, "..");
const FOLDERS = ["src", "hooks", "scripts", "templates", "skills"];
const FILES = ["index.ts", "api.d.ts", "package.json", "package-lock.json", "LICENSE"];

export function freshBuild(): string {
  const dist = join(ROOT, "dist");
  // Test files run side by side, and each may be the first to ask.
  withLock(join(ROOT, "node_modules/.cache/carryover-build.lock"), Infinity, () => {
    if (modified("dist/cli.cjs") > Math.max(...inputs().map(modified))) return;
    const args = ["--import", "tsx", "scripts/build.ts"];
    const build = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
    if (build.status !== 0) throw new Error(`The build failed:\n${build.stderr}`);
  });
  return dist;
}

/** The folders count too: deleting a file changes only its folder. */
function inputs(): string[] {
  const below = (folder: string): string[] =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return [...FILES, ...FOLDERS, ...FOLDERS.flatMap(below)];
}

function modified(file: string): number {
  return statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
