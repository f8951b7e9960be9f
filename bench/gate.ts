// Fits the weights of src/recall/gate.ts and says where the source differs. It also tells how the gate does on each
// project when it is fitted without that project.
// Usage: gate.ts [FOLDER, as for recall.ts]
import { WEIGHTS, confidenceFrom, type Signs } from "../src/recall/gate.ts";
import { SHORTLIST, THRESHOLDS } from "../src/recall/task.ts";
import { examplesIn, type Example } from "./recall/examples.ts";
import { fitLogistic, type Sample } from "./recall/logistic.ts";
import { recallFolder } from "./recall/sets.ts";

type Model = keyof typeof WEIGHTS;
type Weights = Record<Model, Partial<Signs>>;

interface Recipe {
  /** Each set counts as 1, and all the projects together as this much. */
  projects: number;
  /** In each set the prompts that a note fits count as 1, and the others as this much. */
  unfitting: number;
  /** The matches that should pass, of a prompt that a note fits. Of any other prompt, the best match should not. */
  passing: (matches: Example["matches"]) => Example["matches"];
}

const RECIPES: Record<Model, Recipe> = {
  match: {
    projects: 1,
    unfitting: 1,
    passing: (matches) => matches.filter(({ isRight }) => isRight),
  },
  shortlist: {
    projects: 9,
    unfitting: 1.2,
    passing: (matches) => (matches.some(({ isRight }) => isRight) ? matches.slice(0, 1) : []),
  },
};
/** Long prompts are made up, and few real ones hold so many requests. */
const FORM_WEIGHTS = { plain: 1, chatty: 1, long: 0.2 };
/** The source has two decimals. */
const TOLERANCE = 0.05;

function fitModel(model: Model, examples: Example[]): Partial<Signs> {
  const { projects, unfitting, passing } = RECIPES[model];
  const names = Object.keys(WEIGHTS[model]) as (keyof Signs)[];
  const groupOf = ({ set, fits }: Example): string => `${set} ${fits}`;
  const sizes = new Map<string, number>();
  for (const one of examples) sizes.set(groupOf(one), (sizes.get(groupOf(one)) ?? 0) + FORM_WEIGHTS[one.form]);

  const samples = examples.flatMap((example): Sample[] => {
    const { fits, matches, project, form } = example;
    const weight =
      (FORM_WEIGHTS[form] * (project ? projects : 1) * (fits ? 1 : unfitting)) / sizes.get(groupOf(example));
    const judged = fits ? passing(matches) : matches.slice(0, 1).filter(({ isHarmless }) => !isHarmless);
    return judged.map(({ signs }) => ({ values: names.map((name) => signs[name]), passes: fits, weight }));
  });
  const fitted = fitLogistic(samples);
  return Object.fromEntries(names.map((name, index) => [name, Number(fitted[index].toFixed(2))]));
}

function fitBoth(examples: Example[]): Weights {
  const tuning = examples.filter(({ isUnfitted }) => !isUnfitted);
  return { match: fitModel("match", tuning), shortlist: fitModel("shortlist", tuning) };
}

/** The gate alone. The hook also drops a match on too few words, and a pattern that is unlike the prompt. */
function givenBy({ match, shortlist }: Weights, { matches }: Example): Example["matches"] {
  const isListed = matches.length > 0 && confidenceFrom(matches[0].signs, shortlist) >= SHORTLIST.confidence;
  const { confidence, shareOfBest } = THRESHOLDS.unasked;
  return matches.filter(
    ({ signs, share }) => isListed || (share >= shareOfBest && confidenceFrom(signs, match) >= confidence),
  );
}

const examples = examplesIn(recallFolder());
const fitted = fitBoth(examples);
for (const [model, weights] of Object.entries(fitted)) {
  const differing = Object.keys(weights).filter((name) => Math.abs(weights[name] - WEIGHTS[model][name]) > TOLERANCE);
  console.log(`${model}: ${JSON.stringify(weights)}`);
  console.log(differing.length > 0 ? `  The source differs in ${differing.join(", ")}.` : "  The source agrees.");
  if (differing.length > 0) process.exitCode = 1;
}

console.log("\n| Fitted without | Right note or its title | Silent on ordinary prompts |\n|---|--:|--:|");
for (const project of new Set(examples.flatMap((example) => example.project ?? []))) {
  const weights = fitBoth(examples.filter((example) => example.project !== project));
  const own = examples.filter((example) => example.project === project && example.form === "plain");
  const [fitting, ordinary] = [own.filter(({ fits }) => fits), own.filter(({ fits }) => !fits)];
  const right = fitting.filter((example) => givenBy(weights, example).some(({ isRight }) => isRight));
  const silent = ordinary.filter((example) => givenBy(weights, example).length === 0);
  console.log(`| ${project} | ${right.length}/${fitting.length} | ${silent.length}/${ordinary.length} |`);
}
