// Whether a write may touch the lists that all branches share.
import { join } from "node:path";
import { defaultBranchOf, isOnDefaultBranch } from "../../store/default-branch.ts";
import { runGit, trackedAmong } from "../../store/git.ts";
import { pathWithin } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { TREES } from "../layouts/project-tree.ts";
import { isSharedList, UNFILED_FOLDER } from "../read/unfiled.ts";

/** From memory/. `init` makes it. It also keeps git from taking the folder for renamed once its files are folded. */
export const UNFILED_MARKER = `${UNFILED_FOLDER}/.gitkeep`;

export function usesUnfiled({ paths, initialised }: Store): boolean {
  return initialised && statOf(join(paths.memory, UNFILED_MARKER)) !== undefined;
}

export function keepsOffLists(store: Store): boolean {
  const { checkout } = store.project;
  return !store.foldsAnywhere && checkout !== undefined && usesUnfiled(store) && !isOnDefaultBranch(checkout);
}

/** `memory/NAME` or `wiki/NAME`, if the file is a shared list or the log. */
export function listNameOf({ paths }: Store, path: string): string | undefined {
  const names = TREES.map((tree) => `${tree}/${pathWithin(paths[tree], path)}`);
  return names.find((name) => isSharedList(name) || name === "wiki/log.md");
}

/** Whether this file must be left as it is here. */
export function isOffLimits(store: Store, path: string): boolean {
  return listNameOf(store, path) !== undefined && keepsOffLists(store);
}

export function isTracked({ project: { checkout, root }, machine }: Store, path: string): boolean {
  return checkout !== undefined && trackedAmong(checkout, [pathWithin(root, path) ?? path], machine.env).length > 0;
}

/** A repair adds no new risk of a conflict to a list that this branch has made, or has changed by hand. */
export function mayRepair(store: Store, path: string): boolean {
  const { checkout, root } = store.project;
  if (!checkout || !isOffLimits(store, path) || !isTracked(store, path)) return true;
  const base = defaultBranchOf(checkout)?.ref ?? "HEAD";
  return Boolean(runGit(root, ["diff", "--name-only", "--merge-base", base, "--", path], store.machine.env));
}
