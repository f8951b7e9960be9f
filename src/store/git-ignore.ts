// Whether git ignores a file of the project, and having it do so on every branch.
import { basename, dirname, join } from "node:path";
import { appended } from "./add-to-section.ts";
import { quietly } from "./errors.ts";
import { runGit, type Checkout } from "./git.ts";
import type { Environment } from "./machine.ts";
import { ancestorsOf, isInside } from "./paths.ts";
import { readText } from "./read-file.ts";
import { rewrite } from "./write-file.ts";

const MARK = "# Carryover";
const WILDCARD = /[*?[\\]/;

/** The rule for one path from the top. A space would end the pattern in .gitattributes. */
export function ruleFor(file: string): string {
  return `/${file.replace(/[*?[]/g, "\\$&").replaceAll(" ", "[[:space:]]")}`;
}

/** A .gitignore or the like, with our rules under one comment. */
export function withRules(text: string, wanted: string[], unwanted: string[]): string {
  const lines = text.split("\n").filter((line) => !unwanted.includes(line.trim()));
  const missing = wanted.filter((rule) => !lines.some((line) => line.trim() === rule));
  const mark = lines.indexOf(MARK);
  if (mark >= 0 || missing.length === 0) return lines.toSpliced(mark + 1, 0, ...missing).join("\n");
  return appended(lines.join("\n"), `${[MARK, ...missing].join("\n")}\n`);
}

function exclusionsFile({ commonDir }: Checkout): string {
  return join(commonDir, "info", "exclude");
}

/** Unlike .gitignore, `info/exclude` holds on every branch and in every worktree. */
export function setExcluded(checkout: Checkout, files: string[], isExcluded: boolean): void {
  const rules = files.map(ruleFor);
  const change = (text = ""): string | undefined => {
    const changed = isExcluded ? withRules(text, rules, []) : withRules(text, [], rules);
    return changed === text ? undefined : changed;
  };
  rewrite(exclusionsFile(checkout), (unredacted) => unredacted, change);
}

/** `file` starts at the top, and a folder ends in a slash. Git is only asked if our own rule may not be the last word. */
export function isIgnored(checkout: Checkout, file: string, env: Environment): boolean {
  const { root } = checkout;
  const folders = ancestorsOf(dirname(join(root, file))).filter((folder) => isInside(root, folder));
  const weakestFirst = [exclusionsFile(checkout), ...folders.reverse().map((folder) => join(folder, ".gitignore"))];
  const rules = weakestFirst.flatMap((path) => quietly(() => readText(path, undefined, false))?.split("\n") ?? []);
  const mayTakeBack = (rule: string): boolean => {
    const name = basename(rule.slice(1).trim());
    return rule.startsWith("!") && (WILDCARD.test(name) || name.toLowerCase() === basename(file));
  };
  const own = rules.lastIndexOf(ruleFor(file));
  if (own >= 0 && !rules.slice(own).some(mayTakeBack)) return true;
  const probe = file.endsWith("/") ? `${file}page.md` : file;
  return runGit(root, ["--no-literal-pathspecs", "check-ignore", "--no-index", "-q", "--", probe], env) !== undefined;
}
