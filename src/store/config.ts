import { join } from "node:path";
import { clip, oneLine } from "../text/strings.ts";
import { CarryoverError, describeError } from "./errors.ts";
import { isObject, parseSettings, type JsonObject } from "./jsonc.ts";
import type { Machine } from "./machine.ts";
import { assertInside, staysInside } from "./paths.ts";
import { PROJECT_FILE } from "./project.ts";
import { readText, statOf } from "./read-file.ts";
import { homeFile } from "./state-files.ts";

/** The version of everything that Carryover stores. */
export const FORMAT_VERSION = 1;

export interface AgentProfile {
  /** Kinds of note to favour. */
  kinds?: string[];
  heading?: string;
  /** Lists the `triggers` of project entries as a checklist. */
  checklist?: boolean;
}

const DEFAULTS = {
  version: FORMAT_VERSION,
  memoryDir: "memory",
  wikiDir: "wiki",
  budget: { briefingTokens: 3000, briefingBytes: 9500, promptTokens: 800 },
  caps: {
    bridgeLines: 50,
    hotWords: 600,
    hotTrimWords: 550,
    indexLines: 80,
    activePitfalls: 20,
    journalDays: 30,
    decisions: 100,
    patterns: 50,
    memoryFiles: 10,
    memoryFileKb: 50,
    totalMb: 10,
  },
  recall: { keywords: 0.4, recency: 0.3, phase: 0.2, kind: 0.1, patternSimilarity: 0.8 },
  agents: {} as Record<string, AgentProfile>,
  /** `false` turns a layout's reader off. */
  layouts: {} as Record<string, boolean>,
  /** The folders of the repository that `migrate` has copied, and that are no longer read. */
  migrated: [] as string[],
  exclude: [] as string[],
  redact: [] as string[],
  folders: [] as string[],
  scripted: true,
  briefJournalTree: false,
};

export type Config = typeof DEFAULTS;

/** A cloned repository is untrusted, so it cannot set these. */
const USER_ONLY = ["exclude", "redact", "folders", "scripted", "briefJournalTree"];
const PROJECT_ONLY = ["memoryDir", "wikiDir", "migrated"];
const RELATIVE_PATH = /^[^/~:]{1,200}(?:\/[^/:]{1,200}){0,20}$/;
const DOT_SEGMENT = /(?:^|\/)\.\.?(?:\/|$)/;
const OPEN_TABLES: Record<string, (entry: unknown) => boolean> = {
  layouts: (entry) => typeof entry === "boolean",
  agents: (entry) =>
    isObject(entry) &&
    fits(entry.kinds ?? [], []) &&
    fits(entry.heading ?? "", "") &&
    fits(entry.checklist ?? true, true),
};

export interface LoadedConfig {
  config: Config;
  /** Settings that were ignored, and why. */
  problems: string[];
  /** Why nothing may be written, if so. */
  frozen?: string;
  /** The project's file names its folders, as one that init wrote does. */
  namesFolders?: boolean;
}

/** Throws if the user's own file is unreadable: its exclusions and patterns must never be skipped silently. */
export function loadConfig(machine: Machine, root?: string): LoadedConfig {
  const loaded: LoadedConfig = { config: structuredCopy(DEFAULTS), problems: [] };
  const userFile = homeFile(machine, "config");
  apply(loaded, parseSettings(readText(userFile) ?? "{}", userFile), userFile, PROJECT_ONLY);
  for (const source of loaded.config.redact) assertPattern(source, userFile);
  capBudget(loaded.config, DEFAULTS.budget, ["briefingTokens", "briefingBytes"]);
  if (root !== undefined) applyProject(loaded, root);
  return loaded;
}

function applyProject(loaded: LoadedConfig, root: string): void {
  const file = join(root, PROJECT_FILE);
  const userBudget = { ...loaded.config.budget };
  const layoutsOff = Object.entries(loaded.config.layouts).flatMap(([name, isOn]) => (isOn ? [] : `layouts.${name}`));
  try {
    if (!statOf(file)) return;
    assertInside(root, file);
    const settings = parseSettings(readText(file) ?? "{}", file);
    loaded.namesFolders = "memoryDir" in settings;
    apply(loaded, settings, file, [...USER_ONLY, ...layoutsOff]);
  } catch (error) {
    loaded.problems.push(describeError(error));
  }
  capBudget(loaded.config, userBudget, ["briefingTokens", "briefingBytes", "promptTokens"]);
  for (const key of ["memoryDir", "wikiDir"] as const) {
    const folder = loaded.config[key].replaceAll("\\", "/").replace(/^\.\/|\/{1,8}$/g, "");
    const isValid = RELATIVE_PATH.test(folder) && !DOT_SEGMENT.test(folder) && folder === oneLine(folder);
    loaded.config[key] = folder;
    if (folder === DEFAULTS[key] || (isValid && staysInside(root, join(root, folder)))) continue;
    loaded.problems.push(`${file}: "${key}" must be a folder inside the project, so "${DEFAULTS[key]}" is used.`);
    loaded.config[key] = DEFAULTS[key];
  }
}

function apply(loaded: LoadedConfig, settings: JsonObject, file: string, barred: string[]): void {
  const merge = (target: JsonObject, source: JsonObject, prefix: string): void => {
    for (const [written, value] of Object.entries(source)) {
      const lower = written.toLowerCase();
      const key =
        Object.keys(target).find((known) => known.toLowerCase() === lower) ?? (prefix === "layouts." ? lower : written);
      const current = Object.hasOwn(target, key) ? target[key] : undefined;
      const isEntry = OPEN_TABLES[prefix.slice(0, -1)];
      const ignore = (reason: string): void =>
        void loaded.problems.push(`${file}: "${clip(oneLine(prefix + key), 60)}" ${reason}.`);

      if (key === "$schema" || key === "__proto__") continue;
      if (barred.includes(prefix + key)) ignore("cannot be set in this file, and is ignored");
      else if (isEntry ? isEntry(value) : fits(value, current)) target[key] = value;
      else if (Array.isArray(current) && typeof value === "string") target[key] = [value];
      else if (!isEntry && isObject(current) && isObject(value)) merge(current, value, `${key}.`);
      else if (!isEntry && current === undefined) ignore("is not a setting. Check its spelling");
      else ignore(`has a value of the wrong form, and is ignored. Write it like ${JSON.stringify(current ?? {})}`);
    }
  };
  merge(loaded.config, settings, "");
  if (loaded.config.version > FORMAT_VERSION) {
    loaded.frozen ??= `${file} is of format ${loaded.config.version}, newer than this Carryover knows (${FORMAT_VERSION}), so nothing is written. Upgrade Carryover.`;
  }
}

function fits(value: unknown, model: unknown): boolean {
  if (Array.isArray(model)) return Array.isArray(value) && value.every((item) => typeof item === "string");
  if (typeof model === "number") return typeof value === "number" && Number.isFinite(value) && value >= 0;
  return typeof model !== "object" && typeof value === typeof model;
}

function capBudget(config: Config, most: Config["budget"], keys: (keyof Config["budget"])[]): void {
  for (const key of keys) config.budget[key] = Math.min(config.budget[key], most[key]);
}

function assertPattern(source: string, file: string): void {
  try {
    new RegExp(source);
  } catch (error) {
    throw new CarryoverError(`${file}: a "redact" pattern is not valid (${describeError(error)}). Mend it there.`);
  }
}

// The global structuredClone loads a module on first use.
function structuredCopy<T>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}
