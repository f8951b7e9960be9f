// Measures search beside two libraries, and what the prompt hook injects, with one configuration for all sets.
// Usage: recall.ts [FOLDER with a folder for each set, projects/ and negatives.txt]
import { join } from "node:path";
import { ENGINES } from "./recall/engines.ts";
import { answersOn, smallAnswers, type Answers } from "./recall/injection.ts";
import { barFor, plainOutcomesOn } from "./recall/plain-hook.ts";
import { outcomesOn, projectsIn } from "./recall/projects.ts";
import { corporaIn, linesIn, recallFolder, setsIn } from "./recall/sets.ts";

const TARGETS: Record<string, Record<string, number>> = {
  locomo: { "hit@1": 75, "hit@5": 93, MRR: 0.83, silent: 92, right: 69, chatty: 63 },
  til: { "hit@1": 89, MRR: 0.925, silent: 92, right: 89, chatty: 84 },
  bugs: { "hit@5": 72 },
  projects: { right: 65, silent: 70 },
};

/** Each of the rank of the first relevant note, which is Infinity if there is none in the first ten. */
const MEASURES: Record<string, (rank: number) => number> = {
  "hit@1": (rank) => 100 * Number(rank <= 1),
  "hit@5": (rank) => 100 * Number(rank <= 5),
  MRR: (rank) => 1 / rank,
};

const folder = recallFolder();
const sets = setsIn(folder);

const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function cell(value: number, digits: number, target?: number): string {
  const isMissed = target !== undefined && !(value >= target);
  if (isMissed) process.exitCode = 1;
  return `${value.toFixed(digits)}${isMissed ? ` (missed ${target})` : ""}`;
}

console.log("| Set | Method | hit@1 | hit@5 | MRR@10 | MRR, unfitted half |\n|---|---|--:|--:|--:|--:|");
for (const set of sets) {
  const corpora = corporaIn(join(folder, set));
  for (const [name, engine] of Object.entries(ENGINES)) {
    const answers = corpora.flatMap((corpus) =>
      engine(corpus).map((ids, number) => {
        const { relevant, isUnfitted } = corpus.questions[number];
        return { rank: ids.findIndex((id) => relevant.includes(id)) + 1 || Infinity, isUnfitted };
      }),
    );
    const cells = Object.entries(MEASURES).map(([measure, of]) => {
      const target = name === "Carryover" ? TARGETS[set]?.[measure] : undefined;
      return cell(mean(answers.map(({ rank }) => of(rank))), measure === "MRR" ? 3 : 1, target);
    });
    const unfitted = mean(answers.filter(({ isUnfitted }) => isUnfitted).map(({ rank }) => MEASURES.MRR(rank)));
    console.log(`| ${[set, name, ...cells, cell(unfitted, 3)].join(" | ")} |`);
  }
}

console.log(
  "\nThe constants were fitted to one half of the queries, but both halves were in view: neither is a blind test.",
);

const negatives = linesIn(join(folder, "negatives.txt"));
const memories: [string, Answers][] = [
  ...sets.map((set): [string, Answers] => [set, answersOn(corporaIn(join(folder, set)), negatives)]),
  ["small memories, fitted", smallAnswers("tuning", negatives)],
  ["small memories, unfitted but in view", smallAnswers("held-out", negatives)],
];
console.log(
  "\n| Prompt hook on | Silent on negatives, % | Right note, % | In a chatty prompt, % | Right note or its title, % | Notes given |",
);
console.log("|---|--:|--:|--:|--:|--:|");
for (const [name, answers] of memories) {
  const shares = (["silent", "right", "chatty", "named"] as const).map((measure) =>
    cell(100 * mean(answers[measure].map(Number)), 1, TARGETS[name]?.[measure]),
  );
  console.log(`| ${[name, ...shares, cell(mean(answers.sizes), 1)].join(" | ")} |`);
}

const labelled = projectsIn(join(folder, "projects"));
const projects = labelled.map((one) => ({ name: one.name, outcomes: outcomesOn(one) }));
const all = { name: "projects", outcomes: projects.flatMap(({ outcomes }) => outcomes) };
console.log(
  "\n| Prompts of its own on | Right note or its title, % | Right note, % | Silent on ordinary prompts, % | Tokens | Named in the briefing, % |",
);
console.log("|---|--:|--:|--:|--:|--:|");
for (const { name, outcomes } of [...projects, all]) {
  const [fitting, ordinary] = [outcomes.filter(({ fits }) => fits), outcomes.filter(({ fits }) => !fits)];
  const cells = [
    cell(100 * mean(fitting.map(({ isNamed }) => Number(isNamed))), 1, TARGETS[name]?.right),
    cell(100 * mean(fitting.map(({ isGiven }) => Number(isGiven))), 1),
    cell(100 * mean(ordinary.map(({ tokens }) => Number(tokens === 0))), 1, TARGETS[name]?.silent),
    cell(mean(outcomes.map(({ tokens }) => tokens)), 0),
    cell(100 * mean(fitting.map(({ isBriefed }) => Number(isBriefed))), 1),
  ];
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}

const plain = labelled.flatMap(plainOutcomesOn);
const silences = all.outcomes.filter(({ fits, tokens }) => !fits && tokens === 0).length;
const bars = { "whenever it matches": 0, "above a score, set to be as silent as Carryover": barFor(plain, silences) };
console.log("\n| Baseline: SQLite FTS5 gives titles | Right title, % | Silent on ordinary prompts, % |\n|---|--:|--:|");
for (const [name, bar] of Object.entries(bars)) {
  const right = plain.filter(({ fits }) => fits).map(({ isNamed, score }) => isNamed && score > bar);
  const silent = plain.filter(({ fits }) => !fits).map(({ score }) => score <= bar);
  console.log(`| ${[name, ...[right, silent].map((some) => cell(100 * mean(some.map(Number)), 1))].join(" | ")} |`);
}
