import { basename, join, resolve } from "node:path";
import { branchOf } from "../../store/git.ts";
import { namesIn, readUtf8 } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";

/** A branch in a worktree. */
export interface Lane {
  worktree: string;
  branch?: string;
}

export function laneOf(store: Store): Lane {
  const { checkout } = store.project;
  return checkout ? { worktree: worktreeOf(store), branch: branchOf(checkout) } : { worktree: "" };
}

/** The name of a linked worktree. The main one has none. */
export function worktreeOf({ project: { checkout } }: Store): string {
  return checkout && checkout.gitDir !== checkout.commonDir ? basename(checkout.gitDir) : "";
}

export function inLane(record: Lane, lane: Lane): boolean {
  // A folder that is put under git, or has none, has one lane.
  return record.worktree === lane.worktree && (record.branch === lane.branch || !record.branch || !lane.branch);
}

/** The linked worktrees that git has on its list, each with its `.git` file. They may be gone. */
export function linkedWorktrees({ project: { checkout } }: Store): { name: string; dotGit: string }[] {
  const registry = join(checkout?.commonDir ?? "", "worktrees");
  return (checkout ? namesIn(registry) : []).flatMap((name) => {
    const pointer = readUtf8(join(registry, name, "gitdir"))?.trim();
    return pointer ? [{ name, dotGit: resolve(registry, name, pointer) }] : [];
  });
}
