// The steps that wait: how they come, are ordered, and are closed. A step closes only on a sign that it is done.
import { sentencesOf } from "../../text/sentences.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import { readAnswer, type Answer } from "../answer/answer.ts";
import {
  achieves,
  covers,
  dwellsOn,
  givesCommandOf,
  isFinishedCommit,
  isItself,
  numbersIn,
  reportsDone,
  reportsStep,
  restates,
  sharesWords,
  stepNumbersIn,
  touchesOn,
} from "../answer/claims.ts";
import { append, type Request, type SessionRecord, type Step } from "./record.ts";
import { isGoAhead, isQuestion } from "./request.ts";
import { isShownByWork } from "./step-work.ts";

const MOST_STEPS = 20;
const POINTER_BYTES = 40;
const CODE_SPAN = /`([^`]+)`/;

export function addSteps(record: SessionRecord, texts: string[], from: Step["from"], at: number): void {
  for (const [index, text] of texts.entries()) {
    const isSame = (step: Step): boolean => covers(step.text, text) || restates(step.text, text);
    if (from === "plan") record.steps = record.steps.filter((step) => step.at === at || !isSame(step));
    if (from === "answer" && onlyPointsAtSteps(text, record)) continue;
    const known = from === "plan" ? undefined : record.steps.find(isSame);
    // Named again, it is known to be open as of now.
    if (known && from === "answer") Object.assign(known, { at, isInDoubt: undefined, isOrdered: undefined });
    if (known?.from === "summary" && from === "answer") known.from = from;
    if (!known) append(record.steps, { at, text, from, number: from === "plan" ? index + 1 : undefined }, MOST_STEPS);
  }
}

/** "Step 3 is not done yet" adds nothing to that step's own line. */
function onlyPointsAtSteps(text: string, { steps }: SessionRecord): boolean {
  const numbers = stepNumbersIn(text);
  const isWaiting = (number: number): boolean => steps.some((step) => step.number === number);
  return numbers.length > 0 && numbers.every(isWaiting) && Buffer.byteLength(text) <= POINTER_BYTES;
}

/** A summary lists what is pending, and then what the agent was about to do, which it is as good as told to. */
export function applySummary(record: SessionRecord, summary: string, at: number): void {
  const { steps } = readAnswer(summary);
  record.steps = record.steps.filter((step) => step.from !== "summary" || steps.includes(step.text));
  addSteps(record, steps, "summary", at);
  const [before = "", after = ""] = summary.split(worded`${"nextStepHeading"}\**[:\n]`);
  const [pending, [next = ""]] = [readAnswer(before).steps, after.trim().split("\n")];
  const isNext = ({ text }: Step): boolean => !pending.includes(text) || dwellsOn(next, text);
  for (const step of record.steps) if (step.from === "summary" && isNext(step)) step.isOrdered = true;
}

/** The user may order the steps that were just proposed, some of them by number, or wave one off. */
export function answerSteps(record: SessionRecord, { text: said, steering }: Request): void {
  if (record.steps.length === 0) return;
  const asked = record.requests.at(-1)?.at ?? 0;
  const proposed = record.steps.filter(({ at }) => at >= asked);
  const [, ordered = ""] = worded`^(?:${"beforeOrder"}\W+)*${"order"} (.+)`.exec(said) ?? [];
  const isByNumber =
    ordered && worded`^(?:(?:${"besideNumbers"}|#|\d+\b)[ ,–-]*){1,12}${"afterNumbers"}?\W*$`.test(ordered);
  const named = isQuestion(said) || says(said, "negation") ? [] : stepNumbersIn(said);
  const numbers = isByNumber ? numbersIn(ordered) : named;
  const isAssent = isGoAhead(said) || (opensWith(said, "assent") && says(said, "carryOn") && numbers.length === 0);
  // "Yes" to "Shall I commit this?" orders nothing else.
  const { question } = record;
  const isOffered = !question || worded`${"carryOn"}|${"offeringToStart"}|${"order"}|${"plan"}`.test(question);
  const isAll =
    (isAssent && !opensWith(said, "refusing") && (isOffered || says(said, "carryOn"))) ||
    (ordered !== "" && worded`^${"allOfThem"}(?:\W+${"please"})?\W*$`.test(ordered));
  // An order holds until the user asks for something else. A turn that is under way keeps its orders.
  const keepsOrders = steering ?? record.turn !== undefined;
  for (const step of record.steps) {
    const number = step.number ?? proposed.indexOf(step) + 1;
    const isKept = keepsOrders || (step.from === "summary" && says(said, "carryOn"));
    const isMeant = proposed.includes(step) || (step.from === "plan" && proposed.length === 0 && !record.question);
    step.isOrdered = (isAll && isMeant) || numbers.includes(number) || (isKept && step.isOrdered) || undefined;
  }

  const refusals = sentencesOf(said).filter((sentence) => opensWith(sentence, "wavingOff"));
  const isRefused = ({ text }: Step): boolean =>
    refusals.some((one) => isItself(one.replace(worded`^${"wavingOff"}`, ""), text));
  record.steps = record.steps.filter((step) => !isRefused(step) && !givesCommandOf(said, step.text));
}

/** For the answer of a turn that has edited, committed or passed a check. */
export function closeSteps(record: SessionRecord, answer: Answer, hasEdited: boolean, commits: string[]): void {
  const { claims, doubts, doneSteps, isPartial } = answer;
  const isOfAll = (claim: string): boolean =>
    says(claim, "finished") && !record.steps.some(({ text }) => sharesWords(claim, text));
  const isComplete = !isPartial && (answer.isComplete || claims.some(isOfAll));
  const isDoubted = ({ text, number = 0 }: Step): boolean =>
    doubts.some((doubt) => touchesOn(doubt, text) || stepNumbersIn(doubt).includes(number));
  // A compaction's summary lists, among other things, what the turn under way was about to do.
  const isOfThisTurn = ({ text, isOrdered }: Step): boolean =>
    (claims.length > 0 || answer.isComplete) && (isOrdered ?? touchesOn(record.requests.at(-1)?.text ?? "", text));
  // Only a step that names its command: "run the tests on staging" is not done by a run here.
  const isChecked = ({ text, at }: Step): boolean =>
    says(text, "running") &&
    record.passes.some((pass) => pass.at > at && pass.command.includes(CODE_SPAN.exec(text)?.[1] ?? text));
  const isCarriedOut = (step: Step): boolean =>
    step.from === "summary" ? !isPartial && isOfThisTurn(step) : isComplete && step.isOrdered === true;
  const isDescribed = (step: Step): boolean => {
    const others = record.steps.filter((other) => other !== step).map(({ text }) => text);
    return step.isOrdered === true && hasEdited && claims.some((claim) => reportsStep(claim, step.text, others));
  };
  const isDone = (step: Step): boolean =>
    ((isCarriedOut(step) || isDescribed(step) || isShownByWork(step, record, answer, commits)) && !isDoubted(step)) ||
    doneSteps.includes(step.number ?? 0) ||
    isChecked(step) ||
    (hasEdited && claims.some((claim) => reportsDone(claim, step.text))) ||
    commits.some((subject) => isFinishedCommit(subject) && achieves(subject, step.text));
  record.steps = record.steps.filter((step) => !isDone(step));
  for (const step of record.steps) {
    const wasDue = step.isOrdered ?? step.from !== "answer";
    if (wasDue && hasEdited) step.isInDoubt = !isPartial || undefined;
  }
}
