// corgispec's memory/ and wiki/, until init adopts them. A v4 tree is never adopted, so it is always read here.
import { join } from "node:path";
import { statOf } from "../../store/read-file.ts";
import { readConsent, type Store } from "../../store/store.ts";
import type { Source } from "../read/source.ts";
import type { Layout } from "./layout.ts";
import { projectTree, TREES } from "./project-tree.ts";

export const corgispec: Layout = {
  name: "corgispec",
  title: "corgispec",
  sources: (store) =>
    (hasCorgispecTree(store) ? TREES : [])
      .map((variant): Source => ({ root: join(store.project.root, variant), scope: "project", variant }))
      .filter(({ root }) => !isOurFolder(store, root)),
  read: projectTree.read,
};

export function isOurFolder(store: Store, folder: string): boolean {
  const { initialised, paths } = store;
  if (initialised) return folder === paths.memory || folder === paths.wiki;
  // On a branch from before init, a checkout leaves only the handoff there.
  const has = (name: string): boolean => statOf(join(folder, name)) !== undefined;
  return folder === paths.memory && has("session-bridge.md") && !has("MEMORY.md") && readConsent(store) !== undefined;
}

/** The bridge may be ignored by git, so a clone is known by its other files. */
export function hasCorgispecTree(store: Store): boolean {
  const has = (file: string): boolean => statOf(join(store.project.root, file)) !== undefined;
  if (isOurFolder(store, join(store.project.root, "memory")) || !has("memory")) return false;
  if (has("memory/session-bridge.md")) return true;
  // Our own wiki may stand beside another tool's memory/.
  if (isOurFolder(store, join(store.project.root, "wiki"))) return false;
  return has("wiki/hot.md") && ["memory/MEMORY.md", "memory/pitfalls.md"].some(has);
}
