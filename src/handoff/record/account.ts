// The agent's account of a session: what its plans and answers said, cut to the room that there is.
import { clip, quoted } from "../../text/strings.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { GAP, pointsAsText, type Point } from "../answer/points.ts";
import type { Plan, Request, SessionRecord } from "./record.ts";
import { isAside, mainRequestOf } from "./request.ts";

export interface AccountLine {
  section: "plan" | "discoveries";
  text: string;
  /** The same for as long as it tells of the same plan or answer. */
  identity: string;
}

/** A plan or an answer. */
interface Source extends Omit<AccountLine, "text"> {
  opening: string;
  points: Point[];
  /** What the weights of its points are multiplied by. */
  factor: number;
}

/** Each later answer takes a share off an earlier one, but the answer about the main work keeps its factor. */
const FACTORS = { perLaterAnswer: 0.86, main: 0.9, aside: 0.7, openPlan: 1.1, plan: 0.85 };
const LEAST_WEIGHT = 0.3;
const OUTLINE_WEIGHT = 1.5;
/** No handoff has room for more. */
const KEPT_TOKENS = 1200;
/** More than this, and the reply to "commit" or to "ok" tells of real work. */
const [EDITS_OF_A_CHORE, POINTS_OF_A_COURTESY] = [2, 2];
const REQUEST_LENGTH = 70;

const PLAN_STATES: Record<Plan["state"], string> = {
  proposed: "Plan proposed",
  approved: "Plan approved",
  declined: "Plan not accepted",
  handedOn: "Plan approved and taken to a new session",
};

/** Whether any answer said more than a line under Done can. */
export function tellsFindings({ requests }: SessionRecord): boolean {
  return requests.some(({ points = [], answer = "" }) =>
    points.some(({ text, isFinding }) => isFinding ?? !answer.includes(text.slice(0, -1))),
  );
}

/** In the order in which it was said, since a later answer may overrule an earlier one. */
export function accountOf(record: SessionRecord, tokens: number): AccountLine[] {
  const sources = sourcesOf(record).filter(({ section }) => section === "plan" || tellsFindings(record));
  const chosen = choose(sources, tokens);
  const latestPlan = sources.findLast(({ section }) => section === "plan");
  return sources.flatMap((source) => {
    const { section, identity, opening } = source;
    const text = pointsAsText(source.points.filter((point) => chosen.has(point)));
    if (!text && source !== latestPlan) return [];
    return [{ section, identity, text: text ? `${opening}: ${quoted(text)}` : opening }];
  });
}

/** Its weightiest points, for a session that gets one line. */
export function outcomeOf(record: SessionRecord, tokens: number): string {
  const answers = tellsFindings(record) ? sourcesOf(record).filter(({ section }) => section === "discoveries") : [];
  const sources = answers.map((source) => ({ ...source, opening: "" }));
  const chosen = choose(sources, tokens);
  const texts = sources.map(({ points }) => pointsAsText(points.filter((point) => chosen.has(point))));
  return texts.filter(Boolean).join(GAP);
}

/** Hooks read every record, so it keeps only the points that can still be told. */
export function pruneAccount(record: SessionRecord): void {
  const chosen = choose(sourcesOf(record), KEPT_TOKENS);
  for (const request of record.requests) {
    request.points &&= request.points.filter((point) => chosen.has(point));
    if (request.plan) request.plan.reasons = request.plan.reasons.filter((point) => chosen.has(point));
  }
}

/** The requests whose plans or answers a handoff tells. */
export function requestsTold({ requests }: SessionRecord): Request[] {
  const latest = requests.findLast((request) => request.answer && isAboutWork(request));
  return requests.filter((request) => request.points?.length || request.plan || request === latest);
}

export function planLine({ plan, text }: Request): string | undefined {
  return (
    plan &&
    `${PLAN_STATES[plan.state]}${plan.title ? `, ${quoted(plan.title)}` : ` for ${quoted(clip(text, REQUEST_LENGTH))}`}`
  );
}

function sourcesOf(record: SessionRecord): Source[] {
  const { requests } = record;
  const main = mainRequestOf(record);
  const answered = requests.filter((request) => request.points?.length && isAboutWork(request));
  return requests.flatMap((request, index): Source[] => {
    const { points = [] } = request;
    const later = answered.filter(({ at }) => at > request.at).length;
    const factor = Math.max(FACTORS.perLaterAnswer ** later, request === main ? FACTORS.main : 0);
    const isOnly = index === 0 && requests.slice(1).every(isAside) && !record.turn;
    const next = requests[index + 1];
    const isRetried = next !== undefined && isAside(next) && record.commits.some(({ at }) => at >= next.at);
    const answer: Source = {
      section: "discoveries",
      identity: `answer ${request.at}`,
      opening: isOnly ? "Agent said" : `Agent, on ${quoted(clip(request.text, REQUEST_LENGTH))}`,
      // The reply to "commit this" or "thanks" counts only if something was found on the way, and no retry followed.
      points: isAboutWork(request) || (!isRetried && points.some(({ isFinding }) => isFinding)) ? points : [],
      factor: factor * (isAboutWork(request) ? 1 : FACTORS.aside),
    };
    return [...planSources(request, record, factor), answer];
  });
}

function planSources(request: Request, { steps, requests, edits }: SessionRecord, factor: number): Source[] {
  const { plan } = request;
  if (!plan) return [];
  const isLatest = request === requests.findLast((one) => one.plan);
  const hasSteps = isLatest && steps.some(({ number }) => number !== undefined);
  const isUntouched = isLatest && plan.edits === edits && (plan.state === "proposed" || plan.state === "approved");
  const isOpen = hasSteps || isUntouched;
  const outline = hasSteps || !plan.outline ? [] : [{ text: plan.outline, lead: "Steps", weight: OUTLINE_WEIGHT }];
  const isSaidInGoal = request.refersTo === "plan";
  const progress = isUntouched ? ", no file edited for it yet" : "";
  return [
    {
      section: "plan",
      identity: `plan ${request.at}`,
      opening: `${isSaidInGoal ? PLAN_STATES[plan.state] : planLine(request)}${progress}`,
      points: [...plan.reasons, ...outline],
      factor: isOpen ? FACTORS.openPlan : factor * FACTORS.plan,
    },
  ];
}

function isAboutWork(request: Request): boolean {
  if (request.chore) return request.edits > EDITS_OF_A_CHORE;
  return !request.steering || request.edits > 0 || (request.points?.length ?? 0) > POINTS_OF_A_COURTESY;
}

/** The weightiest first, for as long as they fit. An opening and a lead are paid for with the first point under them. */
function choose(sources: Source[], tokens: number): Set<Point> {
  const offers = sources
    .flatMap((source) => source.points.map((point) => ({ point, source, weight: point.weight * source.factor })))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((one, other) => other.weight - one.weight);
  const [chosen, paid] = [new Set<Point>(), new Set<string>()];
  let left = tokens;
  for (const { point, source } of offers) {
    const due = [source.opening, point.lead ?? "", point.text].filter((text) => !paid.has(source.identity + text));
    const cost = estimateTokens(`${due.join(GAP)} `);
    if (cost > left) continue;
    left -= cost;
    chosen.add(point);
    for (const text of due) paid.add(source.identity + text);
  }
  return chosen;
}
