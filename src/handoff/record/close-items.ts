// What one session's work settles in the records of the others.
import { says } from "../../wording/phrases.ts";
import {
  achieves,
  covers,
  givesCommandOf,
  isFinishedCommit,
  achievesStep,
  reportsDone,
  reportsStep,
} from "../answer/claims.ts";
import { addFix, supersedesRun, filesSince, fixOf } from "./apply-command.ts";
import { takeOverPlan } from "./apply-plan.ts";
import { noteFork } from "./forks.ts";
import { inLane } from "./lanes.ts";
import { append, keyOf, openTodosOf, type SessionRecord } from "./record.ts";
import { isAside, isBareCommand } from "./request.ts";
import { cutOffIdentity } from "./waiting-items.ts";

interface Said {
  at: number;
  text: string;
}

const MOST_CLOSED = 400;

export function close(record: SessionRecord, key: string): void {
  if (!record.closed.includes(key)) append(record.closed, key, MOST_CLOSED);
}

export function settleOthers(record: SessionRecord, records: SessionRecord[]): void {
  noteFork(record, records);
  closeAchieved(record, record);
  const takenUp = takenUpBy(record, records);
  for (const other of records) {
    if (other !== record) takeOverPlan(record, other);
    if (other === record || !(inLane(other, record) || record.follows?.id === other.id)) continue;
    // A pass on one branch says nothing of another.
    if (inLane(other, record)) settleErrors(record, other);
    if (record.scripted && !other.scripted && !takenUp.has(other)) continue;
    closeAchieved(record, other);
    if (takenUp.has(other)) settleTakenUp(record, other);
    if (other.turn && (takesOver(record, other) || answersInstead(record, other)))
      close(other, keyOf(cutOffIdentity(other)));
    const hasCommitted =
      says(other.question ?? "", "committing") && record.commits.some(({ at }) => at > other.updatedAt);
    if (other.question && (hasCommitted || takesOver(record, other))) close(other, keyOf(other.question));
  }
}

function settleErrors(record: SessionRecord, other: SessionRecord): void {
  other.failures = other.failures.filter((failure) => {
    const isAnswer = (run: SessionRecord["passes"][number]): boolean =>
      run.at >= failure.at && supersedesRun(run, failure);
    const pass = record.passes.find(isAnswer);
    const files = record.files.filter(({ at }) => pass && at >= failure.at && at <= pass.at).map(({ path }) => path);
    if (pass) addFix(record, fixOf(failure, [...filesSince(other, failure), ...files], pass.at));
    // If the later session did no work, the earlier one still leads, and must not say that nothing was checked.
    if (pass && files.length === 0 && !other.passes.some(({ at }) => at === pass.at))
      other.passes.push({ ...pass, edits: other.edits });
    if (!pass && !record.failures.some(isAnswer)) return true;
    if (failure.checks.length > 0 && failure.edits === other.edits) other.checkedUnseenAt = other.edits;
    return false;
  });
}

function closeAchieved(record: SessionRecord, other: SessionRecord): void {
  const told = record.remarks.filter(({ kind }) => kind === "done");
  const [seen, claims] = [deedsOf(record), claimsOf(record)];
  const commands = record.requests.filter(isBareCommand);
  const open = [...other.steps, ...other.remarks.filter(({ kind }) => kind === "next")];
  for (const item of [...open, ...openTodosOf(other)]) {
    // A session keeps its own todo list, so only its word closes one of them.
    const isOwnTodo = other === record && !open.includes(item as never);
    const shows = (evidence: Said[], settles: typeof achieves): boolean =>
      evidence.some(({ at, text }) => at >= item.at && settles(text, item.text));
    const isShown = (): boolean =>
      shows(seen, achieves) || shows(claims, reportsDone) || (other !== record && shows(commands, givesCommandOf));
    if (shows(told, achieves) || (!isOwnTodo && isShown())) close(other, keyOf(item.text));
  }
}

function deedsOf({ todos, commits }: SessionRecord): Said[] {
  return [
    ...todos.filter(({ status }) => status === "done"),
    ...commits.flatMap(({ at, subject }) => (isFinishedCommit(subject) ? { at, text: subject } : [])),
  ];
}

function claimsOf({ requests }: SessionRecord): Said[] {
  return requests.flatMap(({ at, claims = [] }) => claims.map((text) => ({ at, text })));
}

/** "Continue" orders what waits, as it would have in that session, until the user asks for something else. */
function settleTakenUp(record: SessionRecord, other: SessionRecord): void {
  const [opening, ...later] = record.requests;
  const until = later.find((request) => !isAside(request) && request.refersTo !== "question")?.at ?? Infinity;
  const items = [...other.steps, ...openTodosOf(other)].filter(({ at }) => at < (opening?.at ?? 0));
  const stillOpen = [...record.steps, ...openTodosOf(record)];
  for (const item of items.filter(({ text }) => !stillOpen.some((own) => covers(own.text, text)))) {
    const others = items.filter((one) => one !== item).map(({ text }) => text);
    const shows = (evidence: Said[], settles: typeof achievesStep): boolean =>
      evidence.some(({ at, text }) => at < until && settles(text, item.text, others));
    if (shows(deedsOf(record), achievesStep) || shows(claimsOf(record), reportsStep)) close(other, keyOf(item.text));
  }
}

/** The session that it was told to go on with, the one that that was told to go on with, and so on. */
function takenUpBy(record: SessionRecord, records: SessionRecord[]): Set<SessionRecord> {
  const chain = new Set([record]);
  for (const later of chain) chain.add(records.find((other) => wasToldToTakeUp(later, other)) ?? later);
  chain.delete(record);
  return chain;
}

function wasToldToTakeUp({ follows, requests }: SessionRecord, other: SessionRecord): boolean {
  return follows?.id === other.id && requests[0]?.refersTo === "handoff";
}

function takesOver(record: SessionRecord, other: SessionRecord): boolean {
  const later = record.files.filter(({ at }) => at > other.updatedAt);
  return later.some(({ path }) => wasToldToTakeUp(record, other) || path === other.turn?.edited);
}

/** The user has made the request again that the other had no time to begin, as after a rate limit. */
function answersInstead({ requests }: SessionRecord, other: SessionRecord): boolean {
  const asked = other.requests.at(-1);
  if (!asked || other.turn?.edited) return false;
  return requests.some(({ at, text }) => at > other.updatedAt && covers(text, asked.text));
}
