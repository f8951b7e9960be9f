// The rules in the files that agents are instructed by.
import { join } from "node:path";
import { isRefused } from "../../notes/forgotten.ts";
import { realPath, staysInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { readPage, textOf } from "../../text/front-matter.ts";
import { overlapOf } from "../../text/similarity.ts";
import { ruleKeywords, saysTheSame } from "../../wording/statements.ts";
import { extractRules } from "../survey/rules.ts";
import { instructionFiles, readSource, type InstructionFile } from "../survey/sources.ts";
import { emptyPlan, type Plan, type Planning } from "./plan.ts";

type Instructions = Pick<InstructionFile, "path" | "text">;

/** Beside those that init reads. Each is a file, or a folder of them. */
const EDITORS = [".cursorrules", ".cursor/rules", ".clinerules", ".windsurfrules", ".windsurf/rules"];
const OTHER_AGENTS = [...EDITORS, ".claude/rules", ".github/copilot-instructions.md"];
/** It tells an agent how to keep the memory that is being left. */
const ON_OLD_MEMORY = /memory[- ]bank|\.wingman\b|\.omgkit\b/i;

export function planInstructions({ store, own }: Planning): Plan {
  const plan = emptyPlan("instructions", "Agent instructions");
  const usual = instructionFiles(store, plan.problems);
  const others = otherFiles(store, plan.problems).filter(({ path }) => !usual.some((file) => file.path === path));
  plan.places = [...usual, ...others].map(({ path }) => shownPath(store, path));

  const rules = own.filter(({ kind }) => kind === "constraint" || kind === "preference");
  const seen = rules.map(({ title }) => ruleKeywords(title));
  // Each group is ranked by itself and without regard to what is known, so that a second run picks the same rules.
  for (const files of [usual, others]) {
    const { constraints, preferences } = extractRules(files.map(({ text }) => store.redact(text)));
    for (const title of [...constraints, ...preferences].filter((rule) => !ON_OLD_MEMORY.test(rule))) {
      const words = ruleKeywords(title);
      const kind = constraints.includes(title) ? "constraint" : "preference";
      if (seen.some((other) => saysTheSame(words, other)) || isRefused(store, title)) plan.known++;
      else plan.drafts.push({ kind, title, source: shownPath(store, closestTo(words, files)), date: store.today });
      seen.push(words);
    }
  }
  return { ...plan, needsTree: plan.drafts.length > 0 };
}

function otherFiles(store: Store, problems: string[]): Instructions[] {
  const paths = OTHER_AGENTS.map((name) => join(store.project.root, name)).flatMap((path) => {
    if (!statOf(path)?.isDirectory()) return [path];
    const names = staysInside(store.project.root, path) ? namesIn(path) : [];
    const texts = names.filter((name) => /\.(?:mdc?|txt)$/i.test(name) && !ON_OLD_MEMORY.test(name));
    return texts.map((name) => join(path, name));
  });
  return paths.flatMap((path) => {
    const { fields, body } = readPage(readSource(store, path, problems) ?? "");
    // A rule for some files only is no constraint on all work.
    const isScoped = (textOf(fields.globs) ?? textOf(fields.paths)) && textOf(fields.alwaysapply) !== "true";
    return body.trim() && !isScoped ? [{ path: realPath(path), text: body }] : [];
  });
}

/** The file with the line that has most of a rule's words. */
function closestTo(words: Set<string>, files: Instructions[]): string {
  const fits = files.map(({ text }) =>
    text.split("\n").reduce((best, line) => Math.max(best, overlapOf(words, ruleKeywords(line)).share), 0),
  );
  return files[fits.indexOf(Math.max(...fits))]?.path ?? "";
}
