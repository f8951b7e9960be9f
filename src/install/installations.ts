// Where each host's hooks and skills go, and where they are.
import type { HostSetup, InstallTargets } from "../hosts/setup.ts";
import { SETUPS } from "../hosts/setups.ts";
import { UsageError } from "../store/errors.ts";
import { expandHome, type Machine } from "../store/machine.ts";
import { assertInside, staysInside } from "../store/paths.ts";
import { findProject } from "../store/project.ts";
import { readBytes, statOf } from "../store/read-file.ts";
import { HOOK_LAUNCHER } from "../store/state-files.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { unique } from "../text/strings.ts";
import { copyPaths } from "./copies.ts";
import { readReceipts, type Installation } from "./receipts.ts";

/** Where a host's installation goes, for the user or for the project with that top folder. */
export function installationFor(machine: Machine, setup: HostSetup, project?: string): Installation {
  const places = project ? setup.projectTargets(project) : setup.userTargets(setup.folder(machine), machine);
  return { host: setup.name, project, places };
}

/** A cloned repository can have a link where its agent's folder should be. */
export function assertConfined({ project, places }: Installation): void {
  if (project) for (const path of pathsOf(places)) assertInside(project, path);
}

/** Those on record, then the usual places, in case the record was lost or the project has moved. */
export function possibleInstallations(machine: Machine, project?: string): Installation[] {
  const recorded = readReceipts(machine).installations.filter(({ host }) => SETUPS.some(({ name }) => name === host));
  const roots = unique([undefined, project]);
  const usual = roots.flatMap((root) => SETUPS.map((setup) => installationFor(machine, setup, root)));
  return [...recorded, ...usual.filter((one) => !recorded.some((other) => isSamePlace(one, other)))];
}

/** Those whose hooks are in place, or should be. */
export function activeInstallations(machine: Machine, project?: string): Installation[] {
  const { installations } = readReceipts(machine);
  return possibleInstallations(machine, project).filter((one) => {
    if (installations.some((other) => isSamePlace(one, other))) return !one.project || statOf(one.project);
    const isConfined = pathsOf(one.places).every((path) => !one.project || staysInside(one.project, path));
    return isConfined && mentionsLauncher(one.places);
  });
}

/** By its bytes, since the settings of an agent that we never touched need not parse. */
export function mentionsLauncher({ settings, copies }: InstallTargets): boolean {
  const files = settings ? [settings] : copyPaths(copies.filter(({ isPlugin }) => isPlugin)).map(({ path }) => path);
  return files.some((file) => statOf(file)?.isFile() && readBytes(file)?.includes(HOOK_LAUNCHER));
}

export function isSamePlace(left: Installation, right: Installation): boolean {
  return left.host === right.host && pathsOf(left.places)[0] === pathsOf(right.places)[0];
}

function pathsOf({ settings, copies }: InstallTargets): string[] {
  return [...(settings ? [settings] : []), ...copies.map(({ to }) => to)];
}

/** The top of the project that `--project` names. */
export function projectRootOf(machine: Machine, cwd: string, given?: string): string | undefined {
  if (given === undefined) return undefined;
  const folder = given.startsWith("~") ? expandHome(given, machine.home) : resolvePath(cwd, given);
  if (!statOf(folder)?.isDirectory()) throw new UsageError(`${folder} is not a folder. Check the value of --project.`);
  return findProject(folder, machine).root;
}
