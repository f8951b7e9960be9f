import { lstatSync, rmdirSync, type Stats } from "node:fs";
import type { Machine } from "../store/machine.ts";
import { pathWithin } from "../store/paths.ts";

/** One change to the user's machine. All are planned before the first is made, so bad input changes nothing. */
export interface Step {
  action: "create" | "update" | "restore" | "remove" | "skip";
  path: string;
  /** What the path is, or why it is skipped. */
  detail: string;
  apply?: () => void;
}

/** Hosts can share a folder of skills, and each plans the same steps for it. */
export function withoutRepeats(steps: Step[]): Step[] {
  return [...new Map(steps.map((step) => [`${step.path}\n${step.detail}`, step])).values()];
}

/** What is at a path itself: a link that leads nowhere is still someone's file. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It is gone, or holds someone's files.
  }
}

export function fromHome({ home }: Machine, path: string): string {
  const within = pathWithin(home, path);
  return within ? `~/${within}` : path;
}
