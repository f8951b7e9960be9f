// Which projects a folder is part of, as one store sees them.
import { sep } from "node:path";
import { exclusionTest } from "../../store/exclusions.ts";
import { mainFolderOf, type Checkout } from "../../store/git.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { checkoutAround } from "../../store/project.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { memoize, unique } from "../../text/strings.ts";
import { isScratch } from "./scratch.ts";

/** The store's own project, in any of its worktrees. Any other is named by its top folder. */
export const HERE = ".";

/** The project of a session that was started in `folder`. One that is gone is this project's from before it moved. */
export function baseOf(store: Store, folder: string): string {
  if (folder === store.project.root || !statOf(folder)) return HERE;
  return nameOf(store, realPath(folder)) ?? realPath(folder);
}

/**
 * A folder is part of the repository that holds it, and of the session's base if it lies in that: whoever starts in a
 * parent folder or a superproject will start there again.
 */
export function projectFinder(store: Store, base: string): (folder: string) => string[] {
  const top = base === HERE ? store.project.root : base;
  const home = realPath(store.machine.home);
  // People keep their agents' settings, plans and memory in a repository of dotfiles.
  const isSettings = (folder: string): boolean => folder === home || folder.startsWith(`${home}${sep}.`);
  return memoize((folder: string) => {
    const real = realPath(folder);
    const isInBase = isInside(top, folder) || isInside(top, real);
    const own = nameOf(store, real);
    const isAside = own !== HERE && own !== base && (isSettings(folder) || isScratch(store, real + sep));
    return unique([...(isInBase ? [base] : []), ...(own && !isAside ? [own] : [])]);
  });
}

/** Tells whether a path is excluded, by itself or as part of a worktree of an excluded repository. */
export function excludedFinder({ config, machine }: Store): (path: string) => boolean {
  const isCovered = exclusionTest(config.exclude, machine);
  const isOfCovered = (checkout?: Checkout): boolean => checkout !== undefined && isCovered(mainFolderOf(checkout));
  return memoize((path: string) => isCovered(path) || isOfCovered(checkoutAround(realPath(path), machine)));
}

function nameOf({ project, machine }: Store, folder: string): string | undefined {
  const checkout = checkoutAround(folder, machine);
  if (checkout) return checkout.commonDir === project.checkout?.commonDir ? HERE : checkout.root;
  return isInside(project.root, folder) ? HERE : undefined;
}
