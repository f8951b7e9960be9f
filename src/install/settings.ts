// Our entries in an agent's settings, as pure functions over the file's text.
import type { JSONPath } from "jsonc-parser";
import type { HookRow, HostSetup } from "../hosts/setup.ts";
import { setupOf } from "../hosts/setups.ts";
import { CarryoverError } from "../store/errors.ts";
import { isObject, parseSettings } from "../store/jsonc.ts";
import type { Machine } from "../store/machine.ts";
import { hookCommand, hookRunBy, isHookCommand } from "./hook-command.ts";
import { addProperty, appendItem, removeItem } from "./json-edits.ts";

/** These only read, whatever follows them. */
const READING = ["context", "search", "load", "show", "list", "status", "timeline", "why", "retro"];
const DRY_RUNS = ["init --dry-run", "migrate --dry-run"];
/** None of these erases a note, leaves the memory folders or changes settings. */
const HARMLESS = ["handoff", "save", "lint", "change"];
/** With an id and a flag, it takes a decision that is the user's. */
const READING_ALONE = "review";

export interface SettingsText {
  setup: HostSetup;
  path: string;
  text: string;
}

interface HookEntry {
  event: string;
  matcher?: string;
  command: string;
}

interface FoundHook extends HookEntry {
  /** What to remove to be rid of it: its group, or only its handler if others share the group. */
  at: JSONPath;
}

export function hookEntry(
  { platform, carryoverHome }: Machine,
  setup: HostSetup,
  { event, matcher, hook }: HookRow,
): HookEntry {
  return { event, matcher, command: hookCommand(platform, carryoverHome, setup, hook) };
}

export function permissionRules({ allowList, askList }: HostSetup): string[] {
  if (!allowList) return [];
  const allowed = [...READING, ...DRY_RUNS, ...HARMLESS].flatMap((verb) => allowList.rule(`carryover ${verb}`));
  return [allowed, allowList.exact(`carryover ${READING_ALONE}`), askList?.rules ?? []].flat();
}

export function hasRule(file: SettingsText, rule: string): boolean {
  return indexOfRule(file, rule) >= 0;
}

function indexOfRule({ setup, path, text }: SettingsText, rule: string): number {
  return listOf(listFor(setup, rule).reduce(fieldOf, parseSettings(text, path))).indexOf(rule);
}

/** By the whole setup, so that a rule is still found when the agent has turned out too old for it. */
function listFor({ name }: HostSetup, rule: string): string[] {
  const { allowList, askList } = setupOf(name);
  return (askList?.rules.includes(rule) ? askList : allowList)?.path ?? [];
}

export function ourHooksIn({ path, text }: SettingsText): FoundHook[] {
  const { hooks } = parseSettings(text, path);
  return Object.entries(isObject(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, groupIndex) => {
      const handlers = listOf(fieldOf(group, "hooks") ?? [group]);
      const matcher = (fieldOf(group, "matcher") || undefined) as string | undefined;
      return handlers.flatMap((handler, index) => {
        const command = fieldOf(handler, "command");
        const at = ["hooks", event, groupIndex, ...(handlers.length > 1 ? ["hooks", index] : [])];
        return isHookCommand(command) ? [{ event, matcher, command, at }] : [];
      });
    }),
  );
}

export function servesRow(entry: HookEntry, { event, matcher, formerMatcher = matcher, hook }: HookRow): boolean {
  return entry.event === event && [matcher, formerMatcher].includes(entry.matcher) && hookRunBy(entry.command) === hook;
}

/** Leaves exactly these hooks of ours. One that is there keeps its place and its bytes; a new one goes last. */
export function withHooks(file: SettingsText, wanted: HookEntry[]): SettingsText {
  const found = ourHooksIn(file);
  const isFirstWanted = (entry: FoundHook): boolean =>
    wanted.some((other) => isSame(entry, other)) && found.find((other) => isSame(entry, other)) === entry;
  const stale = found.find((entry) => !isFirstWanted(entry));
  if (stale) return withHooks({ ...file, text: removeItem(file.text, stale.at) }, wanted);

  const { hasFlatHooks, handler } = file.setup;
  const add = (edited: SettingsText, { event, matcher, command }: HookEntry): SettingsText => {
    const entry = handler?.(command, event);
    return withItem(edited, ["hooks", event], hasFlatHooks ? { ...entry, matcher } : { matcher, hooks: [entry] });
  };
  const lacksVersion = hasFlatHooks && wanted.length > 0 && !("version" in parseSettings(file.text, file.path));
  const start = lacksVersion ? { ...file, text: addProperty(file.text, "version", 1) } : file;
  return wanted.filter((entry) => !found.some((other) => isSame(entry, other))).reduce(add, start);
}

export function withRules(file: SettingsText, add: string[], remove: string[]): SettingsText {
  const stale = remove.find((rule) => hasRule(file, rule));
  if (stale) {
    const text = removeItem(file.text, [...listFor(file.setup, stale), indexOfRule(file, stale)]);
    return withRules({ ...file, text }, add, remove);
  }
  const missing = add.filter((rule) => !hasRule(file, rule));
  return missing.reduce((edited, rule) => withItem(edited, listFor(file.setup, rule), rule), file);
}

function withItem(file: SettingsText, path: string[], item: unknown): SettingsText {
  let value: unknown = parseSettings(file.text, file.path);
  for (const [index, key] of path.entries()) {
    value = fieldOf(value, key) ?? undefined;
    const isList = index === path.length - 1;
    if (value === undefined || (isList ? Array.isArray(value) : isObject(value))) continue;
    const name = path.slice(0, index + 1).join(".");
    throw new CarryoverError(`${file.path}: "${name}" must be ${isList ? "a list" : "an object"}. Mend it there.`);
  }
  return { ...file, text: appendItem(file.text, path, item) };
}

function isSame(left: HookEntry, right: HookEntry): boolean {
  return left.event === right.event && left.matcher === right.matcher && left.command === right.command;
}

function fieldOf(value: unknown, key: string): unknown {
  return isObject(value) ? value[key] : undefined;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
