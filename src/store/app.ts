import { join } from "node:path";
import { CarryoverError } from "./errors.ts";
import { ancestorsOf } from "./paths.ts";
import { readText, statOf } from "./read-file.ts";

declare const BUILD_ID: string | undefined;

/** Differs between any two builds of different sources. What is kept to save time is kept under it. */
export const BUILD = typeof BUILD_ID === "string" ? BUILD_ID : "source";

/** The folder that holds `templates/` and `skills/`: the built app, or the checkout when run from source. */
export function appDir(): string {
  const found = ancestorsOf(import.meta.dirname).find((folder) => statOf(join(folder, "templates")));
  if (!found) throw new CarryoverError("Carryover's own files are missing. Install it again.");
  return found;
}

export function appVersion(): string {
  return (JSON.parse(readText(join(appDir(), "package.json")) ?? "{}") as { version?: string }).version ?? "unknown";
}

export function templateText(name: string): string {
  const template = readText(join(appDir(), "templates", name));
  if (template === undefined) throw new CarryoverError(`The template ${name} is missing. Install Carryover again.`);
  return template;
}

/** Fills in each `{{name}}`. Values are never scanned for further names. */
export function filled(template: string, values: Record<string, string | undefined>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_slot, key: string) => values[key] ?? "");
}

/** A file from `templates/`, filled in. */
export function fromTemplate(name: string, values: Record<string, string> = {}): string {
  return filled(templateText(name), values);
}
