// Events into a record.
import { clip, code, oneLine } from "../../text/strings.ts";
import { callsOf, commitsBy, commitsUndoneBy, filesWrittenBy } from "../checks/command-line.ts";
import { hearUser } from "../lessons/demands.ts";
import { applyRun, shownCommand } from "./apply-command.ts";
import { applyChoice, applyCorrection } from "./apply-correction.ts";
import { applyPlan, declinePlan, replacePlanByTodos } from "./apply-plan.ts";
import { applyReverts } from "./apply-reverts.ts";
import { applySummary } from "./apply-steps.ts";
import { applyInterruption, applyNotice, applyPrompt, applyRewind, applyWords } from "./apply-turn.ts";
import type { Action, Event, EventBody, Todo } from "./event.ts";
import { append, keyOf, markActiveAt, openTurn, type Turn, type RecordUpdate } from "./record.ts";
import { isAside, shortened } from "./request.ts";

const MOST = { files: 200, commits: 60, todos: 100 };
const LINE_LENGTH = 200;

type Handlers = { [Type in EventBody["type"]]: (event: Extract<Event, { type: Type }>, update: RecordUpdate) => void };

const HANDLERS: Handlers = {
  place({ cwd, branch, scripted }, { record }) {
    const { place } = record;
    place.origin ??= cwd;
    place.cwd = cwd ?? place.cwd;
    // Git itself told the branch when the session began, so the transcript only tells of a change.
    if (branch && (!record.branch || (place.branch && place.branch !== branch))) record.branch = branch;
    place.branch = branch ?? place.branch;
    record.scripted ??= scripted;
  },
  prompt: ({ text, isPlan }, { record, clean, at }) => applyPrompt(record, clean(text), at, isPlan),
  notice: ({ isScheduled }, { record, at }) => applyNotice(record, isScheduled ? "schedule" : "notice", at),
  title: ({ text }, update) => void (update.record.title = lineOf(text, update)),
  say: ({ text, final }, { record, clean, at }) => applyWords(record, clean(text), final, at),
  tool({ action }, update) {
    const { record } = update;
    const [turn, call] = [openTurn(record), describeAction(action, update)];
    const isPolling = record.wokenBy === "schedule" || (call.actionKind === "command" && call.target === turn.target);
    if (!isPolling) record.toolCalls++;
    Object.assign(turn, call, { mayBeFinal: false, stopped: undefined });
  },
  edit: ({ path }, update) => applyEdit(path, update),
  command(written, update) {
    const { record, at } = update;
    // Taken apart into words, a secret would lose the name that gives it away.
    const event = { ...written, command: update.clean(written.command) };
    const calls = callsOf(event.command);
    if (!event.failed) for (const path of filesWrittenBy(calls)) applyEdit(path, update);
    if (!event.failed) applyReverts(calls, update);
    const failed = applyRun(event, calls, update);
    if (event.byUser) record.userCommand = { command: shownCommand(event.command, record), failed };
    if (!event.failed) record.commits.length -= Math.min(record.commits.length, commitsUndoneBy(calls));
    for (const { sha, subject } of commitsBy(calls, event)) {
      if (calls.some(({ words }) => words.includes("--amend"))) record.commits.pop();
      append(record.commits, { at, sha, subject: lineOf(subject, update) }, MOST.commits);
    }
  },
  todos({ todos }, update) {
    const { record, at } = update;
    const listed = todos.map((todo) => ({ ...todo, text: lineOf(todo.text, update) }));
    const known = (todo: Todo): number | undefined =>
      record.todos.find(({ text, status }) => text === todo.text && status === todo.status)?.at;
    const earlier = record.todos.filter(
      (old) => old.status === "done" && !listed.some(({ text }) => text === old.text),
    );
    record.todos = [...earlier, ...listed.map((todo) => ({ ...todo, at: known(todo) ?? at }))].slice(-MOST.todos);
    replacePlanByTodos(record);
  },
  todo({ key, text, status }, update) {
    const { record, at } = update;
    const known = record.todos.findLast((todo) => todo.key === key);
    const written = text && lineOf(text, update);
    if (known) Object.assign(known, { at, text: written || known.text, status: status ?? known.status });
    else if (written) append(record.todos, { at, key, text: written, status: status ?? "open" }, MOST.todos);
    replacePlanByTodos(record);
  },
  plan: ({ text, isApproved }, { record, clean, at }) => applyPlan(record, clean(text), isApproved, at),
  choice({ question, answer }, update) {
    applyChoice(update.record, lineOf(question, update), lineOf(answer, update), update.at);
  },
  declined({ action, reason }, update) {
    const words = reason && update.clean(reason);
    if (words) hearUser(update.record, words, update.at);
    const said = words && shortened(words);
    if (action.plan) declinePlan(update.record, said, update.at);
    else applyCorrection(update.record, `Declined ${describeAction(action, update).action}`, said, update.at);
  },
  interrupted: (_event, { record, at }) => applyInterruption(record, at),
  summary: ({ text }, { record, clean, at }) => applySummary(record, clean(text), at),
  failure({ text }, update) {
    const stopped = `Stopped by an API error ("${clip(lineOf(text, update).replace(/^API Error: /, ""), 80)}")`;
    Object.assign(openTurn(update.record), { stopped, mayBeFinal: false });
  },
  rewind({ prompt, restored, ...times }, { record, clean, locate }) {
    const paths = restored?.map((path) => clean(locate(path) ?? path));
    applyRewind(record, { ...times, prompt: prompt && clean(prompt), restored: paths });
  },
};

/** A subagent's work counts; its words, plans and refusals do not. */
const DELEGATED: EventBody["type"][] = ["edit", "command"];

export function applyEvent(event: Event, update: RecordUpdate): void {
  if (event.delegated && !DELEGATED.includes(event.type)) return;
  if (event.at && event.type !== "place" && event.type !== "title") {
    update.at = event.at;
    // A session that only polls must not seem newer than one that works.
    const isPolling = event.type === "notice" ? event.isScheduled : update.record.wokenBy === "schedule";
    if (!isPolling || event.type === "prompt" || event.type === "edit") markActiveAt(update.record, event.at);
  }
  (HANDLERS[event.type] as (event: Event, update: RecordUpdate) => void)(event, update);
}

function applyEdit(written: string, { record, locate, clean, at }: RecordUpdate): void {
  const located = locate(written);
  if (!located) return;
  const path = oneLine(clean(located));
  record.edits++;
  record.files = record.files.filter((file) => file.path !== path);
  append(record.files, { at, path, edit: record.edits }, MOST.files);
  record.closed = record.closed.filter((key) => key !== keyOf(path));

  // Edits after "go on" count for that turn, and for the request that it goes on with.
  const requests = [record.requests.at(-1), record.requests.findLast((request) => !isAside(request))];
  for (const request of new Set(requests)) if (request) request.edits++;
  if (record.turn) Object.assign(record.turn, { edited: path, edits: record.turn.edits + 1, report: undefined });
  record.wokenBy &&= "notice";
}

function lineOf(text: string, { clean }: RecordUpdate): string {
  return clip(oneLine(clean(text)), LINE_LENGTH);
}

export function describeAction(call: Action, update: RecordUpdate): Pick<Turn, "action" | "actionKind" | "target"> {
  if (call.command !== undefined) {
    const target = clip(shownCommand(update.clean(call.command), update.record), 100);
    return { action: code(target), actionKind: "command", target };
  }
  if (call.edit !== undefined) {
    const target = lineOf(update.locate(call.edit) ?? call.edit, update);
    return { action: `an edit to ${code(target)}`, actionKind: "edit", target };
  }
  if (call.plan) return { action: "the plan", actionKind: "plan", target: undefined };
  const action = lineOf(call.other ?? `a ${call.tool ?? "tool"} call`, update);
  return { action, actionKind: call.other ? "other" : "tool", target: undefined };
}
