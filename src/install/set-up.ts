import { openStore } from "../memory/memory.ts";
import { initProject, type InitReport } from "../memory/upkeep.ts";
import { markFailuresTold } from "../store/failures.ts";
import type { Machine } from "../store/machine.ts";
import type { Check } from "./check.ts";
import { examine } from "./doctor.ts";
import { installCarryover, type InstallOptions } from "./install.ts";

export { SETUPS } from "../hosts/setups.ts";

type Report = ReturnType<typeof installCarryover> & { init?: InitReport; checks: Check[] };

/** Installs, creates the project's memory if that is wanted, and proves that the hooks work. */
export function setUp(machine: Machine, cwd: string, options: InstallOptions & { memory: boolean }): Report {
  const { project, memory } = options;
  const initialise = (dryRun: boolean): InitReport | undefined =>
    project && memory ? initProject(openStore(project, machine), { dryRun }) : undefined;
  // What init would refuse must stop the install before it has changed anything.
  const preview = initialise(true);
  const installed = installCarryover(machine, options);
  if (options.dryRun) return { ...installed, init: preview, checks: [] };
  const init = initialise(false);
  // Earlier failures are among the checks, and are no verdict on this installation.
  markFailuresTold(machine);
  // The trial session also fills each hook's code cache.
  const warmingUp = { ...machine, env: { ...machine.env, CARRYOVER_WARM_UP: "1" } };
  return { ...installed, init, checks: examine(warmingUp, project ?? cwd, installed.installations) };
}
