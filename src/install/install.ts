import { dirname } from "node:path";
import type { HostSetup } from "../hosts/setup.ts";
import { SETUPS, setupOf } from "../hosts/setups.ts";
import { openStore, initProject, type InitReport } from "../memory/memory.ts";
import { describeError, UsageError } from "../store/errors.ts";
import { markFailuresTold } from "../store/failures.ts";
import type { Machine } from "../store/machine.ts";
import { ancestorsOf, isInside, realPath } from "../store/paths.ts";
import { findProgram } from "../store/programs.ts";
import { entryAt, statOf } from "../store/read-file.ts";
import { unique } from "../text/strings.ts";
import { planJunctionRemoval, planApp } from "./app-copy.ts";
import type { DoctorCheck } from "./check.ts";
import { planCopies, copyPaths } from "./copies.ts";
import { examine } from "./doctor.ts";
import { assertUntracked, planExclusion } from "./git-exclude.ts";
import { assertConfined, installationFor, isSamePlace } from "./installations.ts";
import { isUserCommand, planLaunchers } from "./launchers.ts";
import { forgetApproval, readReceipts, withInstallLock, writeReceipts, type Installation } from "./receipts.ts";
import { planSettings, readSettings } from "./settings-file.ts";
import { copiesNeeded, planSharedSkills } from "./shared-skills.ts";
import { assertFeasible, withoutRepeats, type FileStep } from "./step.ts";

export { setupOf, SETUPS };

export interface InstallOptions {
  /** With none, every agent that is on this machine. */
  hosts: string[];
  /** The top of the one project to install for. */
  project?: string;
  dryRun?: boolean;
}

interface InstallPlan {
  steps: FileStep[];
  installations: Installation[];
  /** Runs once the steps are taken. */
  record: () => void;
}

type Report = InstallPlan & { init?: InitReport; checks: DoctorCheck[] };

/** Installs, creates the project's memory if that is wanted, and proves that the hooks work. */
export function setUp(machine: Machine, cwd: string, options: InstallOptions & { memory: boolean }): Report {
  const { project, memory } = options;
  const initialise = (dryRun: boolean): InitReport | undefined =>
    project && memory ? initProject(openStore(project, machine), { dryRun }) : undefined;
  // What init would refuse must stop the install before it has changed anything.
  const preview = initialise(true);
  const installed = install(machine, options);
  if (options.dryRun) return { ...installed, init: preview, checks: [] };
  const init = initialise(false);
  // Earlier failures are among the checks, and are no verdict on this installation.
  markFailuresTold(machine);
  // The trial session also fills each hook's code cache.
  const warmingUp = { ...machine, env: { ...machine.env, CARRYOVER_WARM_UP: "1" } };
  return { ...installed, init, checks: examine(warmingUp, project ?? cwd, installed.installations) };
}

function install(machine: Machine, options: InstallOptions): InstallPlan {
  // Planned once before the lock is taken, so that a refusal leaves not even a folder behind.
  const preview = planInstall(machine, options);
  if (options.dryRun) return preview;
  return withInstallLock(machine, () => {
    const plan = planInstall(machine, options);
    const steps = plan.steps.map((step) => applied(machine, step));
    plan.record();
    for (const { host, places } of plan.installations) {
      if (steps.some(({ path }) => path === places.settings)) forgetApproval(machine, host);
    }
    return { ...plan, steps };
  });
}

/** Hooks and agents do without the command in ~/.local/bin, so failing to write it stops nothing. */
function applied(machine: Machine, step: FileStep): FileStep {
  try {
    step.apply?.();
    return step;
  } catch (error) {
    if (!isUserCommand(machine, step.path)) throw error;
    return { action: "skip", path: step.path, detail: describeError(error) };
  }
}

function planInstall(machine: Machine, { hosts, project }: InstallOptions): InstallPlan {
  if (project === realPath(machine.home)) {
    throw new UsageError(`${project} is your home folder, whose settings serve every project. Leave out --project.`);
  }
  const { installations: earlier, folders: madeEarlier } = readReceipts(machine);
  const setups = hosts.length > 0 ? unique(hosts).map(setupOf) : presentHosts(machine);
  const planned = setups.map((setup) => planHost(machine, installationFor(machine, setup, project), earlier));
  const installations = planned.map(([installation]) => installation);
  const after = [...earlier.filter((old) => !installations.some((one) => isSamePlace(one, old))), ...installations];
  const skills = planSharedSkills(machine, earlier, after);

  // The app comes first, so that no setting ever names what is not there.
  const app = [...planApp(machine), ...planLaunchers(machine), ...planJunctionRemoval(machine)];
  const all = [...app, ...planned.flatMap(([, own]) => own), ...skills];
  const steps = withoutRepeats(all);
  steps.filter(({ apply, path }) => apply && !isUserCommand(machine, path)).forEach(assertFeasible);
  const folders = steps
    .flatMap(({ path }) => ancestorsOf(dirname(path)))
    .filter((folder) => !entryAt(folder) && !isInside(machine.carryoverHome, folder));
  const receipts = { installations: after, folders: unique([...madeEarlier, ...folders]) };
  return { steps, installations, record: () => writeReceipts(machine, receipts) };
}

function planHost(machine: Machine, target: Installation, earlier: Installation[]): [Installation, FileStep[]] {
  assertConfined(target);
  const { host, project, places } = target;
  const receipt = earlier.find((old) => isSamePlace(old, target))?.settings;
  const file = places.settings ? readSettings(machine, host, places.settings, project) : undefined;
  const settings = file && planSettings(machine, file, receipt);
  if (project) for (const { path } of settings?.steps ?? []) assertUntracked(machine, project, path);
  const copies = planCopies(machine, copiesNeeded(target, earlier));

  const isSkipped = (path: string): boolean => copies.some((step) => step.path === path && step.action === "skip");
  const files = [places.settings ?? [], copyPaths(places.copies).map(({ path }) => path)].flat();
  const ours = files.filter((path) => !isSkipped(path));
  const steps = [...(settings?.steps ?? []), ...copies, ...(project ? planExclusion(project, host, ours) : [])];
  return [{ ...target, settings: settings?.receipt }, steps];
}

function presentHosts(machine: Machine): HostSetup[] {
  const present = SETUPS.filter((setup) => statOf(setup.folder(machine)) ?? findProgram(machine, setup.program));
  return present.length > 0 ? present : [SETUPS[0]];
}
