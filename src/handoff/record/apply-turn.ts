// The conversation's effect on a record: what was asked, what was answered, and what that leaves open.
import { shortHash } from "../../store/hash.ts";
import { withoutMiddle } from "../../text/strings.ts";
import { says } from "../../wording/phrases.ts";
import { isAnnouncement, readAnswer, type Answer } from "../answer/answer.ts";
import { covers } from "../answer/claims.ts";
import { planIn, type PlanSign } from "../answer/plan.ts";
import type { Point } from "../answer/points.ts";
import { hearUser } from "../lessons/demands.ts";
import { pruneAccount } from "./account.ts";
import { addCorrection, explainCorrection } from "./apply-correction.ts";
import { answerPlan, proposePlan } from "./apply-plan.ts";
import { dropUndone } from "./apply-reverts.ts";
import { addSteps, answerSteps, closeSteps } from "./apply-steps.ts";
import type { Event } from "./event.ts";
import { append, openTurn, STOPPED_BY_USER, type Request, type SessionRecord, type Turn } from "./record.ts";
import { goalsOf, isQuestion, requestOf } from "./request.ts";

const MOST = { requests: 80, decisions: 20 };
/** Of a longer answer, the middle is not read. */
const WORDS_LENGTH = 12_000;
/** From this length on, words report something, where shorter ones only accompany the work. */
const REPORT_LENGTH = 400;
/** A request this short that leads to a commit and to no edit asked only for that commit. */
const CHORE_LENGTHS = { anyWords: 25, named: 80 };
const COURTESY_LENGTHS = { anyWords: 40, farewell: 160 };
const CLAIMS_KEPT = 3;
const WHOLE_SENTENCE = /[.!?。！？]\s*$/;

export function applyPrompt(record: SessionRecord, prompt: string, at: number, isPlan = false): void {
  settleTurn(record, at);
  const request: Request = isPlan ? { at, text: prompt, refersTo: "plan", edits: 0 } : requestOf(prompt, record, at);
  if (request.text === "") return;

  // A request that the agent never took up, and that is now said again, is one request.
  const isUntouched = record.turn && !(record.turn.action ?? record.turn.words ?? record.requests.at(-1)?.plan);
  if (isUntouched && covers(request.text, record.requests.at(-1)?.text.replace(/^\/\S+ /, "") ?? ""))
    record.requests.pop();
  explainCorrection(record, request);
  answerSteps(record, request);
  if (!isPlan) answerPlan(record, request);
  record.requests.push(request);
  if (!isPlan) hearUser(record, prompt, at);
  if (record.requests.length > MOST.requests) {
    const goals = goalsOf(record);
    record.requests.splice(
      record.requests.findIndex((old) => !goals.includes(old)),
      1,
    );
  }
  record.question = record.userCommand = record.wokenBy = record.answered = undefined;
  record.turn = { edits: 0 };
}

/** In mid-turn a notice changes nothing: the answer that follows is still the user's. */
export function applyNotice(record: SessionRecord, cause: SessionRecord["wokenBy"], at: number): void {
  settleTurn(record, at);
  if (!record.turn) record.wokenBy = cause;
}

/** Words that had come to their end were the answer, and the user only stopped what ran after the turn. */
export function applyInterruption(record: SessionRecord, at: number): void {
  if (WHOLE_SENTENCE.test(record.turn?.words ?? "")) settleTurn(record, at);
  const { turn } = record;
  if (!turn || turn.stopped) return;
  // Before the agent has done anything, there is nothing to correct.
  if (turn.action ?? turn.words)
    addCorrection(record, { at, action: `Interrupted ${turn.action ?? "the answer"}`, isInterruption: true });
  Object.assign(turn, { mayBeFinal: false, stopped: STOPPED_BY_USER });
}

export function applyWords(record: SessionRecord, words: string, final: boolean | undefined, at: number): void {
  const turn = openTurn(record);
  if (words.trim()) turn.words = withoutMiddle(words, WORDS_LENGTH);
  if (words.length >= REPORT_LENGTH) turn.report = turn.words;
  turn.mayBeFinal = final ?? !isAnnouncement(words);
  turn.stopped = undefined;
  if (final) settleTurn(record, at);
}

/** Takes the agent's latest words as its final answer, if nothing has followed them. */
export function settleTurn(record: SessionRecord, at: number): void {
  const { turn } = record;
  if (!turn?.mayBeFinal) return;
  record.turn = undefined;
  const hash = turn.words && shortHash(turn.words.trim(), 8);
  if (!turn.words || (hash === record.answered && !turn.action)) return;
  record.answered = hash;

  const request = record.requests.at(-1);
  const answer = readAnswer(turn.words, { isExplanation: onlyExplains(record) });
  // A short reply to the host's notice, or any to a poll, leaves the answer to the user as it stands.
  const isRemark = record.wokenBy === "schedule" || (record.wokenBy && turn.edits === 0 && !turn.report);
  if (isRemark)
    addPoints(
      request,
      answer.points.filter(({ isFinding }) => isFinding),
    );
  else applyAnswer(record, turn, answer, at);
  pruneAccount(record);
}

/** Nothing is left unfinished where nothing was begun, unless the user asked what is left. */
function onlyExplains({ requests, edits }: SessionRecord): boolean {
  const request = requests.at(-1);
  if (!request || request.edits > 0 || says(request.text, "stepsLabel")) return false;
  return edits === 0 || isQuestion(request.text);
}

function applyAnswer(record: SessionRecord, turn: Turn, answer: Answer, at: number): void {
  const { words = "", report = words, edits } = turn;
  const request = record.requests.at(-1);
  const isSince = (item: { at: number }): boolean => item.at >= (request?.at ?? 0);
  const commits = record.commits.filter(isSince).map(({ subject }) => subject);
  if (edits + commits.length > 0 || record.passes.some(isSince)) closeSteps(record, answer, edits > 0, commits);

  const plan = edits === 0 && !request?.plan && planIn(words, planSignOf(request?.text ?? "", answer));
  if (plan) proposePlan(record, plan, at);
  else addSteps(record, answer.steps, "answer", at);
  record.question = answer.question;
  for (const text of answer.decisions) {
    if (!record.decisions.some((known) => known.text === text)) append(record.decisions, { at, text }, MOST.decisions);
  }

  if (!request) return;
  if (!record.wokenBy || !request.answer) request.answer = answer.gist ?? request.answer;
  if (edits > 0) request.claims = answer.claims;
  for (const older of record.requests.slice(0, -CLAIMS_KEPT)) delete older.claims;
  const choreLength = says(request.text, "committing") ? CHORE_LENGTHS.named : CHORE_LENGTHS.anyWords;
  const isShort = request.text.length <= choreLength;
  if (commits.length > 0 && request.edits === 0 && isShort && !makesDemand(record, request)) request.chore = true;
  if (request !== record.requests[0] && !request.points && isCourtesy(turn, request, answer)) {
    request.points = [];
    if (says(request.text, "farewell") || says(words, "farewell")) request.chore = true;
    return;
  }
  if (report !== words) addPoints(request, readAnswer(report, { isExplanation: true }).points);
  if (!plan) addPoints(request, answer.points);
  if (edits > 0 || turn.action) dropUndone(record);
}

/** As "Commit. No new dependencies for the rest" does. An outright rule is told in a place of its own. */
function makesDemand({ demands = [] }: SessionRecord, request: Request): boolean {
  return demands.some(({ at, text, rule }) => at === request.at && !rule && !says(text, "committing"));
}

/** Steps that answer "how do I…?" are instructions, unless the agent then asks whether to take them. */
function planSignOf(request: string, { question = "" }: Answer): PlanSign {
  if (says(question, "options")) return "none";
  if (says(request, "askingForPlan") || says(question, "offeringToStart")) return "expected";
  return isQuestion(request) ? "none" : "possible";
}

/** A few words, with no work before them and nothing in them to look up, whatever their language. */
function isCourtesy({ words = "", action, edits }: Turn, request: Request, { points }: Answer): boolean {
  const isBare = !action && edits + request.edits === 0 && !points.some(({ isFinding }) => isFinding);
  const length = says(words, "farewell") ? COURTESY_LENGTHS.farewell : COURTESY_LENGTHS.anyWords;
  return isBare && words.length <= length && !/[\d`]/.test(words) && !isQuestion(request.text);
}

function addPoints(request: Request | undefined, points: Point[]): void {
  const known = request?.points ?? [];
  if (request) request.points = [...known, ...points.filter(({ text }) => !known.some((one) => one.text === text))];
}

/** The user took back a prompt and all that followed. Edits stay, unless the host has restored the files. */
export function applyRewind(
  record: SessionRecord,
  { prompt = "", since, after, restored = [] }: Omit<Extract<Event, { type: "rewind" }>, "type">,
): void {
  const opening = requestOf(prompt, record, 0).text.slice(0, 60);
  const isNamed = ({ at, text }: Request): boolean => (since === undefined ? text.startsWith(opening) : at === since);
  const index =
    after === undefined ? record.requests.findLastIndex(isNamed) : record.requests.findIndex(({ at }) => at > after);
  const [first] = index < 0 ? [] : record.requests.splice(index);
  if (!first) return;
  record.steps = record.steps.filter(({ at }) => at < first.at);
  record.corrections = record.corrections.filter(({ at }) => at < first.at);
  record.todos = record.todos.filter(({ at }) => at < first.at);
  record.choices &&= record.choices.filter(({ at }) => at < first.at);
  record.demands &&= record.demands.filter(({ at }) => at < first.at);
  record.instructions = record.instructions.filter(({ quote }) => !first.text.includes(quote));
  record.turn = record.question = record.answered = undefined;
  if (restored.length === 0) return;
  record.files = record.files.filter(({ path }) => !restored.includes(path));
  // These were checks of code that is gone.
  record.passes = record.passes.filter(({ at }) => at < first.at);
  record.failures = record.failures.filter(({ at }) => at < first.at);
}
