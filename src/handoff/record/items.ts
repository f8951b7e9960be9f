// A record as lines of text. The bridge, the briefing and `show` all print these.
import { sumOf } from "../../text/collections.ts";
import { dayOf } from "../../text/dates.ts";
import { clip, code, count, unique, quoted } from "../../text/strings.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { accountOf, tellsFindings } from "./account.ts";
import { filesSince } from "./apply-command.ts";
import type { Fix } from "./fix.ts";
import { headlineOf } from "./headline.ts";
import { SECTIONS, type Item, type SectionName } from "./item.ts";
import { failedChecksOf, remarksOf, keyOf, type Failure, type Request, type SessionRecord } from "./record.ts";
import { goalsOf, isAside } from "./request.ts";
import { waitingItems } from "./waiting-items.ts";

const FILE_LABELS = {
  unknown: "Edited",
  committed: "Edited, no change left to commit",
  stashed: "Edited, then stashed",
  uncommitted: "Edited, still uncommitted",
};

export type FileState = keyof typeof FILE_LABELS;

export interface ItemOptions {
  /** Its agent still runs, so an unfinished turn was not cut off. */
  running?: boolean;
  /** What has become of its files, where git has said so. */
  fileStates?: Map<string, FileState>;
  /** Nothing is shortened. */
  whole?: boolean;
}

const SHOWN = {
  files: 5,
  committed: 3,
  uncommitted: 8,
  commits: 4,
  todos: 4,
  errors: 2,
  majorDone: 3,
};
/** The agent's account gets what the other items leave of the whole, and no less than its least. */
const TOKENS = { whole: 1020, leastAccount: 400 };
const PROSE_FILE = /\.(?:mdx?|txt|rst|adoc)$/i;

/** In the order of SECTIONS, without what was closed. */
export function itemsOf(record: SessionRecord, options: ItemOptions = {}): Item[] {
  // The account is the same whatever the options, so that a line that is deleted from the bridge can be found again.
  const taken = sumOf(factsOf(record, {}), ({ text }) => estimateTokens(text) + 2);
  const room = options.whole ? Infinity : Math.max(TOKENS.leastAccount, TOKENS.whole - taken);
  const account = accountOf(record, room).map(({ section, text, identity }) => ({
    ...item(section, text, identity),
    isAccount: true,
  }));
  const items = [...factsOf(record, options), ...withoutClosed(record, account)];
  return Object.keys(SECTIONS).flatMap((name) => items.filter(({ section }) => section === name));
}

function factsOf(record: SessionRecord, options: ItemOptions): Item[] {
  return withoutClosed(record, [
    ...goalItems(record, options),
    ...correctionItems(record),
    ...(record.choices ?? []).map((choice) => item("choices", choiceLine(choice), choice.question)),
    ...doneItems(record, options),
    ...waitingItems(record, options),
    ...errorItems(record, options),
    ...remarksOf(record, "pitfall").map((text) => item("pitfalls", text)),
    ...remarksOf(record, "discovery").map((text) => item("discoveries", text)),
  ]);
}

/** What an earlier session still has to say. */
export function openItemsOf(record: SessionRecord, options: ItemOptions = {}): Item[] {
  return withoutClosed(record, [
    ...waitingItems(record, options),
    ...errorItems({ ...record, failures: record.failures.filter(({ isInDoubt }) => !isInDoubt) }, options),
    ...remarksOf(record, "discovery").map((text) => item("discoveries", text)),
  ]);
}

function withoutClosed({ closed }: SessionRecord, items: Item[]): Item[] {
  return items.filter(({ keys }) => !keys.every((key) => closed.includes(key)));
}

function item(section: SectionName, text: string, identity = text): Item {
  return { section, text, keys: [keyOf(`${section} ${identity}`)] };
}

export function requestLine({ text, about, refersTo }: Request): string {
  if (refersTo === "plan") return `Carry out the plan ${quoted(text)}`;
  return about ? `${quoted(text)} (${about})` : quoted(text);
}

export function choiceLine({ question, answer }: NonNullable<SessionRecord["choices"]>[number]): string {
  return `Answered ${quoted(question)}: ${quoted(answer)}`;
}

function goalItems(record: SessionRecord, { whole }: ItemOptions): Item[] {
  const goals = whole ? record.requests : goalsOf(record);
  const lines = goals.map((request, index) => {
    const isLatest = index === goals.length - 1 && request.refersTo !== "question";
    const label = isLatest ? "Latest: " : "Then: ";
    return item("goal", `${index === 0 ? "" : label}${requestLine(request)}`, request.text);
  });
  const { follows, requests } = record;
  const asked = follows?.isPlanner && requests[0]?.refersTo === "plan" ? [`Planned for ${quoted(follows.goal)}`] : [];
  const told = remarksOf(record, "goal").map((text) => item("goal", text));
  return [...told, ...lines.toSpliced(1, 0, ...asked.map((text) => item("goal", text)))];
}

function correctionItems(record: SessionRecord): Item[] {
  const goals = goalsOf(record);
  // That the user stopped the agent says nothing without their reason.
  return record.corrections
    .filter(({ said, isInterruption }) => said || !isInterruption)
    .map(({ action, said }) => {
      const isGoal = goals.some(({ text }) => text === said);
      const words = said ? `: ${quoted(clip(said, isGoal ? 80 : 240))}` : "";
      return item("corrections", `${action}${words}`, action);
    });
}

function doneItems(record: SessionRecord, options: ItemOptions): Item[] {
  const newest = (texts: string[], most: number): Item[] =>
    (options.whole ? texts : texts.slice(-most)).map((text, index, shown) => ({
      ...item("done", text),
      minor: index < shown.length - SHOWN.majorDone,
    }));
  const finished = record.todos.filter(({ status }) => status === "done").map(({ text }) => text);
  const commits = record.commits.map(commitLine);
  return [
    ...newest(finished, SHOWN.todos),
    ...newest(remarksOf(record, "done"), Infinity),
    ...newest(commits, SHOWN.commits),
    ...fileItems(record, options),
    ...checkItems(record),
    ...claimItems(record),
    ...(record.skipped ? [item("done", "Part of this session's transcript was too large to read.")] : []),
  ];
}

export function commitLine({ sha, subject }: SessionRecord["commits"][number]): string {
  return `Commit ${sha ? `${sha} ` : ""}${quoted(subject)}`;
}

export function listFiles(paths: string[], most: number): string {
  const more = paths.length - most;
  return `${paths.slice(-most).map(code).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

function fileItems(record: SessionRecord, { fileStates, whole }: ItemOptions): Item[] {
  const paths = record.files.map(({ path }) => path).filter((path) => !record.closed.includes(keyOf(path)));
  const mostSettled = record.commits.length > 0 ? SHOWN.committed : SHOWN.files;
  return Object.entries(FILE_LABELS)
    .map(([state, label]) => ({
      label,
      of: paths.filter((path) => (fileStates?.get(path) ?? "unknown") === state),
      most: state === "uncommitted" ? SHOWN.uncommitted : mostSettled,
    }))
    .filter(({ of }) => of.length > 0)
    .map(({ label, of, most }) => ({
      section: "done",
      text: `${label}: ${listFiles(of, whole ? of.length : most)}`,
      keys: of.map(keyOf),
    }));
}

function checkItems(record: SessionRecord): Item[] {
  const { passes, edits, files, checkedUnseenAt } = record;
  const [passed, failed, ranUnseen] = [passes.at(-1), failedChecksOf(record), checkedUnseenAt === edits];
  if (!passed) {
    const isChecked = ranUnseen || failed.length > 0;
    return files.some(({ path }) => !PROSE_FILE.test(path)) && !isChecked
      ? [item("done", "Not checked since the last edit")]
      : [];
  }
  const since = edits - passed.edits;
  const isChecked = ranUnseen || failed.some((failure) => failure.edits === edits);
  const stale = isChecked ? `, before the last ${count(since, "edit")}` : "; not checked since the last edit";
  return [item("done", `Last passing check: ${code(passed.command)}${since > 0 ? stale : ""}`, passed.command)];
}

/** Where every answer was a short remark: the last, and the one about the work if a mere question came after it. */
function claimItems(record: SessionRecord): Item[] {
  if (tellsFindings(record)) return [];
  const { requests, turn } = record;
  const answered = requests.filter(({ answer, points }) => answer && points?.length !== 0);
  const latest = requests.findLast((request) => !isAside(request));
  const claims = unique([answered.findLast(({ edits }) => edits > 0), answered.findLast(isAbout(latest))]);
  return claims.flatMap((request) => {
    if (!request?.answer) return [];
    const isEarlier = requests.indexOf(request) < requests.indexOf(latest ?? request);
    const when = isEarlier ? ", before the latest request" : (turn && ", before its last turn") || "";
    return [item("done", `Agent said${when}: ${quoted(request.answer)}`, request.answer)];
  });
}

/** The answer to "thanks" is no claim. */
function isAbout(latest: Request | undefined): (request: Request) => boolean {
  return (request) => !isAside(request) || !latest || request.edits > 0;
}

function errorItems(record: SessionRecord, { whole }: ItemOptions): Item[] {
  const open = failedChecksOf(record).slice(whole ? 0 : -SHOWN.errors);
  return [
    ...open.reverse().map((failure) => item("error", errorLine(record, failure), `${failure.command} ${failure.line}`)),
    ...remarksOf(record, "error").map((text) => item("error", text)),
  ];
}

export function errorLine(record: SessionRecord, failure: Failure): string {
  const { command, tally, line, place, folder, isInDoubt } = failure;
  const check = `${code(command)}${folder ? ` (in ${folder})` : ""}`;
  if (isInDoubt) return `${check} showed no error when last run, but no pass either. Before that: ${quoted(line)}.`;
  const edited = filesSince(record, failure);
  return [
    `${check} failed${tally ? ` (${tally})` : ""}.`,
    `Output: ${quoted(line)}${place ? ` at ${code(place)}` : ""}.`,
    ...(edited.length > 0 ? [`Edited since, without a full rerun: ${listFiles(edited, 5)}.`] : []),
  ].join(" ");
}

/** A session in one line, for those that do not lead. */
export function summaryOf(record: SessionRecord, options: ItemOptions = {}): string {
  const open = openItemsOf(record, options);
  const waiting = open.filter(({ section }) => section === "waiting").length;
  const facts = [
    dayOf(record.updatedAt),
    record.branch,
    record.worktree && `worktree ${record.worktree}`,
    record.scripted && "scripted",
    waiting > 0 && `${waiting} waiting`,
    open.some(({ section }) => section === "error") && "a check fails",
    open.length === 0 && record.commits.length > 0 && "committed",
  ];
  return `${facts.filter(Boolean).join(", ")}: ${quoted(headlineOf(record))} (${record.id})`;
}

export function fixLine(fix: Fix): string {
  return `${code(fix.command)} failed with ${quoted(fix.line)}. ${remedyOf(fix)}`;
}

export function remedyOf({ files, commands, passedAs }: Fix): string {
  const edited = files.length > 0 && `editing ${listFiles(files, files.length)}`;
  const ran = !passedAs && commands.length > 0 && `running ${commands.map(code).join(", ")}`;
  const after = [edited, ran].filter(Boolean).join(" and ");
  return `It passed${passedAs ? ` as ${code(passedAs)}` : ""}${after && ` after ${after}`}.`;
}
