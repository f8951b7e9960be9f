// The user's other projects. Only an operation that was asked for them in so many words may open them.
import { basename } from "node:path";
import { knownProjects } from "../store/private-folder.ts";
import { findProject, type Project } from "../store/project.ts";
import { statOf } from "../store/read-file.ts";
import { isExcluded, storeOf, type Store } from "../store/store.ts";

/** This project first. Those that the user's settings exclude are left out. */
export function storesOfAll(here: Store): Store[] {
  const { machine } = here;
  const others = knownProjects(machine).flatMap(({ folder, owner: { path } }) => {
    if (folder === here.project.privateDir) return [];
    const found = statOf(path)?.isDirectory() ? findProject(path, machine) : undefined;
    // What is private outlasts a project's folder.
    const left: Project = { name: basename(path), root: folder, mainRoot: folder, privateDir: folder };
    const store = storeOf(found?.privateDir === folder ? found : left, machine);
    return isExcluded(store, path) ? [] : [store];
  });
  return [here, ...others];
}
