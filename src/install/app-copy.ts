// `app` is a link to a folder in `builds`. Node resolves the link as it starts, so a hook sees one whole build.
// On Windows no link can be replaced in one step, so a file names the build, and the launcher reads that once.
import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { appDir, appVersion } from "../store/app.ts";
import { quietly, CarryoverError } from "../store/errors.ts";
import { randomId } from "../store/hash.ts";
import { removePath } from "../store/held-files.ts";
import type { Machine } from "../store/machine.ts";
import { isInside, realPath } from "../store/paths.ts";
import { readUtf8, entryAt, namesIn, readState, statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { writeAtomic } from "../store/write-file.ts";
import { readTree } from "./copies.ts";
import { removeIfEmpty, type FileStep } from "./step.ts";

const BUILD_NAME = /^carryover-\w{6}$/;

export function builtApp(): string {
  if (statOf(join(appDir(), "cli.cjs"))) return appDir();
  throw new CarryoverError(`${appDir()} is not a build of Carryover. Run \`bash install.sh\` there.`);
}

export function planApp(machine: Machine): FileStep[] {
  const { app, builds, pointer } = foldersOf(machine);
  const source = builtApp();
  if (entryAt(app) && !isOurs(machine)) {
    throw new CarryoverError(`${app} is not Carryover's. Move it away, or set CARRYOVER_HOME to another folder.`);
  }
  const current = currentBuild(machine);
  if (current && isDeepStrictEqual(readTree(source), readTree(current))) return [];

  const apply = (): void => {
    const previous = basename(current ?? realPath(app));
    const build = join(builds, `carryover-${randomId(6)}`);
    mkdirSync(builds, { recursive: true });
    // Without a filter, Node 22 copies by native code that misreads an accent in a Windows path.
    cpSync(source, build, { recursive: true, filter: () => true });
    if (machine.platform === "win32") writeAtomic(pointer, `${basename(build)}\n`);
    else pointAt(app, build);
    // A hook that is running may still load files of the previous build.
    removeBuilds(builds, [previous, basename(build)]);
  };
  return [
    { action: entryAt(pointer) ? "update" : "create", path: pointer, detail: `Carryover ${appVersion()}`, apply },
  ];
}

export function planAppRemoval(machine: Machine): FileStep[] {
  const { builds, pointer } = foldersOf(machine);
  const apply = (): void => {
    removePath(pointer, { recursive: true });
    removeBuilds(builds, []);
    removeIfEmpty(builds);
  };
  const isThere = machine.platform === "win32" ? entryAt(pointer) : isOurs(machine);
  const removal: FileStep[] = isThere ? [{ action: "remove", path: pointer, detail: "the app", apply }] : [];
  return [...planJunctionRemoval(machine), ...removal];
}

/** That of the first release, on Windows. It goes once no launcher names it. */
export function planJunctionRemoval(machine: Machine): FileStep[] {
  const { app } = foldersOf(machine);
  if (machine.platform !== "win32" || !isOurs(machine)) return [];
  const apply = (): void => removePath(app, { recursive: true });
  return [{ action: "remove", path: app, detail: "the link of an earlier release", apply }];
}

function currentBuild(machine: Machine): string | undefined {
  const { builds, pointer } = foldersOf(machine);
  if (machine.platform !== "win32") return realPath(pointer);
  const name = readUtf8(pointer)?.trim() ?? "";
  return BUILD_NAME.test(name) ? join(builds, name) : undefined;
}

function pointAt(link: string, build: string): void {
  const staged = `${build}.link`;
  symlinkSync(relative(join(link, ".."), build), staged);
  // Nothing can be renamed over the real folder that a restored backup leaves.
  if (entryAt(link)?.isDirectory()) rmSync(link, { recursive: true, force: true });
  renameSync(staged, link);
}

function removeBuilds(builds: string, kept: string[]): void {
  const old = namesIn(builds).filter((name) => BUILD_NAME.test(basename(name, ".link")) && !kept.includes(name));
  // One that is still held open goes with the next upgrade.
  for (const name of old) quietly(() => removePath(join(builds, name), { recursive: true, force: true }));
}

function isOurs(machine: Machine): boolean {
  const { app, builds } = foldersOf(machine);
  if (isInside(realPath(builds), realPath(app))) return true;
  const isNamedSo = readState(join(app, "package.json"), v.object({ name: v.literal("carryover") }));
  // A clone has the same package.json, and must never be taken for a copy.
  return isNamedSo !== undefined && !statOf(join(app, "src"));
}

/** `pointer` is what leads to the build that runs. */
function foldersOf(machine: Machine): { app: string; builds: string; pointer: string } {
  const pointer = homeFile(machine, machine.platform === "win32" ? "currentBuild" : "app");
  return { app: homeFile(machine, "app"), builds: homeFile(machine, "builds"), pointer };
}
