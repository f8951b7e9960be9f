// Whether a prompt looks like a correction, a convention or something said before. Wording cannot tell whether it lasts,
// so this only decides whether the agent is asked.
import { sumOf } from "../../text/collections.ts";
import type { Concept } from "../../wording/languages.ts";
import { says } from "../../wording/phrases.ts";
import { clausesOf, isPassing, type Statement } from "./statements.ts";

interface Sign {
  concept: Concept;
  weight: number;
  /** It counts in a question too, as in "why did you use npm?". */
  inQuestions?: boolean;
  /** It is held against the whole sentence, not against each clause. */
  isOfSentence?: boolean;
}

/** Checked by bench:history. */
const SIGNS: Sign[] = [
  { concept: "convention", weight: 2 },
  { concept: "aboutUser", weight: 2 },
  { concept: "byTheWay", weight: 2, isOfSentence: true },
  { concept: "wholeProject", weight: 2 },
  { concept: "wayOfWorking", weight: 2, inQuestions: true, isOfSentence: true },
  { concept: "repeating", weight: 2, inQuestions: true },
  { concept: "correcting", weight: 2, inQuestions: true, isOfSentence: true },
  { concept: "forbidding", weight: 2 },
  { concept: "generalising", weight: 1 },
  { concept: "contrasting", weight: 1, isOfSentence: true },
  { concept: "demanding", weight: 1 },
  { concept: "expecting", weight: 1 },
  { concept: "practice", weight: 1 },
  { concept: "faultReport", weight: -1 },
];
const ENOUGH = 2;
/** In a longer prompt, weak signs meet by chance. */
const MOST_ADDED_UP = 8;
const MOST_SEARCHES = 2;

function signsOf(statement: Statement): Sign[] {
  const clauses = clausesOf(statement);
  return SIGNS.filter(
    ({ concept, inQuestions, isOfSentence }) =>
      (inQuestions || !statement.isQuestion) &&
      (isOfSentence ? [statement.own] : clauses).some((text) => says(text, concept)),
  );
}

/** How much it looks like a lesson. */
function weightOf(statement: Statement): number {
  const weight = sumOf(signsOf(statement), (sign) => sign.weight);
  return weight > 0 && !isPassing(statement) ? weight : 0;
}

/** `wasSaidBefore` is one more sign. It costs a search, so it is asked only where it would decide. */
export function holdsLesson(
  statements: Statement[],
  wasSaidBefore: (statement: Statement) => boolean = () => false,
): boolean {
  const weights = statements.map(weightOf);
  if (statements.length > MOST_ADDED_UP) return weights.some((weight) => weight >= ENOUGH);
  if (sumOf(weights, Number) >= ENOUGH) return true;
  // What follows the request, such as "Run the tests with -race", needs no sign of its own the second time.
  const isRider = (statement: Statement, index: number): boolean =>
    index > 0 && !statement.isQuestion && !isPassing(statement);
  const doubtful = statements.filter((statement, index) => weights[index] || isRider(statement, index));
  return doubtful.slice(-MOST_SEARCHES).some(wasSaidBefore);
}
