import { isUtf8 } from "node:buffer";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { HostSetup } from "../hosts/setup.ts";
import { CarryoverError } from "../store/errors.ts";
import { shortHash } from "../store/hash.ts";
import type { Machine } from "../store/machine.ts";
import { realPath } from "../store/paths.ts";
import { readBytes } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { writeAtomic } from "../store/write-file.ts";
import { count } from "../text/strings.ts";
import { hookCommand } from "./hook-command.ts";
import { allowRules, ourHooksIn, rulesIn, withHooks, withRules, type SettingsText } from "./settings.ts";
import { fromHome, type Step } from "./step.ts";

/** What it takes to undo our edits to a settings file. */
export interface SettingsReceipt {
  /** The fingerprint of the file as we left it. */
  written: string;
  /** The backup from before our first edit; null if we made the file; nothing if it was edited in between. */
  original?: string | null;
  /** The allow rules that we added, as opposed to those that the user already had. */
  rules: string[];
}

interface SettingsFile extends SettingsText {
  bom: string;
  /** Nothing if the file is missing. */
  bytes?: Buffer;
}

/** Reads the text as it is, line endings and secrets included, so that what is not edited is written back unchanged. */
export function readSettings(path: string): SettingsFile {
  const bytes = readBytes(path);
  if (bytes && (!isUtf8(bytes) || bytes.includes(0)))
    throw new CarryoverError(`${path} is not UTF-8. Save it as UTF-8.`);
  const raw = bytes?.toString() ?? "";
  const bom = raw.startsWith("\ufeff") ? "\ufeff" : "";
  return { path, bytes, bom, text: raw.slice(bom.length) };
}

export function planSettings(
  machine: Machine,
  setup: HostSetup,
  path: string,
  earlier?: SettingsReceipt,
): { steps: Step[]; receipt: SettingsReceipt } {
  const file = readSettings(path);
  const hooks = setup.hooks.map(({ event, matcher, hook }) => ({
    event,
    matcher,
    command: hookCommand(process.platform, machine.carryoverHome, setup, hook),
  }));
  const wanted = allowRules(setup);
  const ours = ourRules(file, setup, earlier);
  const present = rulesIn(file, setup);
  const outdated = ours.filter((rule) => !wanted.includes(rule));
  const { text } = withRules(withHooks(file, setup, hooks), setup, wanted, outdated);

  const receipt = {
    written: fingerprint(file.bom + text),
    original: originalOf(machine, setup, file, earlier),
    rules: wanted.filter((rule) => ours.includes(rule) || !present.includes(rule)),
  };
  const detail = [count(hooks.length, "hook"), ...(wanted.length > 0 ? [count(wanted.length, "allow rule")] : [])];
  return { steps: rewriting(machine, setup, file, text, detail.join(", ")), receipt };
}

export function planSettingsRemoval(
  machine: Machine,
  setup: HostSetup,
  path: string,
  receipt?: SettingsReceipt,
): Step[] {
  const file = readSettings(path);
  const original = isAsWeLeftIt(file, receipt) ? receipt?.original : undefined;
  if (original === null) {
    return [{ action: "remove", path, detail: "it held only our entries", apply: () => rmSync(realPath(path)) }];
  }
  const bytes = original === undefined ? undefined : readBytes(original);
  if (bytes) {
    return [{ action: "restore", path, detail: "as it was before the install", apply: () => writeAtomic(path, bytes) }];
  }
  const { text } = withRules(withHooks(file, setup, []), setup, [], ourRules(file, setup, receipt));
  return rewriting(machine, setup, file, text, "our hooks and allow rules taken out");
}

function rewriting(machine: Machine, setup: HostSetup, file: SettingsFile, text: string, detail: string): Step[] {
  const { path, bytes, bom } = file;
  if (text === file.text) return [];
  const backup = backupPath(machine, setup, file);
  const apply = (): void => {
    // Settings can hold API keys.
    if (bytes) writeAtomic(backup, bytes, { mode: 0o600 });
    writeAtomic(path, bom + text);
  };
  return bytes
    ? [{ action: "update", path, detail: `${detail}; backup in ${fromHome(machine, backup)}`, apply }]
    : [{ action: "create", path, detail, apply }];
}

function originalOf(
  machine: Machine,
  setup: HostSetup,
  file: SettingsFile,
  earlier?: SettingsReceipt,
): SettingsReceipt["original"] {
  if (isAsWeLeftIt(file, earlier)) return earlier?.original;
  if (!file.bytes) return null;
  const present = rulesIn(file, setup);
  const holdsOurs = ourHooksIn(file).length > 0 || earlier?.rules.some((rule) => present.includes(rule));
  return holdsOurs ? undefined : backupPath(machine, setup, file);
}

/** With no receipt, the rules that stand beside our hooks are taken to be ours. */
function ourRules(file: SettingsFile, setup: HostSetup, receipt?: SettingsReceipt): string[] {
  return receipt?.rules ?? (ourHooksIn(file).length > 0 ? allowRules(setup) : []);
}

function isAsWeLeftIt({ bom, text }: SettingsFile, receipt?: SettingsReceipt): boolean {
  return fingerprint(bom + text) === receipt?.written;
}

/** Named for its content, so that a later backup never replaces an earlier one. */
function backupPath(machine: Machine, setup: HostSetup, { bom, text }: SettingsFile): string {
  return join(homeFile(machine, "settingsBackups"), `${setup.name}-${fingerprint(bom + text)}.json`);
}

function fingerprint(text: string): string {
  return shortHash(text, 10);
}
