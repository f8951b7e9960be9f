// The conversation's effect on a record: what was asked, what was answered, and what that leaves open.
import { isAnnouncement, readAnswer } from "./answer.ts";
import { instructionsIn } from "./instructions.ts";
import { covers } from "./prose.ts";
import { append, type SessionRecord, type Step, type Turn } from "./record.ts";
import { goalsOf, isGoAhead, isSteering, requestOf } from "./request.ts";

const MOST = { requests: 80, steps: 15, corrections: 3, decisions: 20, instructions: 10 };
/** Of a longer answer, the middle is not read. */
const WORDS_LENGTH = 12_000;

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
  if (isGoAhead(request.text)) {
    const asked = record.requests.at(-1)?.at ?? 0;
    for (const step of record.steps) if (step.at >= asked) step.from = "plan";
  }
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
  if (turn.edits > 0) {
    const achieved = [answer.gist ?? "", ...record.commits.filter(isSince(request)).map(({ subject }) => subject)];
    // An agent that finishes the work it was told to go ahead with says what is left, if anything is.
    const isCarriedOut = (step: Step): boolean =>
      !answer.question && (step.from === "summary" || (step.from === "plan" && answer.steps.length === 0));
    record.steps = record.steps.filter(
      (step) => !isCarriedOut(step) && !achieved.some((one) => covers(one, step.text)),
    );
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
  for (const text of texts) {
    const known = record.steps.find((step) => covers(step.text, text));
    if (known && from === "answer") known.from = from;
    if (!known) append(record.steps, { at, text, from }, MOST.steps);
  }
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
export function applyRewind(record: SessionRecord, prompt: string): void {
  const { text } = requestOf(prompt, record, 0);
  const index = record.requests.findLastIndex((request) => request.text.startsWith(text.slice(0, 60)));
  const [first] = index < 0 ? [] : record.requests.splice(index);
  if (!first) return;
  record.steps = record.steps.filter(({ at }) => at < first.at);
  record.corrections = record.corrections.filter(({ at }) => at < first.at);
  record.instructions = record.instructions.filter(({ quote }) => !prompt.includes(quote));
  record.turn = record.question = undefined;
}
