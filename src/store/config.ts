import { join } from "node:path";
import * as v from "valibot";
import { clip, oneLine, quoted } from "../text/strings.ts";
import { EncodingError } from "./encoding.ts";
import { CarryoverError, describeError } from "./errors.ts";
import { mistakeIn } from "./exclusions.ts";
import { isObject, parseSettings, type JsonObject } from "./jsonc.ts";
import type { Machine } from "./machine.ts";
import { assertInside, staysInside } from "./paths.ts";
import { PROJECT_FILE } from "./project.ts";
import { readText, statOf } from "./read-file.ts";
import { homeFile, FORMAT_VERSION } from "./state-files.ts";

const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
const amount = (usual: number): v.OptionalSchema<typeof AMOUNT, number> => v.optional(AMOUNT, usual);
const LONE_TEXT = v.pipe(
  v.string(),
  v.transform((text) => [text]),
);
const TEXTS = v.optional(v.union([v.array(v.string()), LONE_TEXT]), () => []);
const unset = (): undefined => undefined;

const AGENT = v.object({
  /** Kinds of note to favour. */
  kinds: v.nullish(v.array(v.string()), unset),
  heading: v.nullish(v.string(), unset),
  /** Lists the `triggers` of project entries as a checklist. */
  checklist: v.nullish(v.boolean(), unset),
});

const SETTINGS = v.object({
  version: amount(FORMAT_VERSION),
  memoryDir: v.optional(v.string(), "memory"),
  wikiDir: v.optional(v.string(), "wiki"),
  budget: v.object({ briefingTokens: amount(3000), briefingBytes: amount(9500), promptTokens: amount(800) }),
  caps: v.object({
    bridgeLines: amount(50),
    hotWords: amount(600),
    hotTrimWords: amount(550),
    indexLines: amount(80),
    activePitfalls: amount(20),
    journalDays: amount(30),
    decisions: amount(100),
    patterns: amount(50),
    memoryFiles: amount(10),
    memoryFileKb: amount(50),
    totalMb: amount(10),
  }),
  recall: v.object({
    keywords: amount(0.4),
    recency: amount(0.3),
    phase: amount(0.2),
    kind: amount(0.1),
    patternSimilarity: amount(0.8),
  }),
  agents: v.optional(v.record(v.string(), AGENT), () => ({})),
  /** `false` turns a layout's reader off. */
  layouts: v.optional(v.record(v.string(), v.boolean()), () => ({})),
  /** The folders of the repository that `migrate` has copied. */
  migrated: TEXTS,
  exclude: TEXTS,
  redact: TEXTS,
  folders: TEXTS,
  scripted: v.optional(v.boolean(), true),
  conversations: v.optional(v.boolean(), true),
  /** 0 keeps them for good. */
  conversationDays: amount(0),
  briefJournalTree: v.optional(v.boolean(), false),
});

export type Config = v.InferOutput<typeof SETTINGS>;
export type AgentProfile = Partial<v.InferOutput<typeof AGENT>>;

/** Settings that are judged one by one: those of an object, or of a record, whose keys the user chooses. */
type Group = v.GenericSchema & { entries?: Record<string, Group>; wrapped?: v.GenericSchema & { value?: Group } };

/** A cloned repository is untrusted, so it cannot set these. */
const USER_ONLY = ["exclude", "redact", "scripted", "conversations", "conversationDays", "briefJournalTree"];
/** To ignore one of these would record what the user wants kept out. */
const GUARDS = new Map(
  Object.entries({
    exclude: "a list of strings",
    redact: "a list of strings",
    conversations: "true or false",
    conversationDays: "a number of days",
  }),
);
const PROJECT_ONLY = ["memoryDir", "wikiDir", "migrated"];
const MOST_FOLDERS = 50;
const RELATIVE_PATH = /^[^/~:]{1,200}(?:\/[^/:]{1,200}){0,20}$/;
const DOT_SEGMENT = /(?:^|\/)\.\.?(?:\/|$)/;

export interface LoadedConfig {
  config: Config;
  /** Settings that were ignored, and why. */
  problems: string[];
  /** Why nothing may be written, if so. */
  frozen?: string;
  /** The project's file names its folders, as one that init wrote does. */
  namesFolders?: boolean;
  /** The `folders` of the project's file, each inside the project. They are read beside the user's own. */
  projectFolders?: string[];
}

/** Throws if the user's own file is unreadable: its exclusions and patterns must never be skipped silently. */
export function loadConfig(machine: Machine, root?: string): LoadedConfig {
  const loaded: LoadedConfig = { config: v.getDefaults(SETTINGS), problems: [] };
  const most = { ...loaded.config.budget };
  const userFile = homeFile(machine, "config");
  apply(loaded, parseSettings(readText(userFile) ?? "{}", userFile), userFile, PROJECT_ONLY);
  for (const source of loaded.config.redact) assertPattern(source, userFile);
  for (const entry of loaded.config.exclude) {
    const mistake = mistakeIn(entry, machine);
    if (mistake) loaded.problems.push(`${userFile}: ${quoted(clip(oneLine(entry), 60))} under "exclude" ${mistake}.`);
  }
  capBudget(loaded.config, most, ["briefingTokens", "briefingBytes"]);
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
    const userFolders = loaded.config.folders.splice(0);
    apply(loaded, settings, file, [...USER_ONLY, ...layoutsOff]);
    loaded.projectFolders = foldersInside(loaded, root, file);
    loaded.config.folders = userFolders;
  } catch (error) {
    // It may name other folders than the usual ones.
    if (error instanceof EncodingError) loaded.frozen ??= `${error.message} Until then nothing is written.`;
    loaded.problems.push(describeError(error));
  }
  capBudget(loaded.config, userBudget, ["briefingTokens", "briefingBytes", "promptTokens"]);
  for (const key of ["memoryDir", "wikiDir"] as const) {
    const usual = SETTINGS.entries[key].default;
    const folder = loaded.config[key] === usual ? usual : folderInside(root, loaded.config[key]);
    if (!folder) loaded.problems.push(`${file}: "${key}" must be a folder inside the project, so "${usual}" is used.`);
    loaded.config[key] = folder ?? usual;
  }
}

/** A folder as a repository's file names it, in its plain form. Nothing if it, or a link on the way, leads out. */
export function folderInside(root: string, written: string): string | undefined {
  const folder = written.replaceAll("\\", "/").replace(/^\.\/|\/{1,8}$/g, "");
  const isValid = RELATIVE_PATH.test(folder) && !DOT_SEGMENT.test(folder) && folder === oneLine(folder);
  return isValid && staysInside(root, join(root, folder)) ? folder : undefined;
}

function foldersInside({ config: { folders }, problems }: LoadedConfig, root: string, file: string): string[] {
  if (folders.length > MOST_FOLDERS) problems.push(`${file}: only the first ${MOST_FOLDERS} "folders" are read.`);
  return folders.slice(0, MOST_FOLDERS).flatMap((written) => {
    const folder = folderInside(root, written);
    const mistake = `under "folders" is not inside the project, and is ignored. Write it like "docs/notes"`;
    if (!folder) problems.push(`${file}: ${quoted(clip(oneLine(written), 60))} ${mistake}.`);
    return folder ?? [];
  });
}

function apply(loaded: LoadedConfig, settings: JsonObject, file: string, barred: string[]): void {
  const merge = (group: Group, target: JsonObject, source: JsonObject, prefix: string): void => {
    for (const [written, value] of Object.entries(source)) {
      const lower = written.toLowerCase();
      const known = Object.keys(target).find((name) => name.toLowerCase() === lower);
      const key = known ?? (prefix === "layouts." ? lower : written);
      const schema = group.wrapped?.value ?? (known && group.entries?.[known]);
      const current = known && target[known];
      const ignore = (reason: string): void =>
        void loaded.problems.push(`${file}: "${clip(oneLine(prefix + key), 60)}" ${reason}.`);

      if (key === "$schema" || key === "__proto__") continue;
      if (barred.includes(prefix + key)) ignore("cannot be set in this file, and is ignored");
      else if (!schema) ignore("is not a setting. Check its spelling");
      else if (!prefix && isObject(current) && isObject(value)) merge(schema, current, value, `${key}.`);
      else if ((prefix || !isObject(current)) && v.is(schema, value)) target[key] = v.parse(schema, value);
      else if (!prefix && GUARDS.has(key) && value !== null)
        throw new CarryoverError(`${file}: "${key}" must be ${GUARDS.get(key)}. Mend it there.`);
      else ignore(`has a value of the wrong form, and is ignored. Write it like ${JSON.stringify(current ?? {})}`);
    }
  };
  merge(SETTINGS, loaded.config, settings, "");
  if (loaded.config.version > FORMAT_VERSION) {
    loaded.frozen ??= `${file} is of format ${loaded.config.version}, newer than this Carryover knows (${FORMAT_VERSION}), so nothing is written. Upgrade Carryover.`;
  }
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
