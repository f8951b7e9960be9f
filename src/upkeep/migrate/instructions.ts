// The rules and the architecture notes in the files that agents are instructed by.
import { join } from "node:path";
import { isRefused } from "../../notes/forgotten.ts";
import { realPath, staysInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { overlapOf } from "../../text/similarity.ts";
import { ruleKeywords, saysTheSame } from "../../wording/statements.ts";
import { architecturePages } from "../init/architecture-pages.ts";
import { architectureIn } from "../survey/architecture.ts";
import { extractRules } from "../survey/rules.ts";
import { generalAmong, instructionFiles, readSource, type Instructions } from "../survey/sources.ts";
import { emptyPlan, type Plan, type Planning } from "./plan.ts";

/** Beside those that init reads. Each is a file, or a folder of them. */
const EDITORS = [".cursorrules", ".cursor/rules", ".clinerules", ".windsurfrules", ".windsurf/rules"];
const OTHER_AGENTS = [...EDITORS, ".claude/rules", ".github/copilot-instructions.md", ".github/instructions"];
/** It tells an agent how to keep the memory that is being left. */
const ON_OLD_MEMORY = /memory[- ]bank|\.wingman\b|\.omgkit\b/i;

export function planInstructions({ store, own }: Planning): Plan {
  const plan = emptyPlan("instructions", "Agent instructions");
  const usual = generalAmong(store, instructionFiles(store, plan.problems));
  const others = generalAmong(store, otherFiles(store, plan.problems)).filter(
    ({ path }) => !usual.some((file) => file.path === path),
  );
  plan.places = [...usual, ...others].map(({ path }) => shownPath(store, path));

  const rules = own.filter(({ kind }) => kind === "constraint" || kind === "preference");
  const seen = rules.map(({ title }) => title);
  // Each group is ranked by itself and without regard to what is known, so that a second run picks the same rules.
  for (const files of [usual, others]) {
    const { constraints, preferences } = extractRules(files);
    const earlier = seen.map(ownWordsOf);
    for (const title of [...constraints, ...preferences].filter((rule) => !ON_OLD_MEMORY.test(rule))) {
      const words = ownWordsOf(title);
      const kind = constraints.includes(title) ? "constraint" : "preference";
      if (earlier.some((other) => saysTheSame(words, other)) || isRefused(store, title)) plan.known++;
      else plan.drafts.push({ kind, title, source: shownPath(store, closestTo(words, files)), date: store.today });
      seen.push(title);
    }
  }
  for (const page of architecturePages(store, store.paths.wiki, architectureIn([...usual, ...others]))) {
    if (statOf(page.path)) plan.known++;
    else plan.files.push({ ...page, notes: 1 });
  }
  return { ...plan, needsTree: plan.drafts.length + plan.files.length > 0 };
}

/** Without the labels before it, which its neighbours share and which 0.1.0 left out. */
function ownWordsOf(rule: string): Set<string> {
  return ruleKeywords(rule.split(": ").at(-1) ?? rule);
}

function otherFiles(store: Store, problems: string[]): Instructions[] {
  const named = OTHER_AGENTS.map((name) => join(store.project.root, name));
  const paths = named.flatMap((path) => {
    if (!statOf(path)?.isDirectory()) return [path];
    const names = staysInside(store.project.root, path) ? namesIn(path) : [];
    const texts = names.filter((name) => /\.(?:mdc?|txt)$/i.test(name) && !ON_OLD_MEMORY.test(name));
    return texts.map((name) => join(path, name));
  });
  return paths.flatMap((path) => {
    const text = readSource(store, path, problems) ?? "";
    return text.trim() ? [{ path: realPath(path), text, isEntry: named.includes(path) }] : [];
  });
}

/** The file with the line that has most of a rule's words. */
function closestTo(words: Set<string>, files: Instructions[]): string {
  const fits = files.map(({ text }) =>
    text.split("\n").reduce((best, line) => Math.max(best, overlapOf(words, ruleKeywords(line)).share), 0),
  );
  return files[fits.indexOf(Math.max(...fits))]?.path ?? "";
}
