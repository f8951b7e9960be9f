import { join } from "node:path";
import * as v from "valibot";
import { decode } from "../store/encoding.ts";
import { CarryoverError } from "../store/errors.ts";
import { shortHash } from "../store/hash.ts";
import { removePath } from "../store/held-files.ts";
import type { Machine } from "../store/machine.ts";
import { realPath } from "../store/paths.ts";
import { readBytes } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { writeAtomic } from "../store/write-file.ts";
import { count, joined } from "../text/strings.ts";
import { setupFor } from "./host-version.ts";
import {
  hasRule,
  ourHooksIn,
  permissionRules,
  withHooks,
  withRules,
  hookEntry,
  type SettingsText,
} from "./settings.ts";
import { fromHome, type FileStep } from "./step.ts";

/** What it takes to undo our edits to a settings file. */
export const SETTINGS_RECEIPT = v.object({
  /** The fingerprint of the file as we left it. */
  written: v.string(),
  /** The backup from before our first edit; null if we made the file; nothing if it was edited in between. */
  original: v.nullish(v.string()),
  /** The permission rules that we added, as opposed to those that the user already had. */
  rules: v.array(v.string()),
});

type SettingsReceipt = v.InferOutput<typeof SETTINGS_RECEIPT>;
type SettingsPlan = { steps: FileStep[]; receipt: SettingsReceipt };

interface SettingsFile extends SettingsText {
  bom: string;
  /** Nothing if the file is missing. */
  bytes?: Buffer;
  fingerprint: string;
  /** Named for its content, so that a later backup never replaces an earlier one. */
  backup: string;
}

/** Reads the text as it is, line endings and secrets included, so that what is not edited is written back unchanged. */
export function readSettings(machine: Machine, host: string, path: string, project?: string): SettingsFile {
  const bytes = readBytes(path);
  const { raw, encoding } = decode(bytes ?? Buffer.of(), path);
  if (encoding !== "utf-8") throw new CarryoverError(`${path} is not UTF-8. Save it as UTF-8.`);
  const [bom, fingerprint] = [raw.startsWith("\ufeff") ? "\ufeff" : "", shortHash(raw, 10)];
  const backup = join(homeFile(machine, "settingsBackups"), `${host}-${fingerprint}.json`);
  return {
    setup: setupFor(machine, host, project),
    path,
    bytes,
    bom,
    text: raw.slice(bom.length),
    fingerprint,
    backup,
  };
}

export function planSettings(machine: Machine, file: SettingsFile, earlier?: SettingsReceipt): SettingsPlan {
  const hooks = file.setup.hooks.map((row) => hookEntry(machine, file.setup, row));
  const [wanted, ours] = [permissionRules(file.setup), ourRules(file, earlier)];
  const outdated = ours.filter((rule) => !wanted.includes(rule));
  const { text } = withRules(withHooks(file, hooks), wanted, outdated);

  const receipt = {
    written: shortHash(file.bom + text, 10),
    original: originalOf(file, earlier),
    rules: wanted.filter((rule) => ours.includes(rule) || !hasRule(file, rule)),
  };
  const detail = joined(
    [count(hooks.length, "hook"), wanted.length > 0 && count(wanted.length, "permission rule")],
    ", ",
  );
  return { steps: rewriting(machine, file, text, detail), receipt };
}

export function planSettingsRemoval(machine: Machine, file: SettingsFile, receipt?: SettingsReceipt): FileStep[] {
  const { path } = file;
  const original = file.fingerprint === receipt?.written ? receipt.original : undefined;
  if (original === null)
    return [{ action: "remove", path, detail: "it held only our entries", apply: () => removePath(realPath(path)) }];
  const bytes = original && readBytes(original);
  if (bytes)
    return [{ action: "restore", path, detail: "as it was before the install", apply: () => writeAtomic(path, bytes) }];
  const { text } = withRules(withHooks(file, []), [], ourRules(file, receipt));
  return rewriting(machine, file, text, "our hooks and permission rules taken out");
}

function rewriting(machine: Machine, file: SettingsFile, text: string, detail: string): FileStep[] {
  const { path, bytes, bom, backup } = file;
  if (text === file.text) return [];
  const apply = (): void => {
    // Settings can hold API keys.
    if (bytes) writeAtomic(backup, bytes, { mode: 0o600 });
    writeAtomic(path, bom + text);
  };
  if (!bytes) return [{ action: "create", path, detail, apply }];
  return [{ action: "update", path, detail: `${detail}; backup in ${fromHome(machine, backup)}`, apply }];
}

function originalOf(file: SettingsFile, earlier?: SettingsReceipt): SettingsReceipt["original"] {
  if (file.fingerprint === earlier?.written) return earlier.original;
  if (!file.bytes) return null;
  const holdsOurs = ourHooksIn(file).length > 0 || earlier?.rules.some((rule) => hasRule(file, rule));
  return holdsOurs ? undefined : file.backup;
}

/** With no receipt, the rules that stand beside our hooks are taken to be ours. */
function ourRules(file: SettingsFile, receipt?: SettingsReceipt): string[] {
  return receipt?.rules ?? (ourHooksIn(file).length > 0 ? permissionRules(file.setup) : []);
}
