import { LESSON_LINE } from "../../src/sessions/ask-for-lesson.ts";
import { sumOf } from "../../src/text/collections.ts";
import { plainSearch } from "./baseline.ts";
import type { Printed } from "./replay.ts";
import type { History } from "./sessions.ts";
import { holds, openingOf, tokensIn } from "./text.ts";

export interface Measure {
  name: string;
  /** One outcome for each case: whether it holds, or for a mean its amount. */
  of: (history: History, printed: Printed) => (boolean | number)[];
  isMean?: boolean;
  /** In percent, or for a mean as it is. */
  atLeast?: number;
  atMost?: number;
}

/** The host's boilerplate, and a last request that says nothing. */
const JUNK =
  /Implement the following plan|before the plan below|Latest: "\/?(?:commit|ok|yes|thanks)\W*"|pasted_content|Tool loaded/i;

const answered =
  (set: "questions" | "tasks", by: "search" | "load" | "hook", tokens: number): Measure["of"] =>
  (history, printed) =>
    history[set].map(({ answer }, index) => holds(openingOf(printed[set][index][by], tokens), answer));

export const MEASURES: Measure[] = [
  { name: "Questions answered by search, in 1,000 tokens", of: answered("questions", "search", 1000), atLeast: 72 },
  {
    name: "The same, by plain BM25 over the raw turns",
    of({ sessions, questions }) {
      const search = plainSearch(sessions);
      return questions.map(({ question, answer }) => holds(search(question), answer));
    },
  },
  { name: "Questions answered by load, in 1,500 tokens", of: answered("questions", "load", 1500) },
  { name: "Questions answered unasked", of: answered("questions", "hook", 800), atLeast: 40 },
  { name: "Tasks warned unasked", of: answered("tasks", "hook", 800), atLeast: 55 },
  {
    name: "Real prompts on which recall stays silent",
    of: (_, { prompts }) => prompts.map(({ text }) => !text || text === LESSON_LINE),
    atLeast: 90,
  },
  {
    name: "Tokens added to a real prompt",
    of: (_, { prompts }) => prompts.map(({ text }) => tokensIn(text)),
    isMean: true,
    atMost: 50,
  },
  {
    name: "Lessons caught: a candidate, or put to the agent",
    of: ({ lessons }, { candidates, prompts }) =>
      lessons.map(({ file, line, phrase }) => {
        const said = prompts.find((prompt) => prompt.file === file && prompt.line === line);
        return holds(candidates, [phrase]) || Boolean(said?.text.includes(LESSON_LINE));
      }),
    atLeast: 50,
  },
  {
    name: "Real prompts on which the agent is asked for a lesson",
    of: (_, { prompts }) => prompts.map(({ text }) => text.includes(LESSON_LINE)),
    atMost: 15,
  },
  {
    name: "Resume facts in the next briefing",
    of: ({ resume }, { briefings }) =>
      resume.flatMap(({ next, facts }) => facts.map((fact) => holds(briefings[next], fact))),
    atLeast: 88,
  },
  {
    name: "Briefings with junk",
    of: (_, { briefings }) => Object.values(briefings).map((text) => JUNK.test(text)),
    atMost: 0,
  },
  {
    name: "Tokens of a briefing",
    of: (_, { briefings }) => Object.values(briefings).map(tokensIn),
    isMean: true,
    atMost: 1200,
  },
];

export function figureOf({ isMean }: Measure, outcomes: (boolean | number)[]): number {
  return ((isMean ? 1 : 100) * sumOf(outcomes, Number)) / Math.max(1, outcomes.length);
}
