// An old agent may throw away its whole settings file, the user's own rules included, over one entry that it does not know.
import { join } from "node:path";
import { execaSync } from "execa";
import type { HostSetup } from "../hosts/setup.ts";
import { setupOf } from "../hosts/setups.ts";
import type { Machine } from "../store/machine.ts";
import { findProgram, findProgramIn } from "../store/programs.ts";

const VERSION = /\d+\.\d+\.\d+/;
const RUN_OPTIONS = {
  timeout: 20_000,
  killSignal: "SIGKILL",
  extendEnv: false,
  reject: false,
  stdin: "ignore",
} as const;

const asked = new WeakMap<Machine, Record<string, string | undefined>>();

/** Nothing if its program cannot be found, or does not tell. */
export function versionOf(machine: Machine, { name, program, programFolders = [] }: HostSetup): string | undefined {
  const known = asked.get(machine) ?? {};
  if (name in known) return known[name];
  const elsewhere = programFolders.map((folder) => join(machine.home, folder));
  const path = findProgram(machine, program) ?? findProgramIn(elsewhere, machine, program);
  const printed = path && execaSync(path, ["--version"], { ...RUN_OPTIONS, env: machine.env }).stdout;
  const version = VERSION.exec(printed ?? "")?.[0];
  asked.set(machine, { ...known, [name]: version });
  return version;
}

/** The setup without what the agent on this machine is too old for. */
export function setupFor(machine: Machine, host: string, project?: string): HostSetup {
  const setup = setupOf(host);
  const knows = ({ since }: { since?: string }): boolean => {
    const version = since && versionOf(machine, setup);
    return !version || version.localeCompare(since, "en", { numeric: true }) >= 0;
  };
  const [{ allowList }, [start, ...others]] = [setup, setup.hooks];
  const older = allowList?.older && !knows(allowList) && { ...allowList, rule: allowList.older };
  const askList = setup.askList && knows(setup.askList) ? setup.askList : undefined;
  const command = (project && setup.projectCommand) || setup.command;
  return { ...setup, command, hooks: [start, ...others.filter(knows)], allowList: older || allowList, askList };
}
