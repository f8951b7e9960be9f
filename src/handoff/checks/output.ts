// What a command's output says: whether it passed, and if not, the line and the place that matter.
import { clip, comparable, oneLine, plainText } from "../../text/strings.ts";
import { anyOf } from "./command-line.ts";
import { SIGNS, type Sign } from "./runners/runner.ts";
import { RUNNERS } from "./runners/runners.ts";

export interface Diagnosis {
  line: string;
  /** `path:line`, with the path as it was printed. */
  place?: string;
  tally?: string;
}

const [HEAD_LENGTH, TAIL_LENGTH, LINE_LENGTH] = [20_000, 40_000, 400];

const NOT_FOUND = `not found, no such file, cannot find, could not find, can't open, does not exist, missing script,
  no rule to make, unrecognized arg, unknown option, unknown command, no files matching, failed to spawn, no module named`.split(
  /,\s+/,
);
const PYTHON_PLACE = /File "([^"]+)", line (\d+)/;
const PLACE = /(?:^|[\s('"]|file:\/\/)((?:[A-Za-z]:)?[\w@.~/\\-]+\.[A-Za-z]\w{0,5})(?::line |[:(])(\d+)/;

const joined: Partial<Record<Sign, RegExp>> = {};

/** The runners' patterns are joined when first needed, since a hook pays for each regex that is compiled. */
export function shows(output: string, sign: Sign): boolean {
  joined[sign] ??= anyOf(
    RUNNERS.flatMap((runner) => runner[sign] ?? []),
    SIGNS[sign],
  );
  return joined[sign].test(output);
}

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

interface Exit {
  failed?: boolean;
  /** No pipe or later command stands between the check and the exit status. */
  isOwn: boolean;
  isTest: boolean;
}

/** Whether a check passed. Nothing if that cannot be told, as after `| head`. */
export function hasPassed(output: string, { failed, isOwn, isTest }: Exit): boolean | undefined {
  if (shows(output, "testsFailed")) return false;
  if (isOwn && failed !== undefined) return !failed;
  if (shows(output, "checkFailed")) return false;
  if (shows(output, "passed")) return true;
  if (shows(output, "looksFailed")) return false;
  return isTest || failed ? undefined : true;
}

/** Whether a command failed only because one of its own words names nothing. */
export function isMistyped(output: string, words: string[]): boolean {
  if (shows(output, "testsFailed")) return false;
  const complaints = output.split("\n").filter((line) => NOT_FOUND.some((words) => line.toLowerCase().includes(words)));
  const isNamed = (line: string): boolean =>
    line.split(/[\s'"`]+|:(?!\S)|:(?=\d+:\d+: E902)/).some((part) => words.some((word) => namesSame(part, word)));
  return shows(output, "nothingRan") || complaints.some(isNamed);
}

function namesSame(part: string, word: string): boolean {
  return word.length > 1 && (part === word || part.endsWith(`/${word}`));
}

export function diagnose(output: string): Diagnosis {
  const lines = output.split("\n").filter((line) => !/^Exit code:? \d+$/i.test(line));
  const text = lines.join("\n");
  let found: RegExpExecArray | null = null;
  const forms = RUNNERS.flatMap(({ errorLines = [] }) => errorLines).sort(([left], [right]) => left - right);
  for (const [, form] of forms) found ??= form.exec(text);
  const index = found ? text.slice(0, found.index).split("\n").length - 1 : lines.length - 1;
  const line = found?.[1] ?? lines[index] ?? "no output";

  const nearest = [...lines.slice(index, index + 30), ...lines.slice(0, index).reverse()];
  const anyPlace = anyOf([PYTHON_PLACE, PLACE]);
  const named = nearest.find((near) => anyPlace.test(near) && !shows(near, "libraryPath"));
  const place =
    anyPlace
      .exec(named ?? "")
      ?.slice(1)
      .filter(Boolean)
      .join(":") ?? eslintPlace(lines, index);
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
