// Runs init on real projects and holds the MEMORY.md that it writes against their model-labelled facts.
// Usage: init.ts [FOLDER of project files] [--show]
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { estimateTokens } from "../src/text/tokens.ts";
import { initProject } from "../src/upkeep/init.ts";
import { ROOT, Sandbox } from "../test/support/sandbox.ts";

interface Sample {
  expected: { name: string[]; purposeContains: string; stack: string[]; constraintPhrases: string[] };
  files: Record<string, string>;
  links: Record<string, string>;
}

const TARGETS = { names: 7 / 8, purposes: 7 / 8, rules: 0.85, stack: 0.75 };
type Measure = keyof typeof TARGETS;

const folder = resolve(process.argv.slice(2).find((arg) => arg !== "--show") ?? join(ROOT, "../shared/data/projects"));
const results: Record<Measure, boolean[]> = { names: [], purposes: [], rules: [], stack: [] };

for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const { expected, files, links } = JSON.parse(readFileSync(join(folder, file), "utf8")) as Sample;
  // The folder's name would give the project's away.
  const box = new Sandbox({ project: "checkout" }).writeAll(files);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(box.path(link)), { recursive: true });
    symlinkSync(target, box.path(link));
  }
  const { memoryDir, wikiDir } = initProject(box.store());
  const memory = box.read(`${memoryDir}/MEMORY.md`);
  const field = (label: string): string => new RegExp(`\\*\\*${label}\\*\\*: (.*)`).exec(memory)?.[1] ?? "";
  const constraints = memory.split(/^## /m).find((section) => section.startsWith("Hard Constraints")) ?? "";

  const missed: string[] = [];
  const score = (measure: Measure, wanted: string, isFound: boolean): void => {
    results[measure].push(isFound);
    if (!isFound) missed.push(`${measure}: ${wanted}`);
  };
  score("names", expected.name.join(" or "), expected.name.includes(field("Name")));
  score("purposes", expected.purposeContains, field("Purpose").includes(expected.purposeContains));
  for (const phrase of expected.constraintPhrases) score("rules", phrase, constraints.includes(phrase));
  for (const part of expected.stack) score("stack", part, field("Stack").includes(part));

  console.log(`${file}: about ${estimateTokens(memory)} tokens${missed.map((miss) => `\n  missed ${miss}`).join("")}`);
  if (process.argv.includes("--show")) {
    console.log(memory.slice(memory.indexOf("- **Name")), box.read(`${wikiDir}/hot.md`).match(/^- \*\*.*/gm));
  }
}

console.log();
for (const [measure, found] of Object.entries(results)) {
  const hits = found.filter(Boolean).length;
  const isShort = found.length === 0 || hits < TARGETS[measure as Measure] * found.length;
  console.log(`${measure}: ${hits} of ${found.length}${isShort ? ", below the target" : ""}`);
  if (isShort) process.exitCode = 1;
}
