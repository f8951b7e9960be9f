import { dirname, join } from "node:path";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { mayRepair } from "../notes/write/branch.ts";
import { fold } from "../notes/write/fold.ts";
import { capHot } from "../notes/write/hot.ts";
import { syncFolder } from "../notes/write/listings.ts";
import { fromTemplate } from "../store/app.ts";
import { CarryoverError, noting } from "../store/errors.ts";
import { pathWithin } from "../store/paths.ts";
import { shownPath, updateFile, withProjectLock, type Store } from "../store/store.ts";
import { sweepTemporaries } from "../store/write-file.ts";
import { memoize, compareText, count, oneLine, unique } from "../text/strings.ts";
import { LINK_RULES } from "./lint/link-rules.ts";
import { MERGE_RULES } from "./lint/merge-rules.ts";
import { NOTE_RULES } from "./lint/note-rules.ts";
import type { Problem, LintRule, Severity } from "./lint/rule.ts";
import { SECRET_RULES } from "./lint/secret-rules.ts";
import { SIZE_RULES } from "./lint/size-rules.ts";
import { takeSnapshot } from "./lint/snapshot.ts";
import { TEXT_RULES } from "./lint/text-rules.ts";
import { TREE_RULES } from "./lint/tree-rules.ts";

/** Fixes run in this order: doubles go before anything is counted, and pages are listed before listings are capped. */
export const RULES: LintRule[] = [
  ...SECRET_RULES.map((rule) => ({ ...rule, fixesOnAnyBranch: true })),
  ...TEXT_RULES,
  ...MERGE_RULES,
  ...TREE_RULES,
  ...NOTE_RULES,
  ...LINK_RULES,
  ...SIZE_RULES,
];

export interface Finding {
  /** As it is shown. */
  path: string;
  line: number;
  severity: Severity;
  rule: string;
  message: string;
  fixable: boolean;
}

export interface LintOptions {
  fix?: boolean;
  /** As `fix`, and writes the shared lists whatever the branch. */
  fold?: boolean;
  report?: boolean;
  dryRun?: boolean;
}

export interface LintResult {
  verdict: "PASS" | "WARN" | "FAIL";
  /** What is left after any fixes. */
  findings: Finding[];
  /** What was mended, or in a dry run would be. */
  fixed: Finding[];
  /** Why a fix could not be made. */
  failures: string[];
  /** The report's file. */
  report?: string;
  dryRun: boolean;
}

type Detected = Finding & Pick<Problem, "fix"> & { isShared: boolean };
type Mended = { left: Detected[]; fixed: Detected[]; failures: string[] };

/** One fix can call for another, as when a restored file has to be listed. */
const MOST_ROUNDS = 3;

export function lint(given: Store, options: LintOptions = {}): LintResult {
  const { report = false, dryRun = false } = options;
  const [store, fix] = [{ ...given, foldsAnywhere: options.fold }, Boolean(options.fix || options.fold)];
  const noWiki = "This project has no wiki to keep a report in. Run `carryover init`, or leave out --report.";
  if (report && !store.initialised) throw new CarryoverError(noWiki);
  const { left, fixed, failures } = fix && !dryRun ? withProjectLock(store, () => mend(store)) : unmended(store, fix);
  const path = report ? join(store.paths.wiki, "meta", `lint-report-${store.today}.md`) : undefined;
  if (path && !dryRun) writeReport(store, path, left);
  return { verdict: verdictOn(left), findings: byPlace(left), fixed: byPlace(fixed), failures, report: path, dryRun };
}

function byPlace(found: Detected[]): Finding[] {
  return found
    .map(({ path, line, severity, rule, message, fixable }) => ({ path, line, severity, rule, message, fixable }))
    .sort((one, other) => compareText(one.path, other.path) || one.line - other.line);
}

function check(store: Store): Detected[] {
  return withCatalogue(store, (catalogue) => {
    const memory = takeSnapshot(catalogue);
    const isRepairable = memoize((path: string) => mayRepair(store, path));
    const problemsOf = (rule: LintRule): Problem[] =>
      rule.check(memory).map((problem) => {
        const mustWait = problem.fix && !rule.fixesOnAnyBranch && !isRepairable(problem.path);
        return mustWait ? { ...problem, fix: undefined } : problem;
      });
    return RULES.flatMap((rule) =>
      problemsOf(rule).map(({ path, line = 1, severity = rule.severity, message, fix }) => ({
        path: oneLine(shownPath(store, path)) || ".",
        line,
        severity,
        rule: rule.name,
        message: oneLine(store.redact(message)),
        fixable: fix !== undefined,
        fix,
        isShared: pathWithin(store.project.root, path) !== undefined,
      })),
    );
  });
}

function unmended(store: Store, wouldFix: boolean): Mended {
  const left = check(store);
  return { left, fixed: left.filter(({ fixable }) => wouldFix && fixable), failures: [] };
}

function mend(store: Store): Mended {
  const failures: string[] = [];
  const first = check(store);
  let left = noting(failures, () => fold(store)) ? check(store) : first;
  for (let round = 0; round < MOST_ROUNDS && left.some(({ fixable }) => fixable); round++) {
    for (const fix of unique(left.flatMap((found) => found.fix ?? []))) noting(failures, fix);
    left = check(store);
  }
  // hot.md is trimmed from a lower count than the one that is reported.
  if (store.initialised) noting(failures, () => capHot(store));
  const folders = withCatalogue(store, (catalogue) => takeSnapshot(catalogue).files)
    .filter(({ source }) => source.layout.writable)
    .map(({ path }) => dirname(path));
  for (const folder of unique(folders)) noting(failures, () => sweepTemporaries(folder));
  return { left, fixed: mendedAmong(first, left), failures: unique(failures) };
}

function mendedAmong(first: Detected[], left: Detected[]): Detected[] {
  const keyOf = ({ path, rule, message }: Detected): string =>
    `${path} ${rule} ${rule.endsWith("-cap") ? "" : message}`;
  const wordsOf = ({ rule, message }: Detected): string => `${rule} ${message}`;
  const [before, remaining] = [new Set(first.map(keyOf)), new Set(left.map(keyOf))];
  // A finding that a fold has only moved to another file is not mended.
  const moved = new Set(left.filter((found) => !before.has(keyOf(found))).map(wordsOf));
  return first.filter((found) => !remaining.has(keyOf(found)) && (found.fixable || !moved.has(wordsOf(found))));
}

function verdictOn(findings: Finding[]): LintResult["verdict"] {
  if (findings.some(({ severity }) => severity === "error")) return "FAIL";
  return findings.some(({ severity }) => severity === "warning") ? "WARN" : "PASS";
}

export function findingLine({ path, line, severity, rule, message }: Finding): string {
  return `${path}:${line} ${severity} ${rule}: ${message}`;
}

export function tallyOf(findings: Finding[]): string {
  const amount = (wanted: Severity): number => findings.filter(({ severity }) => severity === wanted).length;
  return `${verdictOn(findings)}: ${count(amount("error"), "error")}, ${count(amount("warning"), "warning")}, ${amount("info")} info`;
}

/** The team reads it, so it says nothing of the private scopes. */
function writeReport(store: Store, path: string, all: Detected[]): void {
  const findings = all.filter(({ isShared }) => isShared);
  const text = fromTemplate("notes/lint-report.md", {
    today: store.today,
    verdict: tallyOf(findings),
    rules: RULES.map(({ name }) => `| ${name} | ${findings.filter(({ rule }) => rule === name).length} |`).join("\n"),
    findings: findings.length > 0 ? ["```text", ...findings.map(findingLine), "```"].join("\n") : "(none)",
  });
  withProjectLock(store, () => {
    updateFile(store, path, () => text);
    syncFolder(store, "meta");
  });
}
