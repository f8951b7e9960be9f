import type { JsonObject } from "../store/jsonc.ts";
import type { Machine } from "../store/machine.ts";
import type { HookName } from "./host.ts";

/** One of a host's events, and the hook that serves it. */
export interface HookRow {
  event: string;
  hook: HookName;
  /** Which tools it is for. A tool event always has one: every match costs a process. */
  matcher?: string;
  /** The event's own payload fields, with which `doctor` tries the hook. */
  sample: JsonObject;
}

/** Where one installation goes. */
export interface Places {
  /** A JSON file with `hooks: { Event: [{ matcher, hooks: [handler] }] }`. None for a host that loads a plugin. */
  settings?: string;
  /** Each file or skill in the app's folder `from` is put into the folder `to`. */
  copies: { from: string; to: string }[];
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
  folder: (machine: Machine) => string;
  userPlaces: (folder: string) => Places;
  projectPlaces: (root: string) => Places;
  hooks: HookRow[];
  /** The settings entry that runs a command. Some hosts ask for trust again when it changes. */
  handler: (command: string) => JsonObject;
  /** The list in the settings that lets the agent run a command unasked. */
  allowList?: { path: string[]; rule: (command: string) => string };
  /** What in these settings keeps the hooks from running, with the cure. */
  obstacle?: (settings: JsonObject, text: string) => string | undefined;
  /** What the user must do before the hooks run. */
  nextStep: string;
  /** The recorded session that `doctor` and the demo play: a template, and the fields that every payload has. */
  recording: { template: string; payload: (session: SampleSession, event: string) => JsonObject };
}
