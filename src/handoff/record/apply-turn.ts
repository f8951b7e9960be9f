// The conversation's effect on a record: what was asked, what was answered, and what that leaves open.
import { sentencesOf } from "../../text/sentences.ts";
import { opensWith, worded } from "../../wording/phrases.ts";
import { isAnnouncement, readAnswer } from "../answer/answer.ts";
import { achieves, covers } from "../answer/claims.ts";
import { append, type SessionRecord, type Step, type Turn } from "./record.ts";
import { goalsOf, isGoAhead, isSteering, requestOf } from "./request.ts";
import { instructionsIn } from "./standing-instructions.ts";

const MOST = { requests: 80, steps: 15, corrections: 3, decisions: 20, instructions: 10 };
/** Of a longer answer, the middle is not read. */
const WORDS_LENGTH = 12_000;

const CLAIMS_KEPT = 3;

export function openTurn(record: SessionRecord): Turn {
  return (record.turn ??= { edits: 0 });
}

export function applyPrompt(record: SessionRecord, prompt: string, at: number): void {
  settleTurn(record, at);
  const request = requestOf(prompt, record, at);
  if (request.text === "") return;

  const unanswered = record.corrections.at(-1);
  if (unanswered && unanswered.said === undefined) {
    // A user who stops the agent and then says "go on" corrected nothing.
    if (isGoAhead(request.text)) record.corrections.pop();
    else unanswered.said = isSteering(request.text) ? "" : request.text;
  }
  answerSteps(record, request.text);
  record.requests.push(request);
  for (const heard of instructionsIn(prompt)) append(record.instructions, heard, MOST.instructions);
  if (record.requests.length > MOST.requests) {
    const goals = goalsOf(record);
    record.requests.splice(
      record.requests.findIndex((old) => !goals.includes(old)),
      1,
    );
  }
  record.question = record.userCommand = undefined;
  record.turn = { edits: 0 };
}

/** The user may order the steps that were just proposed, some of them by number, or wave one off. */
function answerSteps(record: SessionRecord, said: string): void {
  const asked = record.requests.at(-1)?.at ?? 0;
  const proposed = record.steps.filter(({ at }) => at >= asked);
  if (record.steps.length === 0) return;
  const [, ordered = ""] = worded`^(?:${"beforeOrder"}\W+)*${"order"} (.+)`.exec(said) ?? [];
  const isByNumber =
    ordered && worded`^(?:(?:${"besideNumbers"}|#|\d+\b)[ ,]*){1,12}${"afterNumbers"}?\W*$`.test(ordered);
  const numbers = isByNumber ? (ordered.match(/\d+/g) ?? []).map(Number) : [];
  const isAll = isGoAhead(said) || (ordered && worded`^${"allOfThem"}(?:\W+${"please"})?\W*$`.test(ordered));
  proposed.forEach((step, index) => void ((isAll || numbers.includes(index + 1)) && (step.from = "plan")));

  const refusals = sentencesOf(said).filter((sentence) => opensWith(sentence, "wavingOff"));
  const isRefused = ({ text }: Step): boolean =>
    refusals.some((one) => achieves(one.replace(worded`^${"wavingOff"}`, ""), text));
  record.steps = record.steps.filter((step) => !isRefused(step));
}

export function applyWords(record: SessionRecord, words: string, final: boolean | undefined, at: number): void {
  const turn = openTurn(record);
  const half = WORDS_LENGTH / 2;
  if (words.trim()) turn.words = words.length > WORDS_LENGTH ? `${words.slice(0, half)}\n${words.slice(-half)}` : words;
  turn.mayBeFinal = final ?? !isAnnouncement(words);
  turn.stopped = undefined;
  if (final) settleTurn(record, at);
}

/** Takes the agent's latest words as its final answer, if nothing has followed them. */
export function settleTurn(record: SessionRecord, at: number): void {
  const { turn } = record;
  if (!turn?.mayBeFinal) return;
  record.turn = undefined;
  if (!turn.words) return;

  const answer = readAnswer(turn.words);
  const request = record.requests.at(-1);
  if (request) request.answer = answer.gist ?? request.answer;
  if (request && turn.edits > 0) request.claims = answer.claims;
  for (const older of record.requests.slice(0, -CLAIMS_KEPT)) delete older.claims;
  const committed = record.commits.filter(isSince(request)).map(({ subject }) => subject);
  if (turn.edits + committed.length + record.passes.filter(isSince(request)).length > 0) {
    const achieved = [...(turn.edits > 0 ? answer.claims : []), ...committed];
    const numbered = worded`${"step"} (?:\d(?:-|–| ${"and"} |, ))*(\d+)\b`;
    const finished = Number(numbered.exec(answer.claims.join(" "))?.[1] ?? 0);
    // An agent that finishes the work it was told to go ahead with says what is left, if anything is.
    const isWhole = !answer.question && !answer.isPartial;
    const isCarriedOut = ({ from }: Step): boolean =>
      isWhole && (from === "summary" || (from === "plan" && answer.steps.length === 0));
    const isDone = (step: Step): boolean =>
      isCarriedOut(step) ||
      (step.number !== undefined && step.number <= finished) ||
      achieved.some((one) => achieves(one, step.text));
    record.steps = record.steps.filter((step) => !isDone(step));
  }
  addSteps(record, answer.steps, "answer", at);
  record.question = answer.question;
  for (const text of answer.decisions) {
    if (!record.decisions.some((known) => known.text === text)) append(record.decisions, { at, text }, MOST.decisions);
  }
}

function isSince(start: { at: number } | undefined): (item: { at: number }) => boolean {
  return ({ at }) => at >= (start?.at ?? 0);
}

export function addSteps(record: SessionRecord, texts: string[], from: Step["from"], at: number): void {
  for (const [index, text] of texts.entries()) {
    const known = record.steps.find((step) => covers(step.text, text));
    if (known && from === "answer") known.from = from;
    if (!known) append(record.steps, { at, text, from, number: from === "plan" ? index + 1 : undefined }, MOST.steps);
  }
}

/** The option that the user picked when the agent asked. */
export function applyChoice(record: SessionRecord, question: string, said: string, at: number): void {
  append(record.corrections, { at, action: `Answered "${question}"`, said }, MOST.corrections);
}

export function applyCorrection(record: SessionRecord, action: string, said: string | undefined, at: number): void {
  const turn = openTurn(record);
  const last = record.corrections.at(-1);
  // One refusal stops every call of its batch, and is followed by an interruption.
  const isSameStop = turn.stopped !== undefined && last !== undefined && last.said === undefined;
  if (!isSameStop || said) append(record.corrections, { at, action, said }, MOST.corrections);
  turn.mayBeFinal = false;
  turn.stopped = said ? undefined : "Stopped by the user";
}

/** The user took back a prompt and all that followed. Edits stay: the files may still hold them. */
export function applyRewind(record: SessionRecord, { prompt = "", since }: { prompt?: string; since?: number }): void {
  const opening = requestOf(prompt, record, 0).text.slice(0, 60);
  const index = record.requests.findLastIndex(({ at, text }) =>
    since === undefined ? text.startsWith(opening) : at === since,
  );
  const [first] = index < 0 ? [] : record.requests.splice(index);
  if (!first) return;
  record.steps = record.steps.filter(({ at }) => at < first.at);
  record.corrections = record.corrections.filter(({ at }) => at < first.at);
  record.todos = record.todos.filter(({ at }) => at < first.at);
  record.instructions = record.instructions.filter(({ quote }) => !first.text.includes(quote));
  record.turn = record.question = undefined;
}
