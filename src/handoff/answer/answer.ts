// What the next session needs from an agent's prose: its claims, its next steps and its closing question.
import { sentencesOf } from "../../text/sentences.ts";
import { clip } from "../../text/strings.ts";
import { contains, says, worded } from "../../wording/phrases.ts";
import { gistOf, withoutPleasantry } from "./gist.ts";
import { linesOf, type Line } from "./lines.ts";
import { takeSteps } from "./steps.ts";

export interface Answer {
  gist?: string;
  /** The sentences that say something was done. */
  claims: string[];
  steps: string[];
  question?: string;
  decisions: string[];
  /** It says that it stopped short of what was asked. */
  isPartial: boolean;
}

const SENTENCE_LENGTH = 200;
const QUESTION_LENGTH = 300;
const MOST_CLAIMS = 12;

/** Whether words lead up to an action, and so are no final answer. */
export function isAnnouncement(words: string): boolean {
  const closing = worded`(?:^|[.!] )(?:${"beforeAnnouncing"},? )?${"announcing"}[^.!?]{0,300}[.:…]*$|[:：]$`;
  return words.length < 1200 && closing.test(words.trim().slice(-400));
}

export function readAnswer(markdown: string): Answer {
  const { question, before } = takeQuestion(linesOf(markdown));
  const { steps, rest } = takeSteps(before);
  const sentences = rest.flatMap(({ text, kind }) => (kind === "heading" ? [] : sentencesOf(text)));
  const short = (some: string[]): string[] => some.map((text) => clip(text, SENTENCE_LENGTH));
  return {
    gist: gistOf(rest),
    claims: short(sentences.filter((one) => !/[?？]/.test(one) && !says(one, "negation")).slice(0, MOST_CLAIMS)),
    steps,
    question,
    decisions: short(sentences.filter((sentence) => says(sentence, "deciding"))),
    isPartial: sentences.some((sentence) => says(sentence, "stoppingShort")),
  };
}

/** The list under a closing question holds its options. */
function takeQuestion(lines: Line[]): { question?: string; before: Line[] } {
  const at = lines.findLastIndex(({ kind }) => kind !== "bullet");
  const closing = lines[at];
  const isAsking = (sentence: string): boolean => /[?？]$/.test(sentence) && !contains(sentence, "idleQuestion");
  const asked = closing?.kind === "prose" ? sentencesOf(closing.text).filter(isAsking) : [];
  if (asked.length === 0) return { before: lines };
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
