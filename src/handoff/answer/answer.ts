// What the next session needs from an agent's prose: its claims, its next steps and its closing question.
import { sentencesOf } from "../../text/sentences.ts";
import { clip } from "../../text/strings.ts";
import { contains, says, worded } from "../../wording/phrases.ts";
import { isClaim, stepNumbersIn } from "./claims.ts";
import { gistOf, withoutPleasantry } from "./gist.ts";
import { linesOf, type Line } from "./lines.ts";
import { pointsOf, type Point } from "./points.ts";
import { takeSteps } from "./steps.ts";

export interface Answer {
  gist?: string;
  points: Point[];
  /** The sentences that say something was done. */
  claims: string[];
  /** The sentences that may say something was not. */
  doubts: string[];
  /** The numbers of the steps that it says are done. */
  doneSteps: number[];
  steps: string[];
  question?: string;
  decisions: string[];
  /** It says that it stopped short of what was asked. */
  isPartial: boolean;
  /** It says that all is done. */
  isComplete: boolean;
}

const SENTENCE_LENGTH = 200;
const QUESTION_LENGTH = 300;
const QUOTED = /"[^"]*"|`[^`]*`/g;
const BARE_QUESTION = 12;
const TELLING_LEAD = 40;
const MOST_CLAIMS = 20;

/** Whether words lead up to an action, and so are no final answer. */
export function isAnnouncement(words: string): boolean {
  const closing = worded`(?:^|[.!] )(?:${"beforeAnnouncing"},? )?${"announcing"}[^.!?]{0,300}[.:…]*$|[:：]$`;
  return words.length < 1200 && closing.test(words.trim().slice(-400));
}

export function readAnswer(markdown: string, { isExplanation = false } = {}): Answer {
  const { question, before } = takeQuestion(linesOf(markdown));
  const { steps, rest } = takeSteps(before, isExplanation);
  const sentences = rest.flatMap(({ text }) => sentencesOf(text));
  const paragraphs = rest.map((line) => ({ text: line.text, statements: statementsOf(line) }));
  const stated = paragraphs.flatMap(({ statements }) => statements);
  const standing = paragraphs.flatMap(({ text, statements }) => (says(text, "takenBack") ? [] : statements));
  const short = (some: string[]): string[] => some.map((text) => clip(text, SENTENCE_LENGTH));
  const ofSteps = stated.filter((sentence) => contains(sentence, "step"));
  const clauses = ofSteps.flatMap((sentence) => sentence.split(worded`;|, (?:${"and"} )?(?=${"step"})|${"but"}`));
  return {
    gist: gistOf(rest.filter(({ kind }) => kind !== "row")),
    points: pointsOf(rest),
    claims: short(standing.filter(isClaim).slice(0, MOST_CLAIMS)),
    doubts: [...stated.filter(isDoubt), ...(question ? [question] : [])],
    doneSteps: clauses.filter((clause) => isClaim(clause) && isAboutSteps(clause)).flatMap(stepNumbersIn),
    steps,
    question,
    decisions: short(sentences.filter((sentence) => says(sentence, "deciding"))),
    isPartial: sentences.some(stopsShort) || says(question ?? "", "carryOn"),
    isComplete: sentences.some((sentence) => says(sentence, "allDone") && !says(sentence, "leftAlone")),
  };
}

/** As in "Step 2 is in" and "I have finished step 2", and not in passing. */
function isAboutSteps(clause: string): boolean {
  return (
    contains(clause, "step") &&
    worded`(?:^\s*\S{0,12}?|(?:^\s*|${"finishing"} )(?:${"article"} )?)${"step"} ?#?\d`.test(clause)
  );
}

function stopsShort(sentence: string): boolean {
  return says(sentence.replace(QUOTED, ""), "stoppingShort") || isAboutSteps(sentence);
}

/** "Added a check for rows that are not sorted" leaves nothing alone. */
function isDoubt(sentence: string): boolean {
  if (!says(sentence, "leftAlone")) return false;
  const [before = ""] = sentence.split(worded`${"leftAlone"}`);
  return !isClaim(before) || says(before, "but") || says(before, "allDone");
}

/** An item says what its lead says of it, as under "Done:" or "Not done:". */
function statementsOf({ text, under }: Line): string[] {
  const lead = sentencesOf(under.at(-1) ?? "").at(-1) ?? "";
  const isTelling = lead.length < TELLING_LEAD && (isClaim(lead) || says(lead, "negation") || says(lead, "leftAlone"));
  return sentencesOf(text).map((sentence) => (isTelling ? `${lead} ${sentence}` : sentence));
}

/** The list under a closing question holds its options. */
function takeQuestion(lines: Line[]): { question?: string; before: Line[] } {
  const at = lines.findLastIndex(({ kind }) => kind !== "bullet");
  const closing = lines[at];
  const isAsking = (sentence: string): boolean => /[?？]$/.test(sentence) && !contains(sentence, "idleQuestion");
  const asked = closing?.kind === "prose" ? sentencesOf(closing.text).filter(isAsking) : [];
  if (asked.length === 0) return { before: lines };
  // "Proceed?" needs the sentence that says with what.
  if (asked.join(" ").length < BARE_QUESTION)
    asked.unshift(
      ...sentencesOf(closing?.text ?? "")
        .slice(-2, -1)
        .filter((one) => !asked.includes(one)),
    );
  const options = lines.slice(at + 1).map(({ text }, index) => `(${index + 1}) ${clip(text, 80)}`);
  return {
    question: clip([...asked.slice(-2), ...options].join(" "), QUESTION_LENGTH),
    before: lines.slice(0, at + 1),
  };
}

/** The end of what an agent said in mid-turn. */
export function lastWordsOf(markdown: string): string | undefined {
  const line = linesOf(markdown).findLast(({ kind }) => kind === "prose");
  const sentences = sentencesOf(line?.text ?? "").map(withoutPleasantry);
  return clip(sentences.filter(Boolean).slice(-2).join(" ").replace(/:$/, "."), 240) || undefined;
}
