import { playDemo } from "../install/demo.ts";
import { setUp, setupOf, SETUPS } from "../install/install.ts";
import { projectRootOf } from "../install/installations.ts";
import { freshInstaller } from "../install/shell.ts";
import { fromHome, type FileStep } from "../install/step.ts";
import { UsageError } from "../store/errors.ts";
import type { Machine } from "../store/machine.ts";
import { columns } from "../text/columns.ts";
import { joined } from "../text/strings.ts";
import { DRY_RUN, type VerbCall, type Verb, type Flag, type Outcome } from "./command.ts";
import { describeChecks } from "./doctor.ts";
import { describeInit } from "./init.ts";

type Options = { host: string[]; project?: string; memory: boolean; demo?: boolean; dryRun?: boolean };

const DONE = { create: "created", update: "updated", restore: "restored", remove: "removed", skip: "skipped" };

const choices = SETUPS.map(({ name }) => name);
export const HOST: Flag = { flags: "--host <host>", help: "only for that agent", repeats: true, choices };

export const install: Verb<Options> = {
  usage: "install",
  summary: "wire the hooks and skills into your agents, or upgrade them",
  example: "carryover install --project . --dry-run",
  flags: [
    HOST,
    { flags: "--project <dir>", help: "for that project only, and create its memory" },
    { flags: "--no-memory", help: "with --project: do not create the memory" },
    { flags: "--demo", help: "play a recorded session through the hooks, and install nothing" },
    DRY_RUN,
  ],
  run: (call) => (call.options.demo ? runDemo(call) : runInstall(call)),
};

function runInstall({ machine, cwd, options }: VerbCall<Options>): Outcome {
  const { host: hosts, memory, dryRun = false } = options;
  if (!memory && options.project === undefined) throw new UsageError("--no-memory goes with --project DIR.");
  const project = projectRootOf(machine, cwd, options.project);
  const { steps, installations, init, checks } = setUp(machine, cwd, { hosts, project, memory, dryRun });
  const failed = checks.some(({ status }) => status === "fail");
  const setups = installations.map(({ host }) => setupOf(host));
  const scope = `${setups.map(({ title }) => title).join(", ")}, in ${project ? fromHome(machine, project) : "every project"}`;
  const closing = failed
    ? "Carryover is installed, but does not work yet. Mend what failed, then run `carryover doctor`."
    : setups.map(({ nextStep }) => nextStep).join("\n");
  const parts = [
    `Carryover for ${scope}\n${describeSteps(machine, steps, dryRun) || "  already up to date"}`,
    init && describeInit(init),
    ...(dryRun ? ["Dry run: nothing was changed."] : [`Doctor\n${describeChecks(checks)}`, closing]),
  ];
  return { json: { ok: !failed, dryRun, changes: steps, init, checks }, text: joined(parts, "\n\n"), failed };
}

function runDemo({ machine, options }: VerbCall<Options>): Outcome {
  if (options.project !== undefined) throw new UsageError("--demo installs nothing, so it takes no --project.");
  const demo = playDemo(machine);
  const parts = [
    "=== A session ends\nAn agent was asked to fix a refund bug, and stopped with one test failing. Its transcript\n" +
      "(Claude Code with a scripted model) has just been played through the hooks, in a scratch folder.",
    `=== The bridge that the hooks wrote\n${demo.bridge.trim()}`,
    `=== The briefing that the next session gets\n${demo.briefing.trim()}`,
    `=== The line that you see as it starts\n${demo.notice}`,
    options.host.length > 0 && "--host does not change the demo, which always plays this one session.",
    `Nothing was installed. To install, run \`${freshInstaller(machine)}\`.`,
  ];
  return { json: demo, text: joined(parts, "\n\n") };
}

export function describeSteps(machine: Machine, steps: FileStep[], dryRun: boolean): string {
  const rows = steps.map(({ action, path, detail }) => [
    dryRun ? `  would ${action}` : `  ${DONE[action]}`,
    `${fromHome(machine, path)}${detail && ` (${detail})`}`,
  ]);
  return columns(rows, { widths: [dryRun ? 15 : 10], gap: " " }).join("\n");
}
