import { setupOf } from "../install/install.ts";
import { projectRootOf } from "../install/installations.ts";
import { fromHome } from "../install/step.ts";
import { uninstallCarryover } from "../install/uninstall.ts";
import { statOf } from "../store/read-file.ts";
import { joined } from "../text/strings.ts";
import { DRY_RUN, type Verb } from "./command.ts";
import { describeSteps, HOST } from "./install.ts";

export const uninstall: Verb<{ host: string[]; project?: string; dryRun?: boolean }> = {
  usage: "uninstall",
  summary: "take the hooks, skills and app out again; memory stays",
  example: "carryover uninstall --dry-run",
  flags: [HOST, { flags: "--project <dir>", help: "only from that project" }, DRY_RUN],
  run({ machine, cwd, options: { host: hosts, project: folder, dryRun = false } }) {
    const project = projectRootOf(machine, cwd, folder);
    const { steps, remaining } = uninstallCarryover(machine, { hosts, project, dryRun });
    const changesSomething = steps.some(({ action }) => action !== "skip");
    const memory = statOf(machine.carryoverHome) && machine.carryoverHome;
    const placeOf = (root?: string): string => (root ? fromHome(machine, root) : "every project");
    const kept = remaining.map((one) => `${setupOf(one.host).title} in ${placeOf(one.project)}`);
    const lines = [
      changesSomething ? "Removing Carryover" : "There is nothing to remove.",
      describeSteps(machine, steps, dryRun),
      kept.length > 0 && `Still installed for ${kept.join("; ")}.`,
      memory &&
        `Your memory stays in ${fromHome(machine, memory)}, and in the memory/ and wiki/ folders of your projects.`,
      dryRun ? "Dry run: nothing was changed." : changesSomething && "Restart any agent that is running.",
    ];
    return { json: { dryRun, changes: steps, memory }, text: joined(lines) };
  },
};
