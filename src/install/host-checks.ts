import { basename } from "node:path";
import type { HookRow } from "../hosts/setup.ts";
import { setupOf } from "../hosts/setups.ts";
import { hostSeenFile } from "../sessions/hosts-seen.ts";
import { describeUnreadable, unreadableTranscripts } from "../sessions/unreadable-transcripts.ts";
import { quietly } from "../store/errors.ts";
import { removePath } from "../store/held-files.ts";
import { parseSettings } from "../store/jsonc.ts";
import type { Machine } from "../store/machine.ts";
import { findProgram } from "../store/programs.ts";
import { readText, statOf } from "../store/read-file.ts";
import { count, joined } from "../text/strings.ts";
import { check, fail, ok, warn, type DoctorCheck, type Verdict } from "./check.ts";
import { planCopies, copyPaths } from "./copies.ts";
import { plainCommand } from "./hook-command.ts";
import { setupFor, versionOf } from "./host-version.ts";
import { installationFor, mentionsLauncher } from "./installations.ts";
import { readReceipts, type Installation } from "./receipts.ts";
import { addSampleMemory, RECORDED_GOAL, rehearse, rowOf, playHook, writeRecording } from "./rehearsal.ts";
import { readSettings } from "./settings-file.ts";
import { ourHooksIn, servesRow, hookEntry } from "./settings.ts";
import { copiesNeeded } from "./shared-skills.ts";
import { freshInstaller, inShell, typedPath } from "./shell.ts";
import { fromHome } from "./step.ts";

export function checkInstallation(machine: Machine, installation: Installation): DoctorCheck[] {
  const { host, places } = installation;
  const wiring = check(setupOf(host).title, () =>
    places.settings ? checkSettings(machine, installation, places.settings) : checkPlugin(machine, installation),
  );
  const isWired = wiring.every(({ status }) => status !== "fail");
  return [
    ...wiring,
    ...(isWired ? check("Handoff", () => tryHooks(machine, installation)) : []),
    ...check("Skills", () => checkCopies(machine, installation)),
  ];
}

function checkSettings(machine: Machine, installation: Installation, path: string): Verdict {
  const file = readSettings(machine, installation.host, path, installation.project);
  const { setup } = file;
  const shown = fromHome(machine, path);
  const found = ourHooksIn(file);
  const serving = (row: HookRow): number => found.filter((entry) => servesRow(entry, row)).length;
  const eventsOf = (rows: HookRow[]): string => rows.map(({ event }) => event).join(", ");
  const absent = setup.hooks.filter((row) => serving(row) === 0);
  const missing = eventsOf(absent.filter(({ adds }) => !adds));
  const forgone = absent.flatMap(({ adds }) => adds ?? []).join(", ");
  const doubled = eventsOf(setup.hooks.filter((row) => serving(row) > 1));
  const obstacle = setup.obstacle?.(parseSettings(file.text, path), file.text, machine.env);
  const tooNew = eventsOf(setupOf(setup.name).hooks.filter((row) => !setup.hooks.includes(row) && serving(row) > 0));
  if (tooNew) {
    const agent = `${setup.title} ${versionOf(machine, setup)}`;
    return fail(
      `${agent} does not know ${tooNew}, so it ignores all of ${shown}, your own rules too. ${cureFor(machine, installation)}`,
    );
  }
  if (missing) return fail(`${shown} has no hook for ${missing}. ${cureFor(machine, installation)}`);
  // A project's file may have come with a clone or a pull, so only the commands that we would write are ever run.
  const current = setup.hooks.map((row) => hookEntry(machine, setup, row));
  const former = setup.hooks.map(({ hook }) => plainCommand(machine.platform, machine.carryoverHome, setup.name, hook));
  const ours = [...current.map(({ command }) => command), ...former];
  const strange = installation.project && found.find(({ command }) => !ours.includes(command));
  if (strange)
    return fail(`${shown} has a ${strange.event} hook that we did not write. ${cureFor(machine, installation)}`);
  if (obstacle) return fail(`${shown}: ${obstacle}`);
  if (doubled) return warn(`${shown} has more than one hook for ${doubled}. ${cureFor(machine, installation)}`);
  if (forgone) return warn(`${shown} has no hook for ${forgone} yet. ${cureFor(machine, installation)}`);
  const isCurrent = ({ command, matcher }: (typeof found)[number]): boolean =>
    current.some((entry) => entry.command === command && entry.matcher === matcher);
  if (found.some((entry) => former.includes(entry.command) && !isCurrent(entry)))
    return warn(`${shown} has hooks as an earlier release wrote them. ${cureFor(machine, installation)}`);
  return ok(`${count(found.length, "hook")} in ${shown}`);
}

function checkPlugin(machine: Machine, installation: Installation): Verdict {
  const plugins = installation.places.copies.filter(({ isPlugin }) => isPlugin);
  const paths = copyPaths(plugins).map(({ path }) => fromHome(machine, path));
  const shown = paths.join(", ");
  const [step] = planCopies(machine, plugins);
  if (!step) return ok(`the plugin is in ${shown}`);
  if (step.apply) return fail(`The plugin ${shown} is missing or out of date. ${cureFor(machine, installation)}`);
  const finding = mentionsLauncher(installation.places) ? warn : fail;
  return finding(`${shown} is not the plugin as we wrote it. Move it away. ${cureFor(machine, installation)}`);
}

/** `root` is the top of the project that is being examined. */
export function checkCaveat(machine: Machine, host: string, root: string): DoctorCheck[] {
  const setup = setupOf(host);
  if (!setup.caveat) return [];
  const files = [undefined, root].flatMap((project) => installationFor(machine, setup, project).places.settings ?? []);
  // One that does not parse is named by another check, or is not ours to judge.
  const settings = files.map((path) => quietly(() => parseSettings(readText(path) ?? "", path)) ?? {});
  const caveat = setup.caveat(settings, machine.env);
  return check("Sandbox", () => (caveat ? warn(caveat) : undefined));
}

export function checkTranscripts(machine: Machine, hosts: string[]): DoctorCheck[] {
  const unreadable = unreadableTranscripts(machine).filter(
    ({ host }) => hosts.length === 0 || hosts.includes(host.name),
  );
  return unreadable.flatMap((noted) => {
    const version = noted.version ?? versionOf(machine, setupOf(noted.host.name));
    return check("Transcripts", () => fail(describeUnreadable({ ...noted, version })));
  });
}

/** Only the host can tell that it trusts the hooks, and it does so by running them. */
export function checkApproval(machine: Machine, host: string): DoctorCheck[] {
  const { title, needsApproval, nextStep } = setupOf(host);
  const isAwaited = needsApproval && !statOf(hostSeenFile(machine, host));
  return check("Approval", () => (isAwaited ? warn(`${title} has never run the hooks. ${nextStep}`) : undefined));
}

/** Plays a session through every command in the settings, and looks for its goal in the next session's briefing. */
function tryHooks(machine: Machine, installation: Installation): Verdict {
  if (machine.platform === "win32" && !findProgram(machine, "node"))
    return fail("`node` is not on your PATH, where the hook commands look for it. Put Node.js 20 or later there.");
  const setup = setupFor(machine, installation.host);
  const [start, ...others] = setup.hooks;
  const { settings } = installation.places;
  const entries = settings ? ourHooksIn(readSettings(machine, setup.name, settings)) : [];
  const commandOf = (row: HookRow): string =>
    entries.find((entry) => servesRow(entry, row))?.command ?? hookEntry(machine, setup, row).command;
  const cure = cureFor(machine, installation, freshInstaller(machine));
  return rehearse(machine, { setup, cure, commandFor: (row) => inShell(machine, commandOf(row)) }, (stage) => {
    playHook(stage, start);
    addSampleMemory(stage);
    writeRecording(stage);
    for (const row of others) playHook(stage, row);
    // Otherwise the next start would recover the session from it, and hide that the other hooks kept nothing.
    removePath(stage.recorded.transcriptPath);
    const { stdout, durationMs } = playHook(stage, start, stage.next);
    // A second session takes the hooks along the ways that they go once there is a first.
    if (machine.env.CARRYOVER_WARM_UP) {
      writeRecording({ ...stage, recorded: stage.next });
      playHook(stage, rowOf(setup, "stop"), stage.next);
    }
    return stdout.includes(RECORDED_GOAL)
      ? ok(`a trial session was recorded, and the next one briefed in ${Math.round(durationMs)} ms`)
      : fail(`The hooks ran, but a trial session did not reach the next briefing. ${cure}`);
  });
}

function checkCopies(machine: Machine, installation: Installation): Verdict {
  const copies = copiesNeeded(installation, readReceipts(machine).installations).filter(({ isPlugin }) => !isPlugin);
  if (copies.length === 0) return ok("those of your own installation serve this project");
  const steps = planCopies(machine, copies);
  const names = (some: { path: string }[]): string => some.map(({ path }) => basename(path, ".md")).join(", ");
  const stale = steps.filter(({ apply }) => apply);
  if (stale.length > 0) return warn(`Missing or out of date: ${names(stale)}. ${cureFor(machine, installation)}`);
  const ours = copyPaths(copies).filter(({ path }) => !steps.some((step) => step.path === path));
  return ok(joined([names(ours), steps.length > 0 && `your own version of ${names(steps)}`], "; "));
}

/** It names the host, since a bare install would also wire the agents that the user has left out. */
function cureFor(machine: Machine, { host, project }: Installation, installer = "carryover install"): string {
  const place = project ? ` --no-memory --project ${typedPath(machine, project)}` : "";
  return `Run \`${installer} --host ${host}${place}\`.`;
}
