// Events into a record.
import { dayOf } from "../store/dates.ts";
import { clip, code, oneLine } from "../store/text.ts";
import { readAnswer } from "./answer.ts";
import { THE_PLAN, type Action, type Event, type Happening, type Todo } from "./event.ts";
import { append, keyOf, touch, type SessionRecord } from "./record.ts";
import { shortened } from "./request.ts";
import { applyRun, shownCommand } from "./runs.ts";
import { callsOf, commitsBy, commitsUndoneBy, filesWrittenBy } from "./shell.ts";
import { stepsOfPlan } from "./steps.ts";
import { addSteps, applyChoice, applyCorrection, applyPrompt, applyRewind, applyWords, openTurn } from "./turn.ts";

/** A record, and what it takes to add an event to it. */
export interface Folding {
  record: SessionRecord;
  at: number;
  /** Redacts. Every text passes through it before it is cut, so that no half of a secret is left. */
  clean: (text: string) => string;
  /** A path as the record keeps it. Nothing for a file that is no part of the work. */
  locate: (path: string) => string | undefined;
}

const MOST = { files: 200, commits: 60, todos: 100 };
const LINE_LENGTH = 200;

type Handlers = { [Type in Happening["type"]]: (event: Extract<Event, { type: Type }>, folding: Folding) => void };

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
  prompt: ({ text }, { record, clean, at }) => applyPrompt(record, clean(text), at),
  say: ({ text, final }, { record, clean, at }) => applyWords(record, clean(text), final, at),
  tool({ action }, folding) {
    folding.record.toolCalls++;
    Object.assign(openTurn(folding.record), {
      action: actionOf(action, folding),
      mayBeFinal: false,
      stopped: undefined,
    });
  },
  edit: ({ path }, folding) => applyEdit(path, folding),
  command(written, folding) {
    const { record, at } = folding;
    // Taken apart into words, a secret would lose the name that gives it away.
    const event = { ...written, command: folding.clean(written.command) };
    const calls = callsOf(event.command);
    if (!event.failed) for (const path of filesWrittenBy(calls)) applyEdit(path, folding);
    const failed = applyRun(event, calls, folding);
    if (event.byUser) record.userCommand = { command: shownCommand(event.command, record), failed };
    if (!event.failed) record.commits.length -= Math.min(record.commits.length, commitsUndoneBy(calls));
    for (const { sha, subject } of commitsBy(calls, event)) {
      if (calls.some(({ words }) => words.includes("--amend"))) record.commits.pop();
      append(record.commits, { at, sha, subject: lineOf(subject, folding) }, MOST.commits);
    }
  },
  todos({ todos }, folding) {
    const { record, at } = folding;
    const listed = todos.map((todo) => ({ ...todo, text: lineOf(todo.text, folding) }));
    const known = (todo: Todo): number | undefined =>
      record.todos.find(({ text, status }) => text === todo.text && status === todo.status)?.at;
    const earlier = record.todos.filter(
      (old) => old.status === "done" && !listed.some(({ text }) => text === old.text),
    );
    record.todos = [...earlier, ...listed.map((todo) => ({ ...todo, at: known(todo) ?? at }))].slice(-MOST.todos);
    dropPlan(record);
  },
  todo({ key, text, status }, folding) {
    const { record, at } = folding;
    const known = record.todos.findLast((todo) => todo.key === key);
    const written = text && lineOf(text, folding);
    if (known) Object.assign(known, { at, text: written || known.text, status: status ?? known.status });
    else if (written) append(record.todos, { at, key, text: written, status: status ?? "open" }, MOST.todos);
    dropPlan(record);
  },
  plan({ text, isApproved }, { record, clean, at }) {
    if (isApproved && record.turn) record.turn.action = undefined;
    dropPlan(record);
    addSteps(record, stepsOfPlan(clean(text)), "plan", at);
  },
  choice({ question, answer }, folding) {
    applyChoice(folding.record, lineOf(question, folding), lineOf(answer, folding), folding.at);
  },
  declined({ action, reason }, folding) {
    if (action.other === THE_PLAN) dropPlan(folding.record);
    const said = reason && shortened(folding.clean(reason));
    applyCorrection(folding.record, `Declined ${actionOf(action, folding)}`, said, folding.at);
  },
  interrupted(_event, { record, at }) {
    applyCorrection(record, `Interrupted ${record.turn?.action ?? "the answer"}`, undefined, at);
  },
  summary({ text }, { record, clean, at }) {
    const { steps } = readAnswer(clean(text));
    record.steps = record.steps.filter((step) => step.from !== "summary" || steps.includes(step.text));
    addSteps(record, steps, "summary", at);
  },
  failure({ text }, folding) {
    const stopped = `Stopped by an API error ("${clip(lineOf(text, folding).replace(/^API Error: /, ""), 80)}")`;
    Object.assign(openTurn(folding.record), { stopped, mayBeFinal: false });
  },
  rewind: ({ prompt, since }, { record, clean }) => applyRewind(record, { prompt: prompt && clean(prompt), since }),
};

/** A subagent's work counts; its words, plans and refusals do not. */
const DELEGATED: Happening["type"][] = ["edit", "command"];

export function fold(event: Event, folding: Folding): void {
  if (event.delegated && !DELEGATED.includes(event.type)) return;
  if (event.at && event.type !== "place") {
    folding.at = event.at;
    touch(folding.record, event.at, dayOf(event.at));
  }
  (HANDLERS[event.type] as (event: Event, folding: Folding) => void)(event, folding);
}

function applyEdit(written: string, { record, locate, clean, at }: Folding): void {
  const located = locate(written);
  if (!located) return;
  const path = oneLine(clean(located));
  record.edits++;
  record.files = record.files.filter((file) => file.path !== path);
  append(record.files, { at, path, edit: record.edits }, MOST.files);
  record.closed = record.closed.filter((key) => key !== keyOf(path));

  // Edits after "go on" count for that turn, and for the request that it goes on with.
  const requests = [record.requests.at(-1), record.requests.findLast(({ steering }) => !steering)];
  for (const request of new Set(requests)) if (request) request.edits++;
  if (record.turn) Object.assign(record.turn, { edited: path, edits: record.turn.edits + 1 });
}

/** Todos take the place of the plan that they were made from. */
function dropPlan(record: SessionRecord): void {
  record.steps = record.steps.filter(({ from }) => from !== "plan");
}

function lineOf(text: string, { clean }: Folding): string {
  return clip(oneLine(clean(text)), LINE_LENGTH);
}

function actionOf(action: Action, folding: Folding): string {
  if (action.command !== undefined) return code(clip(shownCommand(folding.clean(action.command), folding.record), 100));
  if (action.edit !== undefined)
    return `an edit to ${code(lineOf(folding.locate(action.edit) ?? action.edit, folding))}`;
  return lineOf(action.other ?? "a tool call", folding);
}
