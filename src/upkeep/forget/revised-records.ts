// What erasing turns does to the records: their own session's, those of forks, and those that took up the work.
import { openingKeyOf } from "../../handoff/record/forgotten-turns.ts";
import { recordsFolder } from "../../handoff/record/record-files.ts";
import { keyOf, type Request, type SessionRecord } from "../../handoff/record/record.ts";
import { isRecord } from "../../handoff/record/schema.ts";
import { upgradeRecord } from "../../handoff/record/upgrade.ts";
import { isObject } from "../../store/jsonc.ts";
import type { Store } from "../../store/store.ts";
import { filesIn } from "../history-files.ts";
import { readJson, withWordsRevised } from "../revise-history.ts";
import { isSaidIn, type DoomedTurn } from "./doomed-turns.ts";

type Period = [from: number, until: number];

export interface RevisedRecord {
  path: string;
  before: SessionRecord;
  /** Nothing if it goes as a whole. */
  after?: SessionRecord;
  /** The times that it loses, and the texts. */
  periods: Period[];
  lost: string[];
}

export function recordsWithout(store: Store, turns: DoomedTurn[], session?: string): RevisedRecord[] {
  const stored = filesIn(recordsFolder(store), ".json").flatMap((path) => {
    const data = readJson(path);
    return isRecord(data) ? [{ path, before: upgradeRecord(data) }] : [];
  });
  const revised: RevisedRecord[] = [];
  // The oldest first, since a goal is handed on from one session to the next.
  for (const { path, before } of stored.sort((left, right) => left.before.startedAt - right.before.startedAt)) {
    const periods = periodsIn(before, turns);
    const { id, goal = "" } = before.follows ?? {};
    const earlier = revised.find((one) => one.before.id === id);
    const losesGoal =
      id !== undefined && (id === session || isSaidIn([{ words: earlier?.lost.join("\n") ?? "" }], goal));
    if (before.id !== session && periods.length === 0 && !losesGoal) continue;
    const after = before.id === session ? undefined : withoutPeriods(before, periods);
    if (after && losesGoal) dropHandedGoal(after);
    const kept = textsIn(after ?? {});
    revised.push({ path, before, after, periods, lost: [...textsIn(before)].filter((text) => !kept.has(text)) });
  }
  return revised;
}

function textsIn(record: object): Set<string> {
  const texts = new Set<string>();
  withWordsRevised(record, (text) => {
    texts.add(text);
    return text;
  });
  return texts;
}

function dropHandedGoal(record: SessionRecord): void {
  record.follows = undefined;
  for (const request of record.requests)
    if (request.refersTo === "handoff") request.refersTo = request.about = undefined;
}

function periodsIn({ id, requests }: SessionRecord, turns: DoomedTurn[]): Period[] {
  const isCopy = ({ at, text, answer }: Request): boolean => {
    const key = openingKeyOf(text);
    // Where a host gave the copy a new time, only a long answer tells it from the same request made again.
    const isAnswered = (turn: DoomedTurn): boolean => Boolean(answer && answer.length > 40 && isSaidIn([turn], answer));
    return turns.some((turn) => turn.request === key && (turn.from === at || isAnswered(turn)));
  };
  const own = turns.flatMap(({ session, from, until }): Period[] => (session === id ? [[from, until]] : []));
  const copied = requests.flatMap((request, index): Period[] =>
    own.length === 0 && isCopy(request) ? [[request.at, (requests[index + 1]?.at ?? Infinity) - 1]] : [],
  );
  return [...own, ...copied];
}

export function isWithin(periods: Period[], at: unknown): boolean {
  return typeof at === "number" && periods.some(([from, until]) => at >= from && at <= until);
}

/** Whatever a record lists has its time. The rest is of its first turn, or of its latest. */
export function withoutPeriods(record: SessionRecord, periods: Period[]): SessionRecord {
  const isErased = (item: unknown): boolean => isObject(item) && isWithin(periods, item.at);
  const fields = Object.entries(structuredClone(record)).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.filter((item) => !isErased(item)) : value,
  ]);
  const rest = Object.fromEntries(fields) as SessionRecord;
  if (periods.length === 0) return rest;

  for (const request of rest.requests) {
    const followsErased = isErased(record.requests.findLast(({ at }) => at < request.at));
    if (followsErased && (request.refersTo === "question" || request.refersTo === "command"))
      request.refersTo = request.about = undefined;
  }
  // The request after an interruption is also kept as the reason for that.
  const erased = record.requests.filter(isErased);
  rest.corrections = rest.corrections.filter(({ said }) => !erased.some(({ text }) => text === said));
  if (isErased(record.requests[0])) rest.title = undefined;
  if (record.requests.length === 0 || isErased(record.requests.at(-1)))
    Object.assign(rest, { question: undefined, turn: undefined, userCommand: undefined, instructions: [] });
  // The host's later summaries and lists of todos would tell of the turns again.
  const todos = record.todos.filter(isErased).map(({ text }) => keyOf(text));
  if (rest.trail) rest.trail.withheld = [...(rest.trail.withheld ?? []), ...todos];
  return rest;
}
