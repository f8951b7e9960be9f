// What the output of a failed command says went wrong, and where.
import { clip, memoize, oneLine } from "../../text/strings.ts";
import { anyOf } from "./command-line.ts";
import { patternOf, shows } from "./output.ts";
import { GENERAL_CAUSES } from "./runners/common.ts";
import type { Sign } from "./runners/runner.ts";
import { toolchainsShownBy, type ToolchainName } from "./runners/runners.ts";

export interface Diagnosis {
  line: string;
  /** False where the output holds only a closing line or a count, which different faults have in common. */
  namesFault: boolean;
  /** `path:line`, with the path as it was printed. */
  place?: string;
  tally?: string;
}

const LONGEST_LINE = 200;
const NEARBY_LINES = 30;
/** What the host adds, the command that a package script echoes, and a test that passed. */
const ASIDE =
  /^Exit code:? -?\d+$|^[>$] [a-z@]|^\s*(?:[✓✔√]|ok \d|\(pass\)|--- PASS|PASS(?:ED)?\b)|\bPASSED\b|\.{3}Passed$/;
const WARNING =
  /(?:[Ww]arning|\bnote|\bhint|\bhelp)(?: \w*\d+)? ?:|\bWARN(?:ING)?\b(?! \d)|^npm warn|\d +warning {2}|^warning /;
const PLACE = anyOf([
  /File "([^"<]+)", line (\d+)/,
  /(?:^|[\s('"[]|file:\/\/)((?:[A-Za-z]:)?[\w@.~/\\-]+\.[A-Za-z]\w{0,5})(?::line |:\[|[:(]|,? (?:on )?line )(\d+)/,
]);

/** A line that counts results, or only says that there are bad ones. */
const SUMMARY = anyOf(
  [
    /\b\d+ (?:tests? )?(?:pass|fail|error|erro\b|problem|issue|offense|diagnostic)/,
    /\b(?:fail(?:ed|ures?)?|errors?)[:=]? *\d/,
    /^\W*(?:(?:build|tests?|result:) )?(?:fail(?:ed|ures?)?|errors?)\W*$/,
  ],
  "i",
);
const COMPLAINT =
  /\b(?:error|fatal|failed|failure|denied|refused|cannot|could not|not found|no such|invalid|unknown flag|timed out)\b/i;

const TIMED_LOG = /^\[?\d{4}[-/]\d\d[-/]\d\d[ T]\d/;
/** Not a stack frame, an excerpt of code or a rule. */
const SENTENCE = /^(?!at )[^\s|^~=\-_[{}(>]/;

/** `output` is readable. */
export function diagnose(output: string): Diagnosis {
  const toolchains = toolchainsShownBy(output);
  const has = (text: string, sign: Sign): boolean => shows(text, sign, toolchains);
  const closing = patternOf("gaveUp", toolchains);
  const all = output.split("\n").filter((line) => !ASIDE.test(line));
  const isOfTests = memoize((text: string) => has(text, "testsFailed"));
  const isLogged = (line: string): boolean => TIMED_LOG.test(line) && isOfTests(output);
  const lines = all.filter((line) => !isWarning(line) && !closing.test(line) && !isLogged(line));
  const text = lines.join("\n");
  const shown = (line = "no output"): string => clip(oneLine(line), LONGEST_LINE);
  const isSummary = (line: string): boolean =>
    SUMMARY.test(line) || has(line, "testsFailed") || has(line, "checkFailed");
  const tally = tallyOf(all);

  let found = patternOf("causes", toolchains).exec(text);
  for (const form of GENERAL_CAUSES) found ??= form.exec(text);
  const index = found
    ? text.slice(0, found.index).split("\n").length - 1
    : lines.findIndex((line) => COMPLAINT.test(line) && !isSummary(line));
  if (index >= 0) {
    const line = shown(found?.slice(1).filter(Boolean).join(" ") ?? lines[index]);
    return { line, namesFault: true, place: placeOf(lines, index, toolchains), tally };
  }
  const isOfFailure = (line: string): boolean => isSummary(line) && !has(line, "testsPassed") && !closing.test(line);
  const summaries = all.filter((line) => isOfFailure(line) || has(line, "testsFailed") || has(line, "partlyFailed"));
  const summary =
    summaries.findLast((line) => amountIn(line, FAILED) > 0) ??
    summaries.findLast((line) => ERRORS.test(line)) ??
    summaries.at(-1);
  // Of a tool that we do not know, the last words are most likely the complaint.
  const closedAt = all.findIndex((line) => closing.test(line));
  const last = all.slice(0, closedAt < 0 ? undefined : closedAt).findLast((line) => !isWarning(line));
  const lastWords = !summary && last && SENTENCE.test(last) ? last : undefined;
  return { line: shown(summary ?? lastWords ?? all[closedAt] ?? last), namesFault: lastWords !== undefined, tally };
}

/** The first word of severity in a line decides, so that an error may speak of warnings. */
function isWarning(line: string): boolean {
  const at = line.search(WARNING);
  return at >= 0 && !/error|fail/i.test(line.slice(0, at).replace(/^\s*\S*\.\w+[:(]\S*/, ""));
}

function placeOf(lines: string[], index: number, toolchains: ToolchainName[]): string | undefined {
  const [before, after] = [lines.slice(0, index).reverse(), lines.slice(index + 1, index + NEARBY_LINES)];
  const own = lines[index] ?? "";
  // Linters such as ESLint print a file's name once, above its findings.
  const number = /^\s*(?:L: *)?(\d+)(?::\d+ | +\| (?:ERROR|P:))/.exec(own)?.[1];
  const file =
    number && before.map((line) => /^(?:FILE: |== \[)?(\S+\.\w+)(?:\] FAIL)?$/.exec(line)?.[1]).find(Boolean);
  if (file) return `${file}:${number}`;
  // Python's tracebacks, and some linters, give the place first.
  const isAbove = /^(?: {2}File "| {4}\S.*\n {2}File "|.*━━|\S+\.\w+:\d+$|In \S+ line \d+:)/m.test(
    before.slice(0, 3).join("\n"),
  );
  const nearest = isAbove ? [own, ...before, ...after] : [own, ...after, ...before];
  const named = nearest.find((line) => PLACE.test(line) && !shows(line, "libraryPath", toolchains));
  return PLACE.exec(named ?? "")
    ?.slice(1)
    .filter(Boolean)
    .join(":");
}

const FAILED =
  /\b(\d+) (?:tests? )?(?:fail(?:ed|ing|ures?)?|FAILED TESTS?)\b(?!:)|(?:Failures|Failed|Fail): +(\d+)|(?:failures=|FAIL |[#ℹ] fail )(\d+)/;
const PASSED = /\b(\d+)(?:\/\d+)? (?:tests? )?pass(?:ed|ing)?\b(?!:)|(?:Passed: +|PASS |[#ℹ] pass )(\d+)/;
const ERRORS = /(?<![\w:#.])[1-9]\d* (?:errors?|diagnostics?|issues?|offenses?)\b(?!: )/i;
/** Jest and Vitest count files before they count tests. */
const FILE_COUNT = /^\s*Test (?:Suites|Files)/;

function amountIn(line: string, pattern: RegExp): number {
  return Number(pattern.exec(line)?.slice(1).find(Boolean) ?? 0);
}

/** Of several suites, that of the one with most failures. Its passes stand on the same line, or the one before. */
function tallyOf(all: string[]): string | undefined {
  const lines = all.filter((line) => !FILE_COUNT.test(line));
  const failures = lines.map((line) => amountIn(line, FAILED));
  const most = failures.reduce((left, right) => Math.max(left, right), 0);
  if (most === 0) return ERRORS.exec(lines.findLast((line) => ERRORS.test(line)) ?? "")?.[0].toLowerCase();
  const index = failures.lastIndexOf(most);
  const passed = amountIn(`${lines[index]}\n${failures[index - 1] ? "" : lines[index - 1]}`, PASSED);
  return passed > 0 ? `${most} failed, ${passed} passed` : `${most} failed`;
}

/** How many tests a summary such as "1 failed, 4 passed" counts. */
export function testsIn(output: string): number | undefined {
  const summary = output
    .slice(-2000)
    .split("\n")
    .findLast((line) => /\d (?:passed|failed)/.test(line));
  return summary?.match(/\b\d+(?= (?:passed|failed))/g)?.reduce((sum, amount) => sum + Number(amount), 0);
}
