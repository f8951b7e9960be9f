// What is installed into a project is for this machine alone, so it is kept out of `git status` and out of commits.
import { join } from "node:path";
import { checkoutAt } from "../store/git.ts";
import { pathWithin } from "../store/paths.ts";
import { readText } from "../store/read-file.ts";
import { rewrite } from "../store/write-file.ts";
import type { Step } from "./step.ts";

/** Makes the host's block in the repository's `info/exclude` list these paths. With none, the block goes. */
export function planExclusion(root: string, host: string, paths: string[]): Step[] {
  const checkout = checkoutAt(root);
  if (!checkout) return [];
  const path = join(checkout.commonDir, "info", "exclude");
  const [open, close] = [`# Carryover for ${host}\n`, `# End of Carryover for ${host}\n`];
  const block = paths.length > 0 ? open + paths.map((file) => `/${pathWithin(root, file)}\n`).join("") + close : "";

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
