import { basename, join } from "node:path";
import { checkoutAt, mainFolderOf, type Checkout } from "./git.ts";
import type { Machine } from "./machine.ts";
import { ancestorsOf, isInside, realPath } from "./paths.ts";
import { findPrivateFolder, firstWithPrivateFolder } from "./private-folder.ts";
import { statOf } from "./read-file.ts";

export const PROJECT_FILE = ".carryover.json";

export interface Project {
  name: string;
  /** The top of this worktree, or of the folder where there is no git. A real path. */
  root: string;
  /** What all worktrees of the project have in common: the main one's folder. */
  mainRoot: string;
  checkout?: Checkout;
  /** `$CARRYOVER_HOME/projects/NAME-ID`. It may not exist yet. */
  privateDir: string;
}

/** The project that a folder belongs to. It writes nothing. */
export function findProject(folder: string, machine: Machine): Project {
  const start = realPath(folder);
  const checkout = checkoutAround(start, machine);
  if (checkout) return projectAt(checkout.root, checkout, machine);
  const folders = possibleTops(start, machine);
  const root = folders.find(hasSettings) ?? firstWithPrivateFolder(folders, machine);
  return projectAt(root ?? start, undefined, machine);
}

/** The innermost checkout that holds a folder, which is a real path. */
export function checkoutAround(folder: string, machine: Machine): Checkout | undefined {
  for (const root of possibleTops(folder, machine)) {
    const checkout = checkoutAt(root);
    if (checkout) return checkout;
  }
  return undefined;
}

/** A dotfiles repository, or one session started in the home folder, must not swallow every folder below it. */
function possibleTops(folder: string, machine: Machine): string[] {
  const home = realPath(machine.home);
  return ancestorsOf(folder).filter((above) => above === folder || !isInside(above, home));
}

function projectAt(root: string, checkout: Checkout | undefined, machine: Machine): Project {
  const mainRoot = checkout ? mainFolderOf(checkout) : root;
  const name = basename(mainRoot).replace(/\.git$/, "") || "root";
  return { name, root, mainRoot, checkout, privateDir: findPrivateFolder({ mainRoot, checkout }, machine) };
}

export function hasSettings(folder: string): boolean {
  return statOf(join(folder, PROJECT_FILE)) !== undefined;
}
