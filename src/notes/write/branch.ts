// Whether a write may touch the lists that all branches share.
import { join } from "node:path";
import { defaultBranchOf, isOnDefaultBranch } from "../../store/default-branch.ts";
import { ruleFor } from "../../store/git-ignore.ts";
import { runGit, trackedAmong } from "../../store/git.ts";
import { pathWithin } from "../../store/paths.ts";
import { readUtf8 } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { TREES } from "../layouts/project-tree.ts";
import { isSharedList, UNFILED_FOLDER } from "../read/unfiled.ts";

/** The line of .gitattributes by which `init` turns unfiled entries on. Version 0.1.0 would complain of a setting. */
export function unfiledRule(memoryDir: string): string {
  return `${ruleFor(`${memoryDir}/${UNFILED_FOLDER}`)}/*.md merge=text`;
}

export function usesUnfiled({ project, config, initialised }: Store): boolean {
  const attributes = (initialised && readUtf8(join(project.root, ".gitattributes"))) || "";
  return attributes.includes(unfiledRule(config.memoryDir));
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
