import type { Store } from "../../store/store.ts";
import type { Layout } from "./layout.ts";
import { privateScopes } from "./private-scopes.ts";
import { projectTree } from "./project-tree.ts";

/** Where two claim a folder, the first reads it. */
export const LAYOUTS: Layout[] = [projectTree, privateScopes];

export function layoutsOf({ config }: Store): Layout[] {
  return LAYOUTS.filter(({ name, writable }) => writable || config.layouts[name] !== false);
}

export function layoutNamed(name: string): Layout | undefined {
  return LAYOUTS.find((layout) => layout.name === name);
}
