import { join } from "node:path";
import type { JsonObject } from "../store/jsonc.ts";
import type { Environment, Machine } from "../store/machine.ts";
import type { HookName } from "./host.ts";

/** One of a host's events, and the hook that serves it. */
export interface HookRow {
  event: string;
  /** The first version that knows the event. */
  since?: string;
  hook: HookName;
  /** Which tools it is for. A tool event always has one: every match costs a process. */
  matcher?: string;
  /** The narrower matcher of an earlier release, with which the hook still works. */
  formerMatcher?: string;
  /** For a row that settings of an earlier release lack: what they go without, while all else works. */
  adds?: string;
  /** The event's own payload fields, with which `doctor` tries the hook. */
  sample: JsonObject;
}

/** The same for every host, but for its event and its name for the shell tool. */
export function commandRow(event: string, tool: string, matcher = tool): HookRow {
  const sample = { tool_name: tool, tool_input: { command: "npm run build" } };
  return { event, hook: "command", matcher, adds: "notes on commands", sample };
}

/** For an event whose failure blocks the agent: it ends well even if the launcher is gone. */
export function guardedCommand(launcher: string, args: string): string {
  return `test ! -x ${launcher} || exec ${launcher} ${args}`;
}

/** Where one installation goes. */
export interface InstallTargets {
  /** A JSON file with `hooks: { Event: [{ matcher, hooks: [handler] }] }`. None for a host that loads a plugin. */
  settings?: string;
  copies: Copy[];
}

/** Each file or skill in the app's folder `from` is put into the folder `to`. */
export interface Copy {
  from: string;
  to: string;
  /** It is what calls the hooks, and gets the launcher's path in place of `{{launcher}}`. */
  isPlugin?: boolean;
  /** Several hosts read this folder, and one copy there serves them all. */
  isShared?: boolean;
}

/** `top` is the user's home, or a project's top. */
export function sharedSkills(top: string): Copy {
  return { from: "skills", to: join(top, ".agents", "skills"), isShared: true };
}

/** A made-up session in a scratch project. */
export interface SampleSession {
  id: string;
  cwd: string;
  transcriptPath: string;
}

/** What the installer needs to know about an agent. */
export interface HostSetup {
  /** As in `--host` and in hook commands. */
  name: string;
  title: string;
  /** The agent counts as present if this program is on PATH, or its folder exists. */
  program: string;
  /** Where its own installer puts it, from the home folder. They need not be on PATH. */
  programFolders?: string[];
  folder: (machine: Machine) => string;
  userTargets: (folder: string, machine: Machine) => InstallTargets;
  projectTargets: (root: string) => InstallTargets;
  /** The first is the one that briefs. */
  hooks: [HookRow, ...HookRow[]];
  /** The command for sh, where the usual one will not do. Both parts are quoted. Windows has one command for all hosts. */
  command?: (launcher: string, args: string, hook: HookName) => string | undefined;
  /** The same, for a project's settings alone. */
  projectCommand?: HostSetup["command"];
  /** The settings entry that runs a command, for a host with settings. Some hosts ask for trust again when it changes. */
  handler?: (command: string, event: string) => JsonObject;
  /** Its settings are `{ version: 1, hooks: { Event: [handler] } }`, and a handler has its own matcher. */
  hasFlatHooks?: boolean;
  /** The list in the settings that lets the agent run a command unasked. Before the version `since`, a rule is written the `older` way. */
  allowList?: {
    path: string[];
    rule: (command: string) => string | string[];
    /** For the command with nothing after it. */
    exact: (command: string) => string | string[];
    since?: string;
    older?: (command: string) => string;
  };
  /** The list that overrules it, with the rules for calls that reach into another project. */
  askList?: { path: string[]; rules: string[]; since?: string };
  /** What in these settings keeps the hooks from running, with the cure. */
  obstacle?: (settings: JsonObject, text: string, env: Environment) => string | undefined;
  /** What, in the environment or in any of its settings, keeps the hooks out of some sessions. */
  caveat?: (settings: JsonObject[], env: Environment) => string | undefined;
  /** It skips hooks until the user has trusted them, so `doctor` looks for a sign that they ran. */
  needsApproval?: boolean;
  /** What the user must do before the hooks run. */
  nextStep: string;
  /** The recorded session that `doctor` and the demo play: a template, and the fields that every payload has. */
  recording: { template: string; payload: (session: SampleSession, event: string) => JsonObject };
}

/** For a host that reads its settings as strict JSON. */
export function strictJsonObstacle(title: string, text: string): string | undefined {
  try {
    return void JSON.parse(text);
  } catch {
    return `${title} ignores the whole file while it has a comment or a trailing comma. Take them out.`;
  }
}

/** The same, for one that also has Claude Code's switch for all hooks. */
export function strictOrSwitchedOff(title: string): HostSetup["obstacle"] {
  return ({ disableAllHooks }, text) =>
    strictJsonObstacle(title, text) ??
    (disableAllHooks === true ? '"disableAllHooks" is true, so no hook runs. Remove that key.' : undefined);
}
