// Our entries in an agent's settings, as pure functions over the file's text.
import type { JSONPath } from "jsonc-parser";
import type { HookRow, HostSetup } from "../hosts/setup.ts";
import { CarryoverError } from "../store/errors.ts";
import { isObject, parseSettings } from "../store/jsonc.ts";
import type { Machine } from "../store/machine.ts";
import { isHookCommand, hookCommand } from "./hook-command.ts";
import { appendItem, removeItem } from "./json-edits.ts";

/** None of these erases a note, leaves the memory folders or changes settings. */
const HARMLESS = ["context", "handoff", "search", "load", "show", "list", "status", "save", "lint", "change"];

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

export function hookEntry({ carryoverHome }: Machine, setup: HostSetup, { event, matcher, hook }: HookRow): HookEntry {
  return { event, matcher, command: hookCommand(process.platform, carryoverHome, setup, hook) };
}

export function allowRules({ allowList }: HostSetup): string[] {
  return allowList ? [...HARMLESS, "init --dry-run"].map((verb) => allowList.rule(`carryover ${verb}`)) : [];
}

export function rulesIn({ setup: { allowList }, path, text }: SettingsText): unknown[] {
  return allowList ? listOf(allowList.path.reduce(fieldOf, parseSettings(text, path))) : [];
}

export function ourHooksIn({ path, text }: SettingsText): FoundHook[] {
  const { hooks } = parseSettings(text, path);
  return Object.entries(isObject(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, groupIndex) => {
      const handlers = listOf(fieldOf(group, "hooks"));
      const matcher = (fieldOf(group, "matcher") || undefined) as string | undefined;
      return handlers.flatMap((handler, index) => {
        const command = fieldOf(handler, "command");
        const at = ["hooks", event, groupIndex, ...(handlers.length > 1 ? ["hooks", index] : [])];
        return isHookCommand(command) ? [{ event, matcher, command, at }] : [];
      });
    }),
  );
}

export function servesRow(entry: HookEntry, { event, matcher, hook }: HookRow): boolean {
  return entry.event === event && entry.matcher === matcher && entry.command.endsWith(` ${hook}`);
}

/** Leaves exactly these hooks of ours. One that is there keeps its place and its bytes; a new one goes last. */
export function withHooks(file: SettingsText, wanted: HookEntry[]): SettingsText {
  const found = ourHooksIn(file);
  const isFirstWanted = (entry: FoundHook): boolean =>
    wanted.some((other) => isSame(entry, other)) && found.find((other) => isSame(entry, other)) === entry;
  const stale = found.find((entry) => !isFirstWanted(entry));
  if (stale) return withHooks({ ...file, text: removeItem(file.text, stale.at) }, wanted);

  const add = (edited: SettingsText, { event, matcher, command }: HookEntry): SettingsText =>
    withItem(edited, ["hooks", event], { matcher, hooks: [file.setup.handler?.(command, event)] });
  return wanted.filter((entry) => !found.some((other) => isSame(entry, other))).reduce(add, file);
}

export function withRules(file: SettingsText, add: string[], remove: string[]): SettingsText {
  const path = file.setup.allowList?.path ?? [];
  const present = rulesIn(file);
  const stale = present.findIndex((rule) => remove.includes(rule as string));
  if (stale >= 0) return withRules({ ...file, text: removeItem(file.text, [...path, stale]) }, add, remove);
  return add.filter((rule) => !present.includes(rule)).reduce((edited, rule) => withItem(edited, path, rule), file);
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
