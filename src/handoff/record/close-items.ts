// What one session's work settles in the records of the others.
import { says } from "../../wording/phrases.ts";
import { achieves, givesCommandOf, isFinishedCommit, reportsDone } from "../answer/claims.ts";
import { addFix, supersedesRun, filesSince, fixOf } from "./apply-command.ts";
import { takeOverPlan } from "./apply-plan.ts";
import { noteFork } from "./forks.ts";
import { inLane } from "./lanes.ts";
import { append, keyOf, type SessionRecord } from "./record.ts";
import { isBareCommand } from "./request.ts";
import { cutOffIdentity } from "./waiting-items.ts";

const MOST_CLOSED = 400;

export function close(record: SessionRecord, key: string): void {
  if (!record.closed.includes(key)) append(record.closed, key, MOST_CLOSED);
}

export function settleOthers(record: SessionRecord, records: SessionRecord[]): void {
  noteFork(record, records);
  closeAchieved(record, record);
  for (const other of records) {
    if (other !== record) takeOverPlan(record, other);
    if (other === record || !(inLane(other, record) || record.follows?.id === other.id)) continue;
    // A pass on one branch says nothing of another.
    if (inLane(other, record)) settleErrors(record, other);
    if (record.scripted && !other.scripted) continue;
    closeAchieved(record, other);
    if (other.turn && takesOver(record, other)) close(other, keyOf(cutOffIdentity(other)));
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
    return !pass && !record.failures.some(isAnswer);
  });
}

function closeAchieved(record: SessionRecord, other: SessionRecord): void {
  const told = record.remarks.filter(({ kind }) => kind === "done");
  const seen = [
    ...record.todos.filter(({ status }) => status === "done"),
    ...record.commits.flatMap(({ at, subject }) => (isFinishedCommit(subject) ? { at, text: subject } : [])),
  ];
  const claims = record.requests.flatMap(({ at, claims = [] }) => claims.map((text) => ({ at, text })));
  const commands = record.requests.filter(isBareCommand);
  const open = [...other.steps, ...other.remarks.filter(({ kind }) => kind === "next")];
  const todos = other.todos.filter(({ status }) => status === "open" || status === "active");
  for (const item of [...open, ...todos]) {
    // A session keeps its own todo list, so only its word closes one of them.
    const isOwnTodo = other === record && !open.includes(item as never);
    const shows = (evidence: { at: number; text: string }[], settles: typeof achieves): boolean =>
      evidence.some(({ at, text }) => at >= item.at && settles(text, item.text));
    const isShown = (): boolean =>
      shows(seen, achieves) || shows(claims, reportsDone) || (other !== record && shows(commands, givesCommandOf));
    if (shows(told, achieves) || (!isOwnTodo && isShown())) close(other, keyOf(item.text));
  }
}

function takesOver(record: SessionRecord, other: SessionRecord): boolean {
  const wasToldTo = record.follows?.id === other.id && record.requests[0]?.refersTo === "handoff";
  const later = record.files.filter(({ at }) => at > other.updatedAt);
  return later.some(({ path }) => wasToldTo || path === other.turn?.edited);
}
