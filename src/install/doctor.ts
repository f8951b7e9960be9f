import { mkdtempSync, rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { SETUPS } from "../hosts/setups.ts";
import { quietly } from "../store/errors.ts";
import { logFiles, readFailures } from "../store/failures.ts";
import { isSwitchedOn, type Machine } from "../store/machine.ts";
import { ancestorsOf } from "../store/paths.ts";
import { findProgram } from "../store/programs.ts";
import { findProject } from "../store/project.ts";
import { readUtf8, statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { isExcluded, openStore } from "../store/store.ts";
import { strandedNotices } from "../store/stranded.ts";
import { DAY_MS } from "../text/dates.ts";
import { count, unique } from "../text/strings.ts";
import { check, fail, ok, warn, type DoctorCheck, type Verdict } from "./check.ts";
import { checkCaveat, checkInstallation } from "./host-checks.ts";
import { isLauncher, userCommandPath } from "./launchers.ts";
import type { Installation } from "./receipts.ts";
import { freshInstaller, howToPutOnPath } from "./shell.ts";
import { fromHome } from "./step.ts";

const RECENT_MS = 7 * DAY_MS;
const FAILURES_SHOWN = 3;

/** It leaves nothing in the user's memory. */
export function examine(machine: Machine, cwd: string, installations: Installation[]): DoctorCheck[] {
  const { root } = findProject(cwd, machine);
  return [
    ...(installations.length === 0 ? check("Hooks", () => withoutInstall(machine)) : []),
    ...installations.flatMap((installation) => checkInstallation(machine, installation)),
    ...unique(installations.map(({ host }) => host)).flatMap((host) => checkCaveat(machine, host, root)),
    ...check("Command", () => checkCommand(machine)),
    ...check("Memory", () => checkMemory(machine, cwd)),
    ...check("Switched off", () => checkSwitches(machine, cwd)),
    ...check("Failures", () => checkFailures(machine)),
  ];
}

/** The plugin's hooks are in no settings file. */
function withoutInstall(machine: Machine): Verdict {
  const [{ folder }] = SETUPS;
  const isPlugin = /"carryover@[^"]*": *true/.test(readUtf8(join(folder(machine), "settings.json")) ?? "");
  return isPlugin
    ? ok("those of the Claude Code plugin, which are not tried here")
    : fail("None is installed. Run `carryover install`, or `bash install.sh` in a clone.");
}

function checkCommand(machine: Machine): Verdict {
  const found = findProgram(machine, "carryover");
  if (found && isLauncher(found)) return ok(fromHome(machine, found));
  const ours = [userCommandPath(machine), join(homeFile(machine, "launchers"), "carryover")].find(isLauncher);
  if (!ours) return warn(`The \`carryover\` command is not installed. Run \`${freshInstaller(machine)}\`.`);
  const cause = found ? `\`carryover\` on your PATH is another program, ${found}` : "`carryover` is not on your PATH";
  return warn(`${cause}. Hooks do not need it. To use it yourself, ${howToPutOnPath(machine, dirname(ours))}`);
}

/** The trial session has a memory folder of its own, so the real one is tried here. */
function checkMemory(machine: Machine, cwd: string): Verdict {
  const store = openStore(cwd, machine);
  if (store.frozen) return fail(store.frozen);
  const folder = ancestorsOf(store.paths.state).find(statOf) ?? machine.carryoverHome;
  try {
    rmdirSync(mkdtempSync(join(folder, ".carryover-")));
  } catch (error) {
    throw Object.assign(error as Error, { path: folder });
  }
  const problems = unique([...store.problems, ...strandedNotices(store.project, machine)]);
  if (problems.length > 0) return warn(problems.join("\n"));
  return ok(`${fromHome(machine, machine.carryoverHome)} can be written`);
}

function checkSwitches(machine: Machine, cwd: string): Verdict | undefined {
  if (isSwitchedOn(machine.env.CARRYOVER_DISABLE))
    return warn("CARRYOVER_DISABLE is set, so hooks do nothing. Unset it.");
  const config = fromHome(machine, homeFile(machine, "config"));
  // If the store does not open, the check of the memory has said why.
  if (!quietly(() => isExcluded(openStore(cwd, machine), cwd))) return undefined;
  return warn(`"exclude" in ${config} covers this folder, so hooks do nothing here.`);
}

/** One that the user has been told of may since have been mended, so it only warns, and only for a while. */
function checkFailures(machine: Machine): Verdict {
  const isRecent = (at: string): boolean => machine.now().getTime() - Date.parse(at) < RECENT_MS;
  const failures = readFailures(machine).filter(({ at, told }) => !told || isRecent(at));
  if (failures.length === 0) return ok("none in the last week");
  const logs = logFiles(machine).flatMap((file) => (statOf(file) ? fromHome(machine, file) : []));
  const latest = [...new Map(failures.map((failure) => [failure.what, failure])).values()].slice(-FAILURES_SHOWN);
  const heading = `Hooks failed ${count(failures.length, "time")}; see ${logs.join(" and ")}.`;
  const detail = [heading, ...latest.map(({ at, what }) => `${at} ${what}`)].join("\n");
  return failures.every(({ told }) => told) ? warn(detail) : fail(detail);
}
