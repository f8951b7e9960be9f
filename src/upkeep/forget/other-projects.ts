// The stores of this user's other projects, which have copies of the user scope and of sessions that worked in several.
import { basename } from "node:path";
import { quietly } from "../../store/errors.ts";
import { withLock } from "../../store/lock.ts";
import { knownProjects } from "../../store/private-folder.ts";
import { findProject } from "../../store/project.ts";
import { statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { storeOf, withProjectLock, type Store } from "../../store/store.ts";

export function otherProjects({ project, machine, changes }: Store): Store[] {
  return knownProjects(machine).flatMap(({ folder, owner }) => {
    if (folder === project.privateDir) return [];
    const found = statOf(owner.path) && quietly(() => findProject(owner.path, machine));
    const inPlace = found?.privateDir === folder ? quietly(() => storeOf(found, machine)) : undefined;
    // Of a project that was moved or deleted, the private folder is all that is left.
    const left = { name: basename(folder), root: folder, mainRoot: folder, privateDir: folder };
    const store = inPlace ?? storeOf(left, machine);
    return store.frozen ? [] : [{ ...store, changes }];
  });
}

/** Taking its lock the usual way would also claim its private folder for where it is thought to be. */
export function asWriterOf(store: Store, work: () => void): void {
  if (store.changes?.isDryRun) return work();
  withLock(privateFile(store.project, "lock"), store.lockWaitMs, () => withProjectLock(store, work), { queues: true });
}
