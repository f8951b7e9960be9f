// Finds the usual places of memory in a project. Each folder is listed once, and only if a pattern leads into it.
import { join } from "node:path";
import { quietly } from "../../store/errors.ts";
import { namesIn } from "../../store/read-file.ts";
import { memoize } from "../../text/strings.ts";

export interface PlaceFinder {
  /** What is at a pattern such as `docs|doc/adr`, in any letter case. */
  at: (pattern: string) => string[];
  /** The names at the project's top. */
  top: () => string[];
}

export function placeFinder(root: string): PlaceFinder {
  const listed = memoize((folder: string) => quietly(() => namesIn(folder)) ?? []);
  const within = (folders: string[], step: string): string[] => {
    const wanted = step.split("|");
    return folders.flatMap((folder) =>
      listed(folder).flatMap((name) => (wanted.includes(name.toLowerCase()) ? join(folder, name) : [])),
    );
  };
  return { at: (pattern) => pattern.split("/").reduce(within, [root]), top: () => listed(root) };
}
