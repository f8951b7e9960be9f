// Measures search beside two libraries, and what the prompt hook injects, with one configuration for all sets.
// Usage: recall.ts [FOLDER with a folder for each set, and negatives.txt]
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../test/support/sandbox.ts";
import { ENGINES } from "./recall/engines.ts";
import { answersOn, smallAnswers, type Answers } from "./recall/injection.ts";
import { corporaIn, linesIn } from "./recall/sets.ts";

const TARGETS: Record<string, Record<string, number>> = {
  locomo: { "hit@1": 75, "hit@5": 93, MRR: 0.83 },
  til: { "hit@1": 89, MRR: 0.925, silent: 95, right: 88, chatty: 80 },
  bugs: { "hit@5": 72 },
};

/** Each of the rank of the first relevant note, which is Infinity if there is none in the first ten. */
const MEASURES: Record<string, (rank: number) => number> = {
  "hit@1": (rank) => 100 * Number(rank <= 1),
  "hit@5": (rank) => 100 * Number(rank <= 5),
  MRR: (rank) => 1 / rank,
};

const folder = resolve(process.argv[2] ?? join(ROOT, "../shared/data/recall"));
const sets = existsSync(folder)
  ? readdirSync(folder).filter((name) => existsSync(join(folder, name, "notes.jsonl")))
  : [];
if (sets.length === 0) throw new Error(`${folder} has no SET/notes.jsonl. Name the folder that holds the sets.`);

const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function cell(value: number, digits: number, target?: number): string {
  const isMissed = target !== undefined && value < target;
  if (isMissed) process.exitCode = 1;
  return `${value.toFixed(digits)}${isMissed ? ` (missed ${target})` : ""}`;
}

console.log("| Set | Method | hit@1 | hit@5 | MRR@10 | MRR, held-out half |\n|---|---|--:|--:|--:|--:|");
for (const set of sets) {
  const corpora = corporaIn(join(folder, set));
  for (const [name, engine] of Object.entries(ENGINES)) {
    const answers = corpora.flatMap((corpus) =>
      engine(corpus).map((ids, number) => {
        const { relevant, heldOut } = corpus.questions[number];
        return { rank: ids.findIndex((id) => relevant.includes(id)) + 1 || Infinity, heldOut };
      }),
    );
    const cells = Object.entries(MEASURES).map(([measure, of]) => {
      const target = name === "Carryover" ? TARGETS[set]?.[measure] : undefined;
      return cell(mean(answers.map(({ rank }) => of(rank))), measure === "MRR" ? 3 : 1, target);
    });
    const unseen = mean(answers.filter(({ heldOut }) => heldOut).map(({ rank }) => MEASURES.MRR(rank)));
    console.log(`| ${[set, name, ...cells, cell(unseen, 3)].join(" | ")} |`);
  }
}

const negatives = linesIn(join(folder, "negatives.txt"));
const memories: [string, Answers][] = [
  ...sets.map((set): [string, Answers] => [set, answersOn(corporaIn(join(folder, set)), negatives)]),
  ["small memories, tuning", smallAnswers("tuning", negatives)],
  ["small memories, held out", smallAnswers("held-out", negatives)],
];
console.log("\n| Prompt hook on | Silent on negatives, % | Right note, % | In a chatty prompt, % | Notes given |");
console.log("|---|--:|--:|--:|--:|");
for (const [name, answers] of memories) {
  const shares = (["silent", "right", "chatty"] as const).map((measure) =>
    cell(100 * mean(answers[measure].map(Number)), 1, TARGETS[name]?.[measure]),
  );
  console.log(`| ${[name, ...shares, cell(mean(answers.sizes), 1)].join(" | ")} |`);
}
