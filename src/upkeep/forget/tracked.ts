import { join } from "node:path";
import { trackedAmong } from "../../store/git.ts";
import { pathWithin } from "../../store/paths.ts";
import type { Store } from "../../store/store.ts";
import { worktreeStores } from "../history-files.ts";

/** Those of the files that git tracks in their worktree. */
export function trackedOf(store: Store, paths: string[]): string[] {
  return worktreeStores(store).flatMap(({ project: { root, checkout } }) => {
    const names = paths.flatMap((path) => pathWithin(root, path) || []);
    const tracked = checkout && names.length > 0 ? trackedAmong(checkout, names, store.machine.env) : [];
    return tracked.map((name) => join(root, name));
  });
}
