// `app` is a link to a folder in `builds`. Node resolves the link as it starts, so a hook sees one whole build.
import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { appDir, appVersion } from "../store/app.ts";
import { CarryoverError } from "../store/errors.ts";
import { randomId } from "../store/hash.ts";
import type { Machine } from "../store/machine.ts";
import { isInside, realPath } from "../store/paths.ts";
import { entryAt, namesIn, readState, statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { readTree } from "./copies.ts";
import { removeIfEmpty, type FileStep } from "./step.ts";

const BUILD_NAME = /^carryover-\w{6}$/;

export function builtApp(): string {
  if (statOf(join(appDir(), "cli.cjs"))) return appDir();
  throw new CarryoverError(`${appDir()} is not a build of Carryover. Run \`bash install.sh\` there.`);
}

export function planApp(machine: Machine): FileStep[] {
  const { app, builds } = foldersOf(machine);
  const source = builtApp();
  if (entryAt(app) && !isOurs(machine)) {
    throw new CarryoverError(`${app} is not Carryover's. Move it away, or set CARRYOVER_HOME to another folder.`);
  }
  if (isDeepStrictEqual(readTree(source), readTree(app))) return [];

  const apply = (): void => {
    const previous = basename(realPath(app));
    const build = join(builds, `carryover-${randomId(6)}`);
    mkdirSync(builds, { recursive: true });
    cpSync(source, build, { recursive: true });
    pointAt(app, build);
    // A hook that is running may still load files of the previous build.
    removeBuilds(builds, [previous, basename(build)]);
  };
  return [{ action: entryAt(app) ? "update" : "create", path: app, detail: `Carryover ${appVersion()}`, apply }];
}

export function planAppRemoval(machine: Machine): FileStep[] {
  const { app, builds } = foldersOf(machine);
  const apply = (): void => {
    rmSync(app, { recursive: true });
    removeBuilds(builds, []);
    removeIfEmpty(builds);
  };
  return isOurs(machine) ? [{ action: "remove", path: app, detail: "the app", apply }] : [];
}

function pointAt(link: string, build: string): void {
  const staged = `${build}.link`;
  const isWindows = process.platform === "win32";
  symlinkSync(isWindows ? build : relative(join(link, ".."), build), staged, "junction");
  // Nothing can be renamed over a junction, or over the real folder that a restored backup leaves.
  if (isWindows || entryAt(link)?.isDirectory()) rmSync(link, { recursive: true, force: true });
  renameSync(staged, link);
}

function removeBuilds(builds: string, kept: string[]): void {
  const old = namesIn(builds).filter((name) => BUILD_NAME.test(basename(name, ".link")) && !kept.includes(name));
  for (const name of old) rmSync(join(builds, name), { recursive: true, force: true });
}

function isOurs(machine: Machine): boolean {
  const { app, builds } = foldersOf(machine);
  if (isInside(realPath(builds), realPath(app))) return true;
  const isNamedSo = readState(join(app, "package.json"), v.object({ name: v.literal("carryover") }));
  // A clone has the same package.json, and must never be taken for a copy.
  return isNamedSo !== undefined && !statOf(join(app, "src"));
}

function foldersOf(machine: Machine): { app: string; builds: string } {
  return { app: homeFile(machine, "app"), builds: homeFile(machine, "builds") };
}
