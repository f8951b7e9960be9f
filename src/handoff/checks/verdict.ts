// Whether each check of a command line passed. A verdict needs evidence, and without any there is none.
import { unique } from "../../text/strings.ts";
import { echoedChecks, type CheckCall } from "./check.ts";
import { callsAwaiting, programOf, type Call, type Command } from "./command-line.ts";
import { evidenceOf, isHeadingOf, type Evidence } from "./evidence.ts";
import { patternOf, readable, shows } from "./output.ts";
import type { Sign } from "./runners/runner.ts";
import { toolchainsOf, type ToolchainName } from "./runners/runners.ts";

export interface Verdict extends Evidence {
  passed?: boolean;
  /** It printed nothing, or nothing got through. */
  isSilent: boolean;
  /** It ran to an end that can be seen, and nothing there speaks of a fault. */
  endsQuietly?: boolean;
  /** The checks that a package script said it would run. */
  inner: CheckCall[];
}

const ECHO_LENGTH = 1000;
const COMPLAINT = /error|fail/i;
const CUT_SHORT = /^Command timed out\b/m;
const GIT_COMPLAINT = /^(?:error|fatal):.*\n?/gm;

/** `redact` is for the commands that scripts echo: taken apart into words, a secret would lose its name. */
export function verdictsOf(
  checks: CheckCall[],
  calls: Call[],
  command: Command,
  redact: (text: string) => string,
): Verdict[] {
  const output = readable(command.output);
  const endsInGit = command.failed && programOf(calls.at(-1) as Call) === "git";
  const isCutShort = output.includes("timed out") && CUT_SHORT.test(output);
  const ended = { ...command, failed: isCutShort ? undefined : command.failed };
  const verdicts = evidenceOf(checks, calls, ended, endsInGit ? output.replace(GIT_COMPLAINT, "") : output).map(
    (evidence): Verdict => ({
      ...evidence,
      view: isCutShort ? "start" : evidence.view,
      isSilent: !command.failed && isSilent(evidence),
      inner: echoedChecks(evidence.output.slice(0, ECHO_LENGTH), evidence.call.folder, redact),
    }),
  );
  for (const verdict of verdicts.filter(({ call }) => call.next !== "&")) {
    const others = verdicts.filter((other) => other !== verdict && overlap(other.range, verdict.range));
    verdict.passed = hasPassed(verdict, others, command);
    verdict.endsQuietly = verdict.passed === undefined && !command.failed && endsQuietly(verdict);
  }
  // In `lint && test`, that the tests ran shows that the linter passed, and that it failed shows that they did not run.
  for (const verdict of verdicts) {
    const awaiting = callsAwaiting(verdict.call, calls);
    const later = verdicts.filter(({ call }) => awaiting.includes(call));
    if (later.some(({ passed }) => passed !== undefined)) verdict.passed ??= true;
    if (verdict.passed === false && isLastScriptToRun(verdict)) for (const one of later) one.passed = undefined;
    if (verdict.passed === false)
      verdict.output = withoutPassedTests(verdict, verdicts.slice(0, verdicts.indexOf(verdict)));
  }
  return verdicts;
}

function isSilent({ output, tool }: Evidence): boolean {
  return output === "" || output.split("\n").every((line) => shows(line, "chatter", toolchainsOf(tool)));
}

function endsQuietly({ output, view, tool, isSilent }: Verdict): boolean {
  const hasRun = !isSilent && !shows(output, "nothingRan", toolchainsOf(tool));
  return hasRun && showsEnd(view) && !COMPLAINT.test(output);
}

function showsEnd(view: Evidence["view"]): boolean {
  return view === "whole" || view === "end";
}

function overlap([start, end]: Evidence["range"], [otherStart, otherEnd]: Evidence["range"]): boolean {
  return start < otherEnd && otherStart < end;
}

/** Had a later script run, its heading would have cleared this one. */
function isLastScriptToRun({ output, check, succeeded }: Verdict): boolean {
  return succeeded === false && output.split("\n").some((line) => isHeadingOf(check, line));
}

/** What tests logged before they passed is not why a later check failed. */
function withoutPassedTests({ output }: Verdict, earlier: Verdict[]): string {
  const tests = earlier.findLast(({ check }) => check.isTest);
  if (!tests?.passed) return output;
  const lines = output.split("\n");
  return lines.slice(lastPassIn(lines, toolchainsOf(tests.tool)) + 1).join("\n");
}

/** The index of the last line which says that tests passed, or -1. */
function lastPassIn(lines: string[], toolchains: ToolchainName[]): number {
  return lines.findLastIndex((line) => shows(line, "testsPassed", toolchains));
}

/** `others` are the checks with which it shares its output. */
function hasPassed(verdict: Verdict, others: Verdict[], { failed }: Command): boolean | undefined {
  const { call, check, output, succeeded, view, tool } = verdict;
  const toolchains = unique(
    [verdict, ...others].flatMap(({ inner, ...one }) => [one, ...inner]).flatMap(({ tool }) => toolchainsOf(tool)),
  );
  const has = (sign: Sign): boolean => shows(output, sign, toolchains);
  const alike = others.filter((other) => other.check.isTest === check.isTest);
  const hasOtherKind = alike.length < others.length;
  // A task such as `make ci` may run tests, unless a check beside it accounts for them.
  const mayTest = check.isTest || !hasOtherKind;

  if (succeeded && others.some((other) => !other.succeeded)) return true;
  if (alike.some(showsOwnFailure) && !showsOwnFailure(verdict))
    return succeeded || showsOwn(verdict, PASSES) || undefined;
  if (mayTest && (has("testsFailed") || endsPartlyFailed(output, toolchains))) return false;
  if (check.isTest && has("nothingRan") && !has("testsPassed") && !has("checkFailed")) return undefined;
  // Tests may print any error on purpose, so only their own count outweighs their exit status.
  if (succeeded && (check.isTest || hasOtherKind)) return true;
  if (has("checkFailed")) return check.isTest && hasOtherKind ? has("testsPassed") || undefined : false;
  if (succeeded) return has("gaveUp") ? undefined : true;

  const saysPassed = (mayTest && has("testsPassed")) || (!(check.isTest && hasOtherKind) && has("checkPassed"));
  if (succeeded === false || has("gaveUp")) {
    if (hasOtherKind && (saysPassed || (!check.isTest && has("testsFailed")))) return saysPassed || undefined;
    return false;
  }
  // What was cut off may have been a suite that failed.
  const mayHideFailure = view === "start" || (view !== "whole" && tool?.keepsGoingIf?.test(call.text));
  if (saysPassed) {
    const isDoubted = !hasOtherKind && shows(fromLastPass(output, toolchains), "doubt", toolchains);
    return mayHideFailure || isDoubted || (mayTest && has("partlyFailed")) ? undefined : true;
  }
  // Tests that log an error and pass would have said so at their end.
  const mayBeLogged = check.isTest ? !showsEnd(view) : hasOtherKind && (has("testsPassed") || has("testsFailed"));
  if (has("looksFailed")) return mayBeLogged ? undefined : false;
  if (!showsEnd(view) || failed) return undefined;
  return (verdict.isSilent ? !check.isTest : tool?.announcesFailure && !COMPLAINT.test(output)) || undefined;
}

/** Before a count of passes alone, such a count may be another suite's as well as a test's log. */
function endsPartlyFailed(output: string, toolchains: ToolchainName[]): boolean {
  const pieces = output.split(patternOf("partlyFailed", toolchains));
  return pieces.length > 1 && !shows(pieces.at(-1) ?? "", "testsPassed", toolchains);
}

/** From the last line which says that tests passed, or all of it. */
function fromLastPass(output: string, toolchains: ToolchainName[]): string {
  const lines = output.split("\n");
  return lines.slice(Math.max(lastPassIn(lines, toolchains), 0)).join("\n");
}

const [FAILURES, PASSES]: [Sign[], Sign[]] = [
  ["testsFailed", "checkFailed"],
  ["testsPassed", "checkPassed"],
];

/** Whether the output has a sign in the very words of the check's own tool. */
function showsOwn({ tool, output }: Verdict, signs: Sign[]): boolean {
  const forms = tool?.prints?.();
  return signs.some((sign) => forms?.[sign]?.some(({ source }) => new RegExp(source, "m").test(output)));
}

function showsOwnFailure(verdict: Verdict): boolean {
  return showsOwn(verdict, FAILURES);
}
