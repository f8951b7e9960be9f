// What a command's output says: whether it passed, and if not, the line and the place that matter.
import { clip, comparable, oneLine, plainText } from "../../text/strings.ts";

export interface Diagnosis {
  line: string;
  /** `path:line`, with the path as it was printed. */
  place?: string;
  tally?: string;
}

const [HEAD_LENGTH, TAIL_LENGTH, LINE_LENGTH] = [20_000, 40_000, 400];

/** A runner's own verdict, which outweighs the exit status. */
const TESTS_FAILED =
  /^[\s=]*(?:(?:Tests?|Test Files|Test Suites):?\s+)?(?:\d+ \w+[,|] )*[1-9]\d* (?:failed|failing)\b|^[#ℹ] fail [1-9]|^test result: FAILED|^FAILED \(|^--- FAIL|^FAIL\b|^FAILED \S+::|\d+ examples?, [1-9]\d* failures?|^FAILURES!|^=+ .*\b[1-9]\d* errors? in /m;
const CHECK_FAILED =
  /^Found [1-9]\d* errors?(?!.* 0 remaining)|^[1-9]\d* errors?, \d+ warnings?|problems? \([1-9]\d* errors?|\berror TS\d+|^error\[[\w-]+\]|^error: could not compile|BUILD FAIL(?:ED|URE)|^make.*\*\*\*|^npm (?:ERR!|error) |ELIFECYCLE|Job failed/m;
const LOOKS_FAILED =
  /^\s*(?:not ok |Traceback \(|panic: |(?:fatal )?error\b[: ]|[\w.]*(?:Error|Exception)\b.{0,30}: )|:\d+:\d+: /im;
const LOOKS_PASSED =
  /\b\d+ pass(?:ed|ing)\b|^[#ℹ] fail 0|^test result: ok|^ok\s|^OK\b|^PASS\b|\b0 (?:errors|failures)|All checks passed|no issues found|BUILD SUCCESS|Job succeeded/m;

const NOT_FOUND =
  /not found|no such file|cannot find|could not find|can't open|does not exist|missing script|no rule to make|unrecognized arg|unknown (?:option|command)|no files matching|failed to spawn|no module named/i;
const NOTHING_RAN = /^Exit code 12[67]\b|no tests ran|No tests? (?:files )?found|collected 0 items$|\/ 0 selected$/im;

/** The first form that occurs gives the error's line. A form may go on into the lines that follow. */
const ERROR_LINES = [
  /^[ \t]*(Expected\b[^\n]{0,30}: .+\n\s*Received\b.*)/m,
  /^[ \t]*Error Message:\n(.+(?:\n\s*Expected.*)?(?:\n\s*Actual.*)?)/m,
  /panicked at \S+:\n(.+(?:\n\s*left.*\n\s*right.*)?)/m,
  /^E {2,}((?:[\w.]+(?:Error|Exception)|assert|Failed)\b.*)/m,
  /^[ \t]*error: (['"].+)/m,
  /^[ \t]*(?:Uncaught )?((?:[\w.]+(?:Error|Exception)|Error)(?: \[\w+\])?: (?!Command failed|Process completed).+)/m,
  /\b(error(?: TS\d+|\[[\w-]+\])?: (?!could not compile|test failed|Recipe ).+)/m,
  /^[ \t]*\d+:\d+[ \t]+(error[ \t].+)/m,
  /(panicked at .+|^panic: .+)/m,
  /^[ \t]*\S+\.\w+:\d+(?::\d+)?:? (.+)/m,
  /^([A-Z]{1,4}\d{3,4} .+)/m,
  /^[ \t]*(?:FAILED|FAIL|--- FAIL:|not ok \d+ -|[✖✗×●]) +(.+)/m,
  /^(.*\b(?:error|fatal|failed|failure|denied|refused|cannot|timed out)\b.*)/im,
];
const PLACE =
  /(?:File "([^"]+)", line |(?:^|[\s('"]|file:\/\/)((?:[A-Za-z]:)?[\w@.~/\\-]+\.[A-Za-z]\w{0,5})(?::line |[:(]))(\d+)/;
const NOT_OURS =
  /node_modules|site-packages|node:internal|\/lib\/python|\.cargo\/|\/rustc\/|\bat (?:org\.(?:junit|opentest4j|assertj|hamcrest)|java\.|jdk\.)/;

/** The start and end of an output, without terminal escapes. */
export function readable(output: string): string {
  const isLong = output.length > HEAD_LENGTH + TAIL_LENGTH;
  const text = plainText(isLong ? `${output.slice(0, HEAD_LENGTH)}\n${output.slice(-TAIL_LENGTH)}` : output);
  return text
    .split("\n")
    .map((line) => line.slice(0, LINE_LENGTH))
    .filter((line) => line.trim())
    .join("\n");
}

export function testsFailed(output: string): boolean {
  return TESTS_FAILED.test(output);
}

interface Exit {
  failed?: boolean;
  /** No pipe or later command stands between the check and the exit status. */
  isOwn: boolean;
  isTest: boolean;
}

/** Whether a check passed. Nothing if that cannot be told, as after `| head`. */
export function hasPassed(output: string, { failed, isOwn, isTest }: Exit): boolean | undefined {
  if (TESTS_FAILED.test(output)) return false;
  if (isOwn && failed !== undefined) return !failed;
  if (CHECK_FAILED.test(output)) return false;
  if (LOOKS_PASSED.test(output)) return true;
  if (LOOKS_FAILED.test(output)) return false;
  return isTest || failed ? undefined : true;
}

/** Whether a command failed only because one of its own words names nothing. */
export function isMistyped(output: string, words: string[]): boolean {
  if (TESTS_FAILED.test(output)) return false;
  const complaints = output.split("\n").filter((line) => NOT_FOUND.test(line));
  const isNamed = (line: string): boolean =>
    line.split(/[\s'"`]+|:(?!\S)|:(?=\d+:\d+: E902)/).some((part) => words.some((word) => namesSame(part, word)));
  return NOTHING_RAN.test(output) || complaints.some(isNamed);
}

function namesSame(part: string, word: string): boolean {
  return word.length > 1 && (part === word || part.endsWith(`/${word}`));
}

export function diagnose(output: string): Diagnosis {
  const lines = output.split("\n").filter((line) => !/^Exit code:? \d+$/i.test(line));
  const text = lines.join("\n");
  let found: RegExpExecArray | null = null;
  for (const form of ERROR_LINES) found ??= form.exec(text);
  const index = found ? text.slice(0, found.index).split("\n").length - 1 : lines.length - 1;
  const line = found?.[1] ?? lines[index] ?? "no output";

  const nearest = [...lines.slice(index, index + 30), ...lines.slice(0, index).reverse()];
  const [, quotedPath, path, number] =
    nearest.map((near) => (NOT_OURS.test(near) ? null : PLACE.exec(near))).find(Boolean) ?? [];
  const place = number ? `${quotedPath ?? path}:${number}` : eslintPlace(lines, index);
  return { line: clip(oneLine(line), 200), place, tally: tallyOf(lines) };
}

/** ESLint prints a file's name once, above its findings. */
function eslintPlace(lines: string[], index: number): string | undefined {
  const number = /^\s+(\d+):\d+\s/.exec(lines[index] ?? "")?.[1];
  const file = lines.slice(0, index).findLast((line) => /^\S+\.\w+$/.test(line));
  return number && file ? `${file}:${number}` : undefined;
}

/** How many tests a summary such as "1 failed, 4 passed" counts. */
export function testsIn(output: string): number | undefined {
  const summary = output
    .slice(-2000)
    .split("\n")
    .findLast((line) => /\d (?:passed|failed)/.test(line));
  return summary?.match(/\b\d+(?= (?:passed|failed))/g)?.reduce((sum, amount) => sum + Number(amount), 0);
}

function tallyOf(lines: string[]): string | undefined {
  const counted = lines.map((line) => line.replace(/^[#ℹ] (pass|fail) (\d+)$/, "$2 $1ed")).reverse();
  const last = (pattern: RegExp): string | undefined => counted.map((line) => pattern.exec(line)?.[0]).find(Boolean);
  const failed = last(/\b[1-9]\d* fail(?:ed|ing|ures?)\b/);
  const parts = failed
    ? [failed, last(/\b[1-9]\d* pass(?:ed|ing)\b/)]
    : [last(/\b[1-9]\d* (?:errors?|diagnostics?)\b/)];
  return parts.filter(Boolean).join(", ") || undefined;
}

/** What two occurrences of one error have in common: line numbers, times and addresses aside. */
export function signatureOf(line: string): string {
  return comparable(line.replace(/0x[\da-f]+|(?<=:)\d+|\b\d+(?:\.\d+)?m?s\b|\/tmp\/\S+/gi, ""));
}
