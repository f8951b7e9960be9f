import { SETUPS } from "../hosts/setups.ts";
import type { Machine } from "../store/machine.ts";
import { statOf } from "../store/read-file.ts";
import { planAppRemoval } from "./app-copy.ts";
import { planCopyRemoval } from "./copies.ts";
import { planExclusion, exclusionsOf } from "./git-exclude.ts";
import type { InstallOptions } from "./install.ts";
import { activeInstallations, assertConfined, mentionsLauncher, possibleInstallations } from "./installations.ts";
import { planLauncherRemoval } from "./launchers.ts";
import { forgetApproval, readReceipts, withInstallLock, writeReceipts, type Installation } from "./receipts.ts";
import { planSettingsRemoval, readSettings } from "./settings-file.ts";
import { planSharedSkills, unusedAmong } from "./shared-skills.ts";
import { removeIfEmpty, withoutRepeats, type FileStep } from "./step.ts";

interface UninstallPlan {
  steps: FileStep[];
  /** The installations that stay, and with them the app. */
  remaining: Installation[];
}

/** With no host and no project named, every installation goes. Memory always stays. */
export function uninstallCarryover(machine: Machine, options: InstallOptions): UninstallPlan {
  const preview = planUninstall(machine, options);
  if (options.dryRun || !preview.steps.some(({ apply }) => apply)) return preview;
  return withInstallLock(machine, () => {
    const plan = planUninstall(machine, options);
    const { folders } = readReceipts(machine);
    for (const step of plan.steps) step.apply?.();
    for (const { name } of SETUPS) if (!plan.remaining.some(({ host }) => host === name)) forgetApproval(machine, name);
    folders.toSorted().reverse().forEach(removeIfEmpty);
    writeReceipts(machine, { installations: plan.remaining, folders: folders.filter((folder) => statOf(folder)) });
    return plan;
  });
}

function planUninstall(machine: Machine, { hosts, project }: InstallOptions): UninstallPlan {
  const isChosen = (one: Installation): boolean =>
    (hosts.length === 0 || hosts.includes(one.host)) && (!project || one.project === project);
  const active = activeInstallations(machine);
  const remaining = active.filter((one) => !isChosen(one));
  const steps = possibleInstallations(machine, project)
    .filter(isChosen)
    .flatMap((one) => planRemoval(machine, one, remaining));
  const shared = remaining.length === 0 ? [...planLauncherRemoval(machine), ...planAppRemoval(machine)] : [];
  return { steps: withoutRepeats([...steps, ...planSharedSkills(machine, active, remaining), ...shared]), remaining };
}

function planRemoval(machine: Machine, installation: Installation, remaining: Installation[]): FileStep[] {
  assertConfined(installation);
  const { host, project, places, settings } = installation;
  const inUse = remaining.flatMap((one) => one.places.copies);
  const staysExcluded = (root: string): boolean =>
    remaining.some((one) => one.host === host && one.project && exclusionsOf(one.project) === exclusionsOf(root));
  const file = settings || mentionsLauncher(places) ? places.settings : undefined;
  return [
    ...(file ? planSettingsRemoval(machine, readSettings(machine, host, file), settings) : []),
    ...planCopyRemoval(unusedAmong(places.copies, inUse)),
    ...(project && !staysExcluded(project) ? planExclusion(project, host, []) : []),
  ];
}
