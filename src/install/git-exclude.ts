// What is installed into a project is for this machine alone, so it is kept out of `git status` and out of commits.
import { join } from "node:path";
import { CarryoverError } from "../store/errors.ts";
import { checkoutAt, trackedAmong } from "../store/git.ts";
import type { Machine } from "../store/machine.ts";
import { pathWithin, realPath } from "../store/paths.ts";
import { readText } from "../store/read-file.ts";
import { rewrite } from "../store/write-file.ts";
import type { FileStep } from "./step.ts";

/** No exclusion hides an edit to a file that the team has committed. */
export function assertUntracked({ env }: Machine, root: string, path: string): void {
  const checkout = checkoutAt(root);
  if (!checkout || trackedAmong(checkout, [nameInGit(root, path)], env).length === 0) return;
  throw new CarryoverError(
    `Git tracks ${path}, and our hooks name paths of this machine. Leave out --project, or choose other agents with --host.`,
  );
}

/** Worktrees of one repository have one list of exclusions. */
export function exclusionsOf(root: string): string {
  return realPath(checkoutAt(root)?.commonDir ?? root);
}

/** Makes the host's block in the repository's `info/exclude` list these paths. With none, the block goes. */
export function planExclusion(root: string, host: string, paths: string[]): FileStep[] {
  const checkout = checkoutAt(root);
  if (!checkout) return [];
  const path = join(checkout.commonDir, "info", "exclude");
  const [open, close] = [`# Carryover for ${host}\n`, `# End of Carryover for ${host}\n`];
  const block = paths.length > 0 ? open + paths.map((file) => `/${nameInGit(root, file)}\n`).join("") + close : "";

  const change = (text = ""): string => {
    const start = text.indexOf(open);
    const end = text.indexOf(close, start);
    if (start >= 0 && end >= 0) return text.slice(0, start) + block + text.slice(end + close.length);
    return text + (block && /[^\n]$/.test(text) ? "\n" : "") + block;
  };

  const before = readText(path) ?? "";
  if (change(before) === before) return [];
  const detail = block ? `keeps the files for ${host} out of git` : `our lines for ${host} taken out`;
  return [{ action: "update", path, detail, apply: () => void rewrite(path, (unredacted) => unredacted, change) }];
}

/** Git knows a file only by its real place, and many projects link `.claude/skills` to `.agents/skills`. */
function nameInGit(root: string, path: string): string {
  return pathWithin(root, realPath(path)) ?? path;
}
