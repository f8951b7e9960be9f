// What the hosts have in common in finding their instruction files. Where it cannot be told that a file is loaded, it
// counts as not loaded: a rule that is said twice costs less than one that is not said.
import { dirname, resolve } from "node:path";
import { quietly } from "../store/errors.ts";
import { expandHome, type Machine } from "../store/machine.ts";
import { ancestorsOf, isInside, realPath } from "../store/paths.ts";
import { readText } from "../store/read-file.ts";
import { importsOf } from "../text/imports.ts";

export interface Launch {
  machine: Machine;
  /** The top of the project. */
  root: string;
  /** Where the agent was started. */
  folder: string;
  /** The name of the subagent, if it is one. */
  agent?: string;
}

export interface LoadedFile {
  /** A real path. */
  path: string;
  /** As much of it as the model gets. */
  text: string;
}

const MOST_FILES = 60;
const COMMENT = /<!--[^]*?(?:-->|$)/g;

/** Those that can be read, and say something. */
export function filesAt(paths: string[]): LoadedFile[] {
  return paths.flatMap((path) => {
    const text = quietly(() => readText(path))?.replace(COMMENT, "");
    return text?.trim() ? { path: realPath(path), text } : [];
  });
}

/** From the top of the project down to where the agent was started. */
export function foldersOf({ root, folder }: Launch): string[] {
  return ancestorsOf(folder)
    .filter((one) => isInside(root, one))
    .reverse();
}

/** The files with what they import from below `within`, up to so many steps away. */
export function withImports(files: LoadedFile[], { machine }: Launch, within: string, steps: number): LoadedFile[] {
  const loaded = new Map(files.map((file) => [file.path, file]));
  for (let latest = files; steps > 0 && latest.length > 0; steps--) {
    const paths = latest.flatMap(({ path, text }) =>
      importsOf(text).map((name) =>
        realPath(name.startsWith("~/") ? expandHome(name, machine.home) : resolve(dirname(path), name)),
      ),
    );
    latest = filesAt(paths.filter((path) => isInside(within, path) && !loaded.has(path)).slice(0, MOST_FILES));
    for (const file of latest) loaded.set(file.path, file);
  }
  return [...loaded.values()];
}
