import { rmdirSync } from "node:fs";
import { dirname } from "node:path";
import { quietly, CarryoverError, whyUnwritable } from "../store/errors.ts";
import type { Machine } from "../store/machine.ts";
import { ancestorsOf, pathWithin, realPath } from "../store/paths.ts";
import { statOf } from "../store/read-file.ts";

/** One change to the user's machine. All are planned before the first is made, so bad input changes nothing. */
export interface FileStep {
  action: "create" | "update" | "restore" | "remove" | "skip";
  path: string;
  /** What the path is, or why it is skipped. */
  detail: string;
  apply?: () => void;
}

/** Hosts can share a folder of skills, by its name or through a link, and each plans the same steps for it. */
export function withoutRepeats(steps: FileStep[]): FileStep[] {
  return [...new Map(steps.map((step) => [`${realPath(step.path)}\n${step.detail}`, step])).values()];
}

/** Settings can be links into a read-only store, as under Nix. */
export function assertFeasible({ path }: FileStep): void {
  const folder = ancestorsOf(dirname(realPath(path))).find(statOf) ?? path;
  const refusal = (cause: string): Error =>
    new CarryoverError(`Cannot write ${path}: ${folder} ${cause}, or choose other agents with --host.`);
  if (!statOf(folder)?.isDirectory()) throw refusal("is a file. Move it away");
  if (whyUnwritable(folder)) throw refusal("is read-only. Make it writable");
}

export function removeIfEmpty(folder: string): void {
  quietly(() => rmdirSync(folder));
}

export function fromHome({ home }: Machine, path: string): string {
  const within = pathWithin(home, path);
  return within ? `~/${within}` : path;
}
