// A command's output, made fit to read, and the signs that runners leave in it.
import { comparable, memoize, plainText } from "../../text/strings.ts";
import { anyOf } from "./command-line.ts";
import type { Sign } from "./runners/runner.ts";
import { EVERY_TOOLCHAIN, formsOf, type ToolchainName } from "./runners/runners.ts";

const [HEAD_LENGTH, TAIL_LENGTH, LINE_LENGTH] = [20_000, 40_000, 400];

/** What tools that run others put before each line: Turborepo and pnpm, Docker's builds, Compose, act and Ant. */
const LINE_PREFIX = anyOf([
  /^(?:[@\w/-]+:|[@\w.-]+\/[\w./-]+ )(?:test|lint|build|type-?check|check)[\w:-]*: ?/,
  /^#\d+ \d+\.\d+ /,
  /^[\w.-]+-\d+ +\| /,
  /^\[[^\]]+\] +\| /,
  /^ +\[(?:javac|junit|exec)\] /,
]);

const NOT_FOUND = `not found, no such file, cannot find, could not find, can't open, does not exist, missing script,
  no rule to make, unrecognized arg, unrecognized subcommand, unknown option, unknown command, no such command,
  no files matching, failed to spawn, no module named, does not contain recipe, don't know how to build`.split(/,\s+/);

/** Joined, no patterns would match everything. */
const NOTHING = /(?!)/;

/** Patterns are joined when first needed, and only those asked for, since a hook pays for each that is compiled. */
const joined = memoize((key: string) => {
  const [sign, ...toolchains] = key.split(" ") as [Sign, ...ToolchainName[]];
  return anyOf([...formsOf(sign, toolchains), NOTHING], "m");
});

export function patternOf(sign: Sign, toolchains: ToolchainName[]): RegExp {
  return joined([sign, ...toolchains].join(" "));
}

/** Whether the output has a sign, as the runners of these toolchains print it. */
export function shows(output: string, sign: Sign, toolchains = EVERY_TOOLCHAIN): boolean {
  return output !== "" && patternOf(sign, toolchains).test(output);
}

/** The start and end of an output, without terminal escapes and blank lines. */
export function readable(output: string): string {
  const isLong = output.length > HEAD_LENGTH + TAIL_LENGTH;
  const text = plainText(isLong ? `${output.slice(0, HEAD_LENGTH)}\n${output.slice(-TAIL_LENGTH)}` : output);
  return text
    .split("\n")
    .map((line) => line.slice(0, LINE_LENGTH).replace(LINE_PREFIX, "").trimEnd())
    .filter(Boolean)
    .join("\n");
}

/** Whether a command failed only because one of its own words names nothing. */
export function isMistyped(output: string, words: string[]): boolean {
  const complaints = output.split("\n").filter((line) => NOT_FOUND.some((words) => line.toLowerCase().includes(words)));
  const isNamed = (line: string): boolean =>
    messageOf(line)
      .split(/[\s'"`]+|:(?!\S)|:(?=\d+:\d+: E902)/)
      .some((part) => words.some((word) => namesSame(part, word)));
  return /^Exit code 12[67]\b/.test(output) || complaints.some(isNamed);
}

/** A compiler's complaint opens with the file that it read, which is therefore not what is missing. */
function messageOf(line: string): string {
  return line.includes("E902") ? line : line.replace(/^\S+?[:(]\d+\S*/, "");
}

function namesSame(part: string, word: string): boolean {
  return word.length > 1 && (part === word || part.endsWith(`/${word}`));
}

/** What two occurrences of one error have in common: line numbers, times and addresses aside. */
export function signatureOf(line: string): string {
  return comparable(line.replace(/0x[\da-f]+|(?<=:)\d+|\b\d+(?:\.\d+)?m?s\b|\/tmp\/\S+/gi, ""));
}
