// A plan's way from proposed to approved, declined, or handed on to a fresh session.
import { clip, unique } from "../../text/strings.ts";
import { opensWith } from "../../wording/phrases.ts";
import { readAnswer } from "../answer/answer.ts";
import { readPlan, type PlanDocument } from "../answer/plan.ts";
import { pruneAccount } from "./account.ts";
import { addCorrection } from "./apply-correction.ts";
import { addSteps } from "./apply-steps.ts";
import { openTurn, STOPPED_BY_USER, type Plan, type Request, type SessionRecord } from "./record.ts";
import { isAside, isGoAhead } from "./request.ts";

const TODOS_PER_STEP = 0.6;
const LENGTHS = { label: 60, outline: 420, goal: 200 };
/** What comes before a step's details, without its number or the file that it opens with. */
const STEP_LABEL =
  /^(?:[^\s`]{1,12} ?\d+[.:：] ?)?(?:`[^`]+`(?::| [-—–]) )?((?:`[^`]*`|[^`]){12,}?)(?:: | [-—–] | \(|\. |\.?$)/;

export function applyPlan(record: SessionRecord, markdown: string, isApproved: boolean | undefined, at: number): void {
  const { turn } = record;
  const request = record.requests.at(-1);
  // What the agent found on the way is the turn's answer if no other follows.
  if (request && turn?.report) request.points = readAnswer(turn.report, { isExplanation: true }).points;
  if (turn) turn.report = turn.words = undefined;
  if (turn && isApproved) turn.action = turn.actionKind = undefined;
  if (markdown.trim()) proposePlan(record, readPlan(markdown), at);
  if (isApproved) approvePlan(record);
}

export function proposePlan(record: SessionRecord, { title, reasons, steps, files }: PlanDocument, at: number): void {
  const request = record.requests.at(-1);
  const labels = unique(steps.map((step) => clip(STEP_LABEL.exec(step)?.[1] ?? step, LENGTHS.label)));
  const outline = clip(labels.join("; "), LENGTHS.outline);
  // A plan that was never approved gives way to the next. The steps of one that was stay until they are done.
  const earlier = latestPlanOf(record);
  if (earlier?.state !== "approved" || request?.plan) dropSteps(record);
  for (const step of record.steps) step.number = undefined;
  if (request) request.plan = { title, state: "proposed", reasons, outline, edits: record.edits };
  addSteps(record, steps, "plan", at);
  for (const step of record.steps) if (files.get(step.text)?.length) step.files = files.get(step.text);
  pruneAccount(record);
}

function approvePlan(record: SessionRecord): void {
  const plan = latestPlanOf(record);
  if (plan) plan.state = "approved";
  for (const step of record.steps) if (step.number !== undefined) step.isOrdered = true;
}

/** Without a reason it may be "Yes, clear context", which the host also writes as a refusal. */
export function declinePlan(record: SessionRecord, said: string | undefined, at: number): void {
  Object.assign(openTurn(record), { actionKind: "plan", mayBeFinal: false, stopped: STOPPED_BY_USER });
  if (said) refuse(record, said, at);
}

/** A request that follows a plan: it approves that if it orders any step, and else confirms a refusal. */
export function answerPlan(record: SessionRecord, request: Request): void {
  const plan = latestPlanOf(record);
  if (plan?.state !== "proposed") return;
  const { actionKind, stopped } = record.turn ?? {};
  const isAssent =
    record.requests.at(-1)?.plan === plan && isGoAhead(request.text) && !opensWith(request.text, "refusing");
  if (isAssent || record.steps.some(({ from, isOrdered }) => from === "plan" && isOrdered)) plan.state = "approved";
  else if (actionKind === "plan" && stopped && !isAside(request)) refuse(record, undefined, request.at);
}

function refuse(record: SessionRecord, said: string | undefined, at: number): void {
  const plan = latestPlanOf(record);
  if (plan) plan.state = "declined";
  record.steps = record.steps.filter(({ number }) => number === undefined);
  if (said) addCorrection(record, { at, action: "Sent the plan back", said });
  if (record.turn) record.turn.stopped = record.turn.action = record.turn.actionKind = undefined;
}

/** A todo list takes the place of the plan that it was made from, unless it is too short to hold all of that. */
export function replacePlanByTodos(record: SessionRecord): void {
  const steps = record.steps.filter(({ from }) => from === "plan");
  if (record.todos.filter(({ at }) => at >= (steps.at(-1)?.at ?? 0)).length >= steps.length * TODOS_PER_STEP)
    dropSteps(record);
}

/** A session that opens with another's plan is the same piece of work, so the plan's steps wait only there. */
export function takeOverPlan(record: SessionRecord, other: SessionRecord): void {
  const [opening] = record.requests;
  const asked = other.requests.findLast(({ plan }) => plan);
  if (opening?.refersTo !== "plan" || asked?.plan?.state !== "proposed" || asked.at > opening.at) return;
  const nameOf = (plan?: Plan): string | undefined => plan?.title || plan?.outline;
  if (nameOf(asked.plan) !== nameOf(opening.plan)) return;
  asked.plan.state = "handedOn";
  other.steps = other.steps.filter(({ number }) => number === undefined);
  record.follows = { id: other.id, goal: clip(asked.text, LENGTHS.goal), isPlanner: !isAside(asked) };
}

function latestPlanOf({ requests }: SessionRecord): Plan | undefined {
  return requests.findLast(({ plan }) => plan)?.plan;
}

function dropSteps(record: SessionRecord): void {
  record.steps = record.steps.filter(({ from }) => from !== "plan");
}
