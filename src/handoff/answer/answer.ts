// What the next session needs from an agent's prose: its claims, its next steps and its closing question.
import { clip, hasAny } from "../../text/strings.ts";
import { sentencesOf } from "./claims.ts";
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

const ANNOUNCEMENT =
  /(?:^|[.!] )(?:(?:now|next|first|then|so),? )?(?:let me(?! know)|let's|I'll|I will|I need to|I'm going to)\b[^.!?]{0,300}[.:…]*$|[:：]$/i;
const IDLE_QUESTION =
  /anything else|any (?:other |more |further )?questions|(?:can|may|how) I (?:help|assist)|make sense|还有什么|其他问题/i;
const DECISION_CUES = ["deci", "chose", "went with", "opted", "settled", "决定"];
const DECISION =
  /\b(?:I|we)(?:'ve| have)? (?:decided|chose|chosen|went with|opted|settled on)\b|^decision:|决定(?:使用|采用)/i;

const NO_CLAIM =
  /\b(?:not|cannot|unable|fail(?:s|ed|ing)|skip(?:ped)?|without|will|would|should|could|going to|about to|before|once|until|start(?:ed|ing)|began|begun|prepar\w+|partial\w*|half|tried)\b|n't|'ll|[?？]|[未没不]|无法/i;
const PARTIAL =
  /\b(?:stop(?:ping|ped) (?:here|now|there|after)|paus(?:ing|ed)|so far|for now|first (?:step|part|phase)|(?:step|phase|part)s? (?:\d|one|two|three)\b|before (?:I |we )?(?:continu|go)|could(?:n't| not)|unable to|blocked)|第.步|先到这里|暂停|无法/i;

/** Whether words lead up to an action, and so are no final answer. */
export function isAnnouncement(words: string): boolean {
  return words.length < 1200 && ANNOUNCEMENT.test(words.trim().slice(-400));
}

export function readAnswer(markdown: string): Answer {
  const { question, before } = takeQuestion(linesOf(markdown));
  const { steps, rest } = takeSteps(before);
  const sentences = rest.flatMap(({ text, kind }) => (kind === "heading" ? [] : sentencesOf(text)));
  const short = (some: string[]): string[] => some.map((text) => clip(text, SENTENCE_LENGTH));
  return {
    gist: gistOf(rest),
    claims: short(sentences.filter((sentence) => !NO_CLAIM.test(sentence)).slice(0, MOST_CLAIMS)),
    steps,
    question,
    decisions: short(sentences.filter((sentence) => hasAny(sentence, DECISION_CUES) && DECISION.test(sentence))),
    isPartial: sentences.some((sentence) => PARTIAL.test(sentence)),
  };
}

/** The list under a closing question holds its options. */
function takeQuestion(lines: Line[]): { question?: string; before: Line[] } {
  const at = lines.findLastIndex(({ kind }) => kind !== "bullet");
  const closing = lines[at];
  const isAsking = (sentence: string): boolean => /[?？]$/.test(sentence) && !IDLE_QUESTION.test(sentence);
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
