// The stores of this user's other projects. Only what the user has asked for in so many words may open them.
import { basename } from "node:path";
import { quietly } from "./errors.ts";
import type { Machine } from "./machine.ts";
import { knownProjects } from "./private-folder.ts";
import { findProject } from "./project.ts";
import { statOf } from "./read-file.ts";
import { storeOf, type Store } from "./store.ts";

/** Each with the folder that it was last seen in. */
export function otherProjects({ project, machine, changes, progress }: Store): { store: Store; path: string }[] {
  return knownProjects(machine).flatMap(({ folder, owner: { path } }) => {
    if (folder === project.privateDir) return [];
    const found = statOf(path) && quietly(() => findProject(path, machine));
    const inPlace = found?.privateDir === folder ? quietly(() => storeOf(found, machine)) : undefined;
    // Of a project that was moved or deleted, the private folder is all that is left.
    return [{ store: { ...(inPlace ?? storeOfFolder(folder, basename(path), machine)), changes, progress }, path }];
  });
}

/** For a private folder that has no work tree. */
export function storeOfFolder(folder: string, name: string, machine: Machine): Store {
  return storeOf({ name, root: folder, mainRoot: folder, privateDir: folder }, machine);
}
