// What a command line lets us know of each check in it: its exit status, and which part of the output is its own.
import type { Check, CheckCall } from "./check.ts";
import { callsAwaiting, filtersOf, programOf, type Call, type Command } from "./command-line.ts";

export interface Evidence extends CheckCall {
  /** Whether it exited with 0, where the line tells. */
  succeeded?: boolean;
  /** The lines of the output that it may have printed. Checks share them where nothing marks a border. */
  output: string;
  range: [from: number, to: number];
  /** How much of what it printed got past `tail`, `head`, `grep` or a redirection. */
  view: "whole" | "end" | "start" | "pieces";
  /** The plain words that a `grep` after it looked for. */
  sought: string[];
}

/** The line at which each `echo` and each package script shows in the output. */
type Marks = Map<Call, number>;

const STATUS_VARIABLE = /\$\?|\$\{PIPESTATUS\[0\]\}|\$\{?pipestatus\[1\]\}?/;
const LINES_BY_DEFAULT = 10;
/** With fewer lines than this, `tail` may have cut into a runner's summary. */
const SHORTEST_TAIL = 3;
/** Hosts trim the blank lines at both ends of an output. */
const TRIMMED_LINES = 2;

/** `output` is the readable form of the command's. */
export function evidenceOf(checks: CheckCall[], calls: Call[], command: Command, output: string): Evidence[] {
  const lines = output.split("\n");
  const marks = marksIn(lines, checks, calls);
  const blankLines = command.output.split("\n").length - lines.length;
  return checks.map((checked) => {
    const { call } = checked;
    const index = calls.indexOf(call);
    const marked = (some: Call[]): number[] => some.flatMap((one) => marks.get(one) ?? []);
    const from = (marked(calls.slice(0, index + 1)).at(-1) ?? -1) + (marks.has(call) ? 0 : 1);
    const succeeded = echoedStatus(call, calls, marks, lines) ?? exitStatus(call, calls, checks, command);
    // Without `2>&1`, a host may show the errors after all the rest.
    const to = (call.joinsErrors || succeeded ? marked(calls.slice(index + 1))[0] : undefined) ?? lines.length;
    const own = lines.slice(from, to).filter((_line, offset) => !isEchoAt(from + offset, marks));
    return {
      ...checked,
      succeeded,
      output: own.join("\n"),
      range: [from, to],
      view: viewOf(call, filtersOf(call, calls), own.length, blankLines),
      sought: wordsSoughtBy(filtersOf(call, calls)),
    };
  });
}

function marksIn(lines: string[], checks: CheckCall[], calls: Call[]): Marks {
  const marks: Marks = new Map();
  let from = 0;
  for (const call of calls.length > 1 ? calls : []) {
    // All before the second check is the first one's, though it may print a heading for each of several packages.
    const later = checks.slice(1).find((checked) => checked.call === call);
    const isMark = later ? (line: string): boolean => isHeadingOf(later.check, line) : echoOf(call);
    const found = isMark ? lines.findIndex((line, index) => index >= from && isMark(line)) : -1;
    if (found < 0) continue;
    marks.set(call, found);
    from = found + 1;
  }
  return marks;
}

/** npm and pnpm open a script's output with its name, as in `> shop@1.0.0 lint`. */
export function isHeadingOf({ runner }: Check, line: string): boolean {
  return line.startsWith("> ") && `script ${line.split(" ")[2]}` === runner;
}

function isEchoAt(line: number, marks: Marks): boolean {
  return [...marks].some(([call, at]) => at === line && programOf(call) === "echo");
}

/** A test for the line that an `echo` prints. */
function echoOf(call: Call): ((line: string) => boolean) | undefined {
  if (programOf(call) !== "echo" || call.outputs.length > 0 || call.next === "|") return undefined;
  const text = echoedText(call);
  const [fixed = ""] = text.split("$");
  if (fixed === text) return text ? (line) => line.trim() === text : undefined;
  return (line) => (fixed ? line.trim().startsWith(fixed.trim()) : /^\d+$/.test(line));
}

function echoedText({ words }: Call): string {
  return words
    .slice(words[1] === "-e" ? 2 : 1)
    .join(" ")
    .replaceAll("\\n", "")
    .trim();
}

/** What `; echo "exit: $?"`, `&& echo ok` or `|| echo failed` tells. */
function echoedStatus(call: Call, calls: Call[], marks: Marks, lines: string[]): boolean | undefined {
  const filters = filtersOf(call, calls);
  const [end = call, after] = calls.slice(calls.indexOf(call) + filters.length);
  const variable = after && marks.has(after) && end.next === ";" && STATUS_VARIABLE.exec(echoedText(after));
  if (variable && (filters.length === 0 || variable[0] !== "$?")) {
    const status = /^\s*\d+/.exec(lines[marks.get(after) ?? 0]?.trim().slice(variable.index) ?? "");
    return status ? Number(status[0]) === 0 : undefined;
  }
  if (filters.length > 0) return undefined;
  const chain = callsAwaiting(call, calls);
  if (chain.some((later) => marks.has(later))) return true;
  const last = chain.at(-1) ?? call;
  const otherwise = last.next === "||" && chain.every(echoOf) ? calls[calls.indexOf(last) + 1] : undefined;
  return otherwise && echoOf(otherwise) ? !marks.has(otherwise) : undefined;
}

/** A line that failed blames its checks only if nothing else comes after them that could have failed. */
function exitStatus(call: Call, calls: Call[], checks: CheckCall[], { failed }: Command): boolean | undefined {
  if (!call.decidesExit || failed === undefined) return undefined;
  if (!failed) return true;
  const cannotFail = (later: Call): boolean => ["echo", "printf", "tail", "head", "tee"].includes(programOf(later));
  const isCheck = (later: Call): boolean => checks.some((checked) => checked.call === later);
  return calls.slice(calls.indexOf(call) + 1).every((later) => cannotFail(later) || isCheck(later)) ? false : undefined;
}

function viewOf(call: Call, filters: Call[], lines: number, blankLines: number): Evidence["view"] {
  const named = (program: string): Call[] => filters.filter((filter) => programOf(filter) === program);
  const isSifted = filters.some((filter) => !["head", "tail", "tee", "cat"].includes(programOf(filter)));
  const printed = isSifted ? lines : lines + blankLines + TRIMMED_LINES;
  if (lines > 0 && named("head").some((head) => printed >= linesKeptBy(head))) return "start";
  const isRedirected = [call, ...filters].some(({ outputs }) => outputs.length > 0);
  const isStub = named("tail").some((tail) => linesKeptBy(tail) < Math.min(SHORTEST_TAIL, lines + 2));
  if (isSifted || isRedirected || isStub) return "pieces";
  return named("tail").some((tail) => printed >= linesKeptBy(tail)) ? "end" : "whole";
}

function linesKeptBy({ words }: Call): number {
  return words.includes("-c") ? 0 : Number(/\d+/.exec(words.join(" "))?.[0] ?? LINES_BY_DEFAULT);
}

function wordsSoughtBy(filters: Call[]): string[] {
  const [grep, ...others] = filters.filter((filter) => !["head", "tail"].includes(programOf(filter)));
  if (!grep || others.length > 0 || !["grep", "rg"].includes(programOf(grep))) return [];
  if (grep.words.some((word) => /^-[a-zA-Z]*[vq]/.test(word))) return [];
  const pattern = grep.words.slice(1).find((word) => !/^-|^\d+$/.test(word)) ?? "";
  const isExtended = programOf(grep) === "rg" || grep.words.some((word) => /^-[a-zA-Z]*E/.test(word));
  return pattern.split(isExtended ? "|" : "\\|").filter(Boolean);
}
