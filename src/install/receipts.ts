// installed.json: where Carryover is installed, so that `doctor` and `uninstall` find every place again.
import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import type { Copy, HostSetup, InstallTargets } from "../hosts/setup.ts";
import { SETUPS } from "../hosts/setups.ts";
import { hostSeenFile } from "../sessions/hosts-seen.ts";
import { UsageError } from "../store/errors.ts";
import { withLock } from "../store/lock.ts";
import { expandHome, type Machine } from "../store/machine.ts";
import { assertInside, realPath, staysInside } from "../store/paths.ts";
import { findProject } from "../store/project.ts";
import { readState, readText, statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { writeAtomic } from "../store/write-file.ts";
import { unique } from "../text/strings.ts";
import { targetsOf } from "./copies.ts";
import { HOOK_LAUNCHER } from "./hook-command.ts";
import type { SettingsReceipt } from "./settings-file.ts";
import { removeIfEmpty } from "./step.ts";

const LOCK_WAIT_MS = 30_000;

/** One host, wired for the user or for one project. */
export interface Installation {
  host: string;
  project?: string;
  places: InstallTargets;
  settings?: SettingsReceipt;
}

export interface Receipts {
  installations: Installation[];
  /** Folders that were made for our files, and go with them if nothing else has moved in. */
  folders: string[];
}

export function readReceipts(machine: Machine): Receipts {
  const isValid = ({ installations, folders }: Partial<Receipts>): boolean =>
    Array.isArray(folders) && Array.isArray(installations) && installations.every((one) => one?.places?.copies);
  return (
    readState<Receipts>(
      homeFile(machine, "receipts"),
      v.custom<Receipts>((data) => isValid(data as Receipts)),
    ) ?? { installations: [], folders: [] }
  );
}

export function writeReceipts(machine: Machine, receipts: Receipts): void {
  if (receipts.installations.length === 0) rmSync(homeFile(machine, "receipts"), { force: true });
  else writeAtomic(homeFile(machine, "receipts"), `${JSON.stringify(receipts, null, 2)}\n`, { mode: 0o600 });
}

/** Hooks that are written anew have to be approved anew. */
export function forgetRuns(machine: Machine, host: string): void {
  rmSync(hostSeenFile(machine, host), { force: true });
  removeIfEmpty(dirname(hostSeenFile(machine, host)));
}

/** Runs `work` as the only installer. */
export function withInstallLock<T>({ carryoverHome }: Machine, work: () => T): T {
  const lock = homeFile({ carryoverHome }, "installLock");
  mkdirSync(carryoverHome, { recursive: true, mode: 0o700 });
  chmodSync(carryoverHome, 0o700);
  try {
    return withLock(lock, LOCK_WAIT_MS, work);
  } finally {
    removeIfEmpty(lock);
  }
}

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
  const usual = unique([undefined, project]).flatMap((root) =>
    SETUPS.map((setup) => installationFor(machine, setup, root)),
  );
  return [...recorded, ...usual.filter((one) => !recorded.some((other) => isSamePlace(one, other)))];
}

/** Those whose hooks are in place, or should be. */
export function activeInstallations(machine: Machine, project?: string): Installation[] {
  const { installations } = readReceipts(machine);
  return possibleInstallations(machine, project).filter((one) => {
    if (installations.some((other) => isSamePlace(one, other))) return !one.project || statOf(one.project);
    return (
      pathsOf(one.places).every((path) => !one.project || staysInside(one.project, path)) &&
      mentionsLauncher(one.places)
    );
  });
}

/** By text, since the settings of an agent that we never touched need not parse. */
export function mentionsLauncher({ settings, copies }: InstallTargets): boolean {
  const files = settings ? [settings] : targetsOf(copies.filter(({ isPlugin }) => isPlugin)).map(({ path }) => path);
  return files.some((file) => statOf(file)?.isFile() && readText(file)?.includes(HOOK_LAUNCHER));
}

export function isSamePlace(left: Installation, right: Installation): boolean {
  return left.host === right.host && pathsOf(left.places)[0] === pathsOf(right.places)[0];
}

/** The copies whose folder is none of those in use, under any name. */
export function unusedAmong(copies: Copy[], used: Copy[]): Copy[] {
  const folders = used.map(({ to }) => realPath(to));
  return copies.filter(({ to }) => !folders.includes(realPath(to)));
}

function pathsOf({ settings, copies }: InstallTargets): string[] {
  return [...(settings ? [settings] : []), ...copies.map(({ to }) => to)];
}

export function setupOf(host: string): HostSetup {
  const setup = SETUPS.find(({ name }) => name === host);
  if (!setup) throw new UsageError(`${host} is not a host. Use one of: ${SETUPS.map(({ name }) => name).join(", ")}.`);
  return setup;
}

/** The top of the project that `--project` names. */
export function projectRootOf(machine: Machine, cwd: string, given: string): string {
  const folder = expandHome(/^(~|\/|\w:)/.test(given) ? given : join(cwd, given), machine.home);
  if (!statOf(folder)?.isDirectory()) throw new UsageError(`${folder} is not a folder. Check the value of --project.`);
  return findProject(folder, machine).root;
}
