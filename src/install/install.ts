import { dirname } from "node:path";
import type { HostSetup } from "../hosts/setup.ts";
import { SETUPS } from "../hosts/setups.ts";
import { describeError, UsageError } from "../store/errors.ts";
import type { Machine } from "../store/machine.ts";
import { ancestorsOf, isInside, realPath } from "../store/paths.ts";
import { entryAt, statOf } from "../store/read-file.ts";
import { unique } from "../text/strings.ts";
import { planApp } from "./app-copy.ts";
import { planCopies, targetsOf } from "./copies.ts";
import { assertUntracked, planExclusion } from "./git-exclude.ts";
import { assertConfined, installationFor, isSamePlace, setupOf } from "./installations.ts";
import { findProgram, planLaunchers, userCommandPath } from "./launchers.ts";
import {
  forgetApproval,
  readReceipts,
  withInstallLock,
  writeReceipts,
  type Installation,
  type Receipts,
} from "./receipts.ts";
import { planSettings, readSettings } from "./settings-file.ts";
import { copiesNeeded, planSharedSkills } from "./shared-skills.ts";
import { assertWritable, withoutRepeats, type Step } from "./step.ts";

export interface InstallOptions {
  /** With none, every agent that is on this machine. */
  hosts: string[];
  /** The top of the one project to install for. */
  project?: string;
  dryRun?: boolean;
}

interface InstallPlan {
  steps: Step[];
  installations: Installation[];
  receipts: Receipts;
}

export function installCarryover(machine: Machine, options: InstallOptions): Omit<InstallPlan, "receipts"> {
  // Planned once before the lock is taken, so that a refusal leaves not even a folder behind.
  const preview = planInstall(machine, options);
  if (options.dryRun) return preview;
  return withInstallLock(machine, () => {
    const plan = planInstall(machine, options);
    const steps = plan.steps.map((step) => applied(machine, step));
    writeReceipts(machine, plan.receipts);
    for (const { host, places } of plan.installations) {
      if (steps.some(({ path }) => path === places.settings)) forgetApproval(machine, host);
    }
    return { ...plan, steps };
  });
}

/** Hooks and agents do without the command in ~/.local/bin, so failing to write it stops nothing. */
function applied(machine: Machine, step: Step): Step {
  try {
    step.apply?.();
    return step;
  } catch (error) {
    if (step.path !== userCommandPath(machine)) throw error;
    return { action: "skip", path: step.path, detail: describeError(error) };
  }
}

function planInstall(machine: Machine, { hosts, project }: InstallOptions): InstallPlan {
  if (project === realPath(machine.home)) {
    throw new UsageError(`${project} is your home folder, whose settings serve every project. Leave out --project.`);
  }
  const earlier = readReceipts(machine);
  const setups = hosts.length > 0 ? unique(hosts).map(setupOf) : presentHosts(machine);
  const planned = setups.map((setup) => planHost(machine, installationFor(machine, setup, project), earlier));
  const installations = planned.map(([installation]) => installation);
  const others = earlier.installations.filter((old) => !installations.some((one) => isSamePlace(one, old)));
  const skills = planSharedSkills(machine, earlier.installations, [...others, ...installations]);

  // The app comes first, so that no setting ever names what is not there.
  const all = [...planApp(machine), ...planLaunchers(machine), ...planned.flatMap(([, own]) => own), ...skills];
  const steps = withoutRepeats(all);
  steps.filter(({ apply, path }) => apply && path !== userCommandPath(machine)).forEach(assertWritable);
  const folders = steps
    .flatMap(({ path }) => ancestorsOf(dirname(path)))
    .filter((folder) => !entryAt(folder) && !isInside(machine.carryoverHome, folder));
  const receipts = { installations: [...others, ...installations], folders: unique([...earlier.folders, ...folders]) };
  return { steps, installations, receipts };
}

function planHost(machine: Machine, target: Installation, earlier: Receipts): [Installation, Step[]] {
  assertConfined(target);
  const { host, project, places } = target;
  const receipt = earlier.installations.find((old) => isSamePlace(old, target))?.settings;
  const file = places.settings ? readSettings(machine, setupOf(host), places.settings) : undefined;
  const settings = file && planSettings(machine, file, receipt);
  if (project) for (const { path } of settings?.steps ?? []) assertUntracked(machine, project, path);
  const copies = planCopies(machine, copiesNeeded(target, earlier.installations));

  const isSkipped = (path: string): boolean => copies.some((step) => step.path === path && step.action === "skip");
  const files = [places.settings ?? [], targetsOf(places.copies).map(({ path }) => path)].flat();
  const ours = files.filter((path) => !isSkipped(path));
  const steps = [...(settings?.steps ?? []), ...copies, ...(project ? planExclusion(project, host, ours) : [])];
  return [{ ...target, settings: settings?.receipt }, steps];
}

function presentHosts(machine: Machine): HostSetup[] {
  const present = SETUPS.filter((setup) => statOf(setup.folder(machine)) ?? findProgram(machine, setup.program));
  return present.length > 0 ? present : [SETUPS[0]];
}
