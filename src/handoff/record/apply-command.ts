// A command's effect on a record: the checks that pass, the errors that are open, and what fixed the others.
import { isAbsolute } from "node:path";
import { clip, oneLine, unique } from "../../text/strings.ts";
import { checkOf, checksOf, echoedChecks, isAsWide, type Check } from "../checks/check.ts";
import { onlyLooks, programOf, within, type Call, type Command } from "../checks/command-line.ts";
import { diagnose, hasPassed, isMistyped, readable, shows, testsIn } from "../checks/output.ts";
import type { Fix } from "./fix.ts";
import { append, type RecordUpdate, type Failure, type CommandRun, type SessionRecord } from "./record.ts";

const ECHO_LENGTH = 1000;
const MOST = { passes: 8, failures: 6, fixes: 20, tried: 3, files: 8 };

/** Without what only shortens its output, and without the folder that it ran in. */
export function shownCommand(command: string, { place: { cwd } }: SessionRecord): string {
  const short = cwd ? command.replace(`cd ${cwd} && `, "").replaceAll(` ${cwd}/`, " ") : command;
  return clip(oneLine(short.replace(/ 2>&1\b/g, "").replace(/\| *(?:tail|head)\b[^|;&]*$/, "")), 160);
}

/** True if the command failed. */
export function applyRun(event: Command, calls: Call[], update: RecordUpdate): boolean {
  const { record, at, clean, locate } = update;
  // What runs under a stash is other code than the session's.
  if (calls.every(onlyLooks) || calls.some(({ words }) => words.join(" ").match(/^git stash(?: push| -|$)/)))
    return false;
  const folder = locate(".") ?? ".";
  const located = calls.map((call) => ({ ...call, folder: locate(call.folder) ?? call.folder }));
  const checks = checksOf(located);
  const output = checks.length > 0 || event.failed !== false ? readable(event.output) : "";
  const endsInGit = event.failed && programOf(calls.at(-1) as Call) === "git";
  const isOwn = !endsInGit && located.every((call) => call.decidesExit || !checkOf(call));
  const exit = { failed: event.failed, isOwn, isTest: checks.some(({ isTest }) => isTest) };
  const ownOutput = endsInGit ? output.replace(/^(?:error|fatal):.*/gm, "") : output;
  const passed = checks.length > 0 ? hasPassed(ownOutput, exit) : !event.failed;
  if (passed === undefined) return false;

  const inner =
    checks.length > 0 ? echoedChecks(clean(output.slice(0, ECHO_LENGTH)), located.at(-1)?.folder ?? folder) : [];
  const command = shownCommand(event.command, record);
  const all = fromTop([...checks, ...inner], update);
  const run: CommandRun = { at, command, checks: all, edits: record.edits, tests: testsIn(output) };
  if (passed) {
    applyPass(record, run);
    return false;
  }
  if (isMistyped(output, [...calls.flatMap(({ words }) => words), ...calls.map((call) => call.folder)])) return false;

  const { line, place, tally } = diagnose(readable(clean(event.output)));
  const [, file = "", number] = /^(.*):(\d+)$/.exec(place ?? "") ?? [];
  const path = place && locate(within(calls.at(-1)?.folder ?? ".", file));
  const failure = { ...run, checks: blamed(run.checks, output), line, place: path && `${path}:${number}`, tally };
  record.failures = record.failures.filter((earlier) => !supersedesRun(failure, earlier));
  record.passes = record.passes.filter((earlier) => !supersedesRun(failure, earlier));
  append(record.failures, { ...failure, folder: folder === "." ? undefined : folder, tried: [] }, MOST.failures);
  return true;
}

function fromTop(checks: Check[], { locate }: RecordUpdate): Check[] {
  const located = (target: string): string => (isAbsolute(target) ? (locate(target) ?? target) : target);
  return checks.map((check) => ({ ...check, targets: check.targets.map(located) }));
}

/** Of `lint && test`, the part that the output speaks of. */
function blamed(checks: Check[], output: string): Check[] {
  const suspects = checks.filter(({ isTest }) => isTest === shows(output, "testsFailed"));
  return suspects.length > 0 ? suspects : checks;
}

function applyPass(record: SessionRecord, run: CommandRun): void {
  for (const failure of record.failures.filter((earlier) => supersedesRun(run, earlier))) {
    addFix(record, fixOf(failure, filesSince(record, failure), run.at));
  }
  record.failures = record.failures.filter((earlier) => !supersedesRun(run, earlier));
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

export function fixOf({ command, line, tried }: Failure, files: string[], at: number): Fix {
  return { at, command, line, files: unique(files).slice(-MOST.files), commands: unique(tried) };
}

/** An error that went away by itself teaches nothing. */
export function addFix(record: SessionRecord, fix: Fix): void {
  if (fix.files.length + fix.commands.length > 0) append(record.fixes, fix, MOST.fixes);
}
