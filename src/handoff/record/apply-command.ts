// A command's effect on a record: the checks that pass, the errors that are open, and what fixed the others.
import { isAbsolute } from "node:path";
import { clip, oneLine, unique } from "../../text/strings.ts";
import { asCheck, checkCallOf, isAsWide, type Check, type CheckCall } from "../checks/check.ts";
import { filtersOf, isChoreCall, onlyLooks, within, type Call, type Command } from "../checks/command-line.ts";
import { diagnose, testsIn } from "../checks/diagnosis.ts";
import { isMistyped, readable, shows } from "../checks/output.ts";
import { verdictsOf, type Verdict } from "../checks/verdict.ts";
import { addsRemedy, type Fix } from "./fix.ts";
import { append, type RecordUpdate, type Failure, type CommandRun, type SessionRecord } from "./record.ts";

const LONGEST_COMMAND = 160;
const MOST = { passes: 8, failures: 6, fixes: 20, tried: 3, files: 8 };

/** Without what only shortens its output, and without the folder that it ran in. */
export function shownCommand(command: string, { place: { cwd } }: SessionRecord): string {
  const short = cwd ? command.replace(`cd ${cwd} && `, "").replaceAll(` ${cwd}/`, " ") : command;
  return clip(oneLine(short.replace(/ 2>&1\b/g, "").replace(/\| *(?:tail|head)\b[^|;&]*$/, "")), LONGEST_COMMAND);
}

/** True if the command failed. */
export function applyRun(event: Command, typed: Call[], update: RecordUpdate): boolean {
  // What runs under a stash is other code than the session's.
  if (typed.every(onlyLooks) || typed.some(({ words }) => words.join(" ").match(/^git stash(?: push| -|$)/)))
    return false;
  const { record, locate } = update;
  const calls = typed.map((call) => ({ ...call, folder: locate(call.folder) ?? call.folder }));
  const known = calls.flatMap((call) => checkCallOf(call) ?? []);
  const checks = known.length > 0 ? known : provenChecks(event, calls, record);
  if (checks.length === 0) return applyOtherRun(event, typed, update);

  const verdicts = verdictsOf(checks, calls, event, update.clean);
  const runOf = (some: Verdict[]): CommandRun => ({
    at: update.at,
    command: shownCommand(isAllThatRan(some, calls, event) ? event.command : commandOf(some, typed, calls), record),
    checks: some.flatMap((one) => [one, ...one.inner]).map(({ check }) => fromTop(check, update)),
    edits: record.edits,
    tests: testsIn(outputOf(some)),
  });
  const [passed, failed] = [verdicts.filter((one) => one.passed), verdicts.filter((one) => one.passed === false)];
  for (const verdict of verdicts.filter(({ passed }) => passed === undefined))
    applyNoVerdict(record, runOf([verdict]), verdict);
  if (passed.length > 0) applyPass(record, runOf(passed));
  return failed.length > 0 && applyFailure(runOf(failed), outputOf(failed), typed, update);
}

/** An unknown command is a check once it has counted failed tests, or has failed and now passes. */
function provenChecks({ command, output, failed }: Command, calls: Call[], record: SessionRecord): CheckCall[] {
  const call = calls.findLast((one) => !onlyLooks(one));
  if (!call || isChoreCall(call)) return [];
  const checked = asCheck(call);
  const isKnown = [...record.passes, ...record.failures].some(({ checks }) =>
    checks.some(({ runner }) => runner === checked.check.runner),
  );
  const isMended =
    failed === false &&
    call.decidesExit &&
    record.failures.some((one) => one.command === shownCommand(command, record));
  return isKnown || isMended || (failed && shows(readable(output), "testsFailed")) ? [checked] : [];
}

/** A command that is no check is never an open error, but what mends it is worth knowing. */
function applyOtherRun(event: Command, calls: Call[], update: RecordUpdate): boolean {
  const { record, at } = update;
  const run: CommandRun = { at, command: shownCommand(event.command, record), checks: [], edits: record.edits };
  if (event.failed) return applyFailure(run, readable(event.output), calls, update);
  // Behind a pipe, the exit status is another program's.
  const isOwnExit = calls.findLast((call) => !onlyLooks(call))?.decidesExit;
  const isRetry = (failure: Failure): boolean =>
    supersedesRun(run, failure) || addsRemedy(run.command, failure.command);
  if (isOwnExit || !record.failures.some(isRetry)) applyPass(record, run);
  return false;
}

/** Whether the line is fit to stand for these checks: it ends with them, and holds no other. */
function isAllThatRan(some: Verdict[], calls: Call[], { command }: Command): boolean {
  const own = some.flatMap(({ call }) => [
    call,
    ...filtersOf(call, calls).filter(({ words }) => ["head", "tail"].includes(words[0] ?? "")),
  ]);
  const before = calls.slice(0, calls.indexOf(own[0] as Call));
  const isPlain =
    calls.length === before.length + own.length && before.every((call) => !checkCallOf(call) && !onlyLooks(call));
  return (
    isPlain &&
    own.length <= some.length + 1 &&
    !command.includes("\n") &&
    (before.length === 0 || command.length <= LONGEST_COMMAND)
  );
}

/** The checks alone, without the rest of their line. */
function commandOf(some: Verdict[], typed: Call[], calls: Call[]): string {
  const folder = typed[calls.indexOf(some[0]?.call as Call)]?.folder ?? ".";
  return [...(folder === "." ? [] : [`cd ${folder}`]), ...unique(some.map(({ call }) => call.text))].join(" && ");
}

function outputOf(some: Verdict[]): string {
  return unique(some.map(({ output }) => output)).join("\n");
}

function fromTop(check: Check, { locate }: RecordUpdate): Check {
  const located = (target: string): string => (isAbsolute(target) ? (locate(target) ?? target) : target);
  return { ...check, targets: check.targets.map(located) };
}

/** False if the command was only mistyped. */
function applyFailure(
  run: CommandRun,
  output: string,
  typed: Call[],
  { record, clean, locate }: RecordUpdate,
): boolean {
  const words = typed.flatMap((call) => [...call.words, call.folder]);
  if (isMistyped(output, words) && !shows(output, "testsFailed")) return false;

  const { line, place, tally } = diagnose(clean(output));
  const [, file = "", number] = /^(.*):(\d+)$/.exec(place ?? "") ?? [];
  const path = place && locate(within(typed.at(-1)?.folder ?? ".", file));
  const folder = locate(".") ?? ".";
  const failure = { ...run, line, place: path && `${path}:${number}`, tally };
  record.failures = record.failures.filter((earlier) => !supersedesRun(failure, earlier));
  record.passes = record.passes.filter((earlier) => !supersedesRun(failure, earlier));
  append(record.failures, { ...failure, folder: folder === "." ? undefined : folder, tried: [] }, MOST.failures);
  return true;
}

/** `tsc | grep error` that prints nothing is no pass, but the error that it would have printed is gone. */
function applyNoVerdict(record: SessionRecord, run: CommandRun, { isSilent, endsQuietly, sought }: Verdict): void {
  const wouldShow = ({ line, place }: Failure): boolean => sought.some((words) => `${place}: ${line}`.includes(words));
  record.checkedUnseenAt = record.edits;
  if (isSilent) record.failures = record.failures.filter((one) => !(supersedesRun(run, one) && wouldShow(one)));
  for (const failure of record.failures) if (endsQuietly && supersedesRun(run, failure)) failure.isInDoubt = true;
}

function applyPass(record: SessionRecord, run: CommandRun): void {
  const isRemedy = ({ command }: Failure): boolean => addsRemedy(run.command, command);
  const mended = record.failures.filter((one) => supersedesRun(run, one) || (one.checks.length === 0 && isRemedy(one)));
  for (const failure of mended) {
    const passedAs = isRemedy(failure) ? run.command : undefined;
    addFix(record, { ...fixOf(failure, filesSince(record, failure), run.at), passedAs });
  }
  record.failures = record.failures.filter((earlier) => !mended.includes(earlier));
  if (run.checks.length === 0) {
    for (const failure of record.failures) append(failure.tried, run.command, MOST.tried);
    return;
  }
  record.passes = record.passes.filter((earlier) => !supersedesRun(run, earlier));
  append(record.passes, run, MOST.passes);
}

/** Whether `later` tells how `earlier` would go now. */
export function supersedesRun(later: CommandRun, earlier: CommandRun): boolean {
  if (earlier.checks.length === 0) return later.command === earlier.command;
  // `pytest tests/` names less than `pytest`, and is as wide if it ran as many tests.
  const ranAsMany = later.tests !== undefined && later.tests === earlier.tests;
  const isAnswer = (other: Check, check: Check): boolean =>
    isAsWide(other, check) || (ranAsMany && other.filters.length === 0 && isAsWide(check, other));
  return earlier.checks.some((check) => later.checks.some((other) => isAnswer(other, check)));
}

export function filesSince({ files }: SessionRecord, run: CommandRun): string[] {
  return files.filter(({ edit }) => edit > run.edits).map(({ path }) => path);
}

export function fixOf({ command, line, place, tried }: Failure, files: string[], at: number): Fix {
  const file = place?.replace(/:\d+$/, "");
  return { at, command, line, file, files: unique(files).slice(-MOST.files), commands: unique(tried) };
}

/** An error that went away by itself teaches nothing. */
export function addFix(record: SessionRecord, fix: Fix): void {
  if (fix.passedAs || fix.files.length + fix.commands.length > 0) append(record.fixes, fix, MOST.fixes);
}
