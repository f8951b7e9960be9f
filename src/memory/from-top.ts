import { UsageError } from "../store/errors.ts";
import { pathWithin, realPath } from "../store/paths.ts";
import type { Store } from "../store/store.ts";
import { resolvePath } from "../store/windows-paths.ts";

/** A path as turns and anchors have it. It need not exist any more. */
export function fromTop({ project: { root } }: Store, written: string): string {
  const path = resolvePath(root, written);
  const inside = pathWithin(root, path) ?? pathWithin(root, realPath(path));
  if (inside === undefined) throw new UsageError(`${path} is not in the project. Give a path below ${root}.`);
  return inside || ".";
}
