// Reads a command line well enough to tell what it ran. Nothing here runs anything.
import { posix } from "node:path";
import { unwrapped } from "../../text/wrappers.ts";
import { asShLine } from "./powershell.ts";

/** A command that ran. `failed` is its exit status, where that is known. */
export interface Command {
  command: string;
  output: string;
  failed?: boolean;
  byUser?: boolean;
}

/** One program of a command line. */
export interface Call {
  /** Without quotes, redirections and wrappers such as `npx`. */
  words: string[];
  /** The same with its variables and wrappers. */
  wrapped: string[];
  /** As it was typed, without redirections. */
  text: string;
  /** Where earlier `cd`s have led, from the line's starting folder. */
  folder: string;
  /** Files that its output is redirected to. */
  outputs: string[];
  /** Its errors are printed in order with the rest, by `2>&1`. */
  joinsErrors: boolean;
  /** The operator after it, with ";" for the end of a line. */
  next: string;
  /** Whether the line's exit status is certain to be a failure if this call fails. */
  decidesExit: boolean;
}

const LONGEST_LINE = 20_000;
const HEREDOC = /<<-? ?(["']?)(\w+)\b\1([^\n]*)\n[^]*?(?:\n[ \t]*\2(?=\n|$)|$)/g;
const COMMENT = /(?<!\S)#.*/;
const OPERATOR = /&&|\|[|&]|\d?>&\d|[&\d]?>>?|[;|\n&()]/;
const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;|&<>()"'\\])+/;
const TOKEN = /* @__PURE__ */ anyOf([COMMENT, OPERATOR, WORD], "g");
const SEPARATORS = ["&&", "||", ";", "|", "&", "(", ")"];
const SPELLINGS = new Map([
  ["\n", [";"]],
  ["|&", ["2>&1", "|"]],
  ["{", ["("]],
  ["}", [")"]],
]);
const QUOTING = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g;
const SHELLS = ["sh", "bash", "zsh", "pwsh", "powershell", "cmd"];
const SCRIPT_FLAG = /^(?:-[a-z]*c|-[Cc]ommand|\/[Cc])$/;
/** PowerShell and cmd take these before the script. */
const SHELL_OPTION = /^(?:-No[A-Z]\w+|-ExecutionPolicy|Bypass|\/[dsDS])$/;

export function anyOf(patterns: RegExp[], flags?: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}

export function callsOf(commandLine: string): Call[] {
  const tokens = tokensOf(commandLine);
  const pipesFail = tokens.includes("pipefail");
  const lastLoose = tokens.findLastIndex(
    (token, index) => ["||", ";", "&"].includes(token) || (token === "|" && endsGroup(tokens, index) && !pipesFail),
  );
  const calls: Call[] = [];
  const outerFolders: string[] = [];
  let [folder, start] = [".", 0];

  [...tokens, ";"].forEach((next, index) => {
    if (!SEPARATORS.includes(next)) return;
    const call = callOf(tokens.slice(start, index), folder, next);
    call.decidesExit = index > lastLoose && (next !== "|" || pipesFail) && !isCondensed(call);
    const last = calls.at(-1);
    if (call.words[0] === "cd") folder = within(folder, call.words[1] ?? ".");
    else if (call.words.length > 0) calls.push(...innerCalls(call));
    // What follows a group, as in `(cd api && pytest) | tail`, follows its last call.
    else if (last && tokens[start - 1] === ")")
      Object.assign(last, { next, outputs: [...last.outputs, ...call.outputs] });
    if (next === "(") outerFolders.push(folder);
    if (next === ")") folder = outerFolders.pop() ?? folder;
    start = index + 1;
  });
  return calls;
}

function tokensOf(commandLine: string): string[] {
  const line = asShLine(commandLine.slice(0, LONGEST_LINE).replace(HEREDOC, "$3")).replaceAll("\\\n", " ");
  const written = (line.match(TOKEN) ?? []).filter((token) => !token.startsWith("#"));
  const tokens = written.flatMap((token) => SPELLINGS.get(token) ?? token);
  // A line break after an operator, or at the end, parts nothing.
  const isIdle = (index: number): boolean =>
    ["&&", "||", "|", ";", "("].includes(tokens[index - 1] ?? ";") || [undefined, ")"].includes(tokens[index + 1]);
  const kept = tokens.filter((token, index) => token !== ";" || !isIdle(index));
  return kept.at(-1) === ";" ? kept.slice(0, -1) : kept;
}

/** rtk prints a short form of a program's output, and may exit with 0 though that failed. */
function isCondensed({ text }: Call): boolean {
  return text.startsWith("rtk ");
}

function endsGroup(tokens: string[], index: number): boolean {
  return tokens[index - (tokens[index - 1] === "2>&1" ? 2 : 1)] === ")";
}

function callOf(tokens: string[], folder: string, next: string): Call {
  const isOutput = (_token: string, index: number): boolean => /^[&\d]?>>?$/.test(tokens[index - 1] ?? "");
  const typed = tokens.filter((token, index) => !isOutput(token, index) && !/^[&\d]?>/.test(token));
  const wrapped = typed.map(unquoted);
  return {
    words: unwrapped(wrapped),
    wrapped,
    text: typed.join(" "),
    folder,
    outputs: tokens.filter(isOutput).map(unquoted),
    joinsErrors: tokens.includes("2>&1"),
    next,
    decidesExit: false,
  };
}

/** The calls of `sh -c "…"`. Any other call stands for itself. */
function innerCalls(outer: Call): Call[] {
  const [, flag = "", ...rest] = outer.words.filter((word) => !SHELL_OPTION.test(word));
  // sh takes one word for its script, and the others all that follow.
  const script = /^-[a-z]*c$/.test(flag) ? rest[0] : rest.join(" ");
  if (!script || !SHELLS.includes(programOf(outer)) || !SCRIPT_FLAG.test(flag)) return [outer];
  return callsOf(script).map((call, index, all) => ({
    ...call,
    text: outer.text,
    folder: within(outer.folder, call.folder),
    outputs: [...call.outputs, ...outer.outputs],
    next: index === all.length - 1 ? outer.next : call.next,
    decidesExit: call.decidesExit && outer.decidesExit,
  }));
}

/** The programs that a call's output is piped through. */
export function filtersOf(call: Call, calls: Call[]): Call[] {
  return chainedTo(call, calls, "|");
}

/** The calls that run only if this one succeeds. */
export function callsAwaiting(call: Call, calls: Call[]): Call[] {
  return chainedTo(call, calls, "&&");
}

function chainedTo(call: Call, calls: Call[], operator: string): Call[] {
  const rest = calls.slice(calls.indexOf(call));
  return rest.slice(1, rest.findIndex(({ next }) => next !== operator) + 1);
}

export function within(folder: string, path: string): string {
  return /^(?:[/~]|[A-Za-z]:)/.test(path) ? path : posix.join(folder, path);
}

export function programOf({ words }: Call): string {
  return posix.basename(words[0] ?? "").replace(/\.(?:exe|cmd|bat)$/, "");
}

function unquoted(token: string): string {
  return token.replace(QUOTING, (_all, double?: string, single?: string, escaped?: string) =>
    double === undefined ? (single ?? escaped ?? "") : double.replace(/\\(["\\$`])/g, "$1"),
  );
}

const LOOKING =
  `ls ll cat head tail less grep rg find fd wc echo printf pwd which tree stat file diff sort uniq awk sed jq
  cut tr test [ true sleep date ps lsof carryover`.split(/\s+/);
const LOOKING_WITH_GIT = "status diff log show branch add commit grep blame rev-parse ls-files".split(" ");

/** Whether a call only looks around, and so neither fails in a way that matters nor fixes anything. */
export function onlyLooks(call: Call): boolean {
  const [program = "", verb = ""] = `${programOf(call)} ${call.words[1] ?? ""}`.split(" ");
  return program === "git" ? LOOKING_WITH_GIT.includes(verb) : LOOKING.includes(program);
}

/** Programs and verbs that fetch, ship or tidy. That one of them passes says nothing about the code. */
const CHORE_PROGRAMS = `git gh glab jj curl wget ssh scp rsync rm rmdir mv cp ln mkdir touch chmod kill pkill tar unzip
  open code docker kubectl aws gcloud az psql mysql sqlite3 source . export xargs for while`.split(/\s+/);
/** The flags run code that is written in the line. */
const CHORE_VERBS = `install i ci add remove uninstall sync get update upgrade push pull fetch login auth deploy publish
  release start stop serve dev up down migrate init -c -e -`.split(/\s+/);

export function isChoreCall(call: Call): boolean {
  return CHORE_PROGRAMS.includes(programOf(call)) || call.words.slice(1, 3).some((word) => CHORE_VERBS.includes(word));
}

const SOURCE_FILE = /^[^$*?{}`]+\.(?!(?:log|out|tmp|bak|pid)$)[A-Za-z]\w{0,9}$/;

/** The files that a line writes by redirection, `tee` or `sed -i`. */
export function filesWrittenBy(calls: Call[]): string[] {
  return calls.flatMap((call) => {
    const program = programOf(call);
    const operands = call.words.slice(1).filter((word) => word !== "" && !word.startsWith("-"));
    const inPlace = ["sed", "perl"].includes(program) && call.words.some((word) => /^-[a-zE]{0,3}i/.test(word));
    const written = [
      ...(["cat", "echo", "printf"].includes(program) ? call.outputs : []),
      ...(program === "tee" ? operands : []),
      ...(inPlace ? operands.slice(1).filter((word) => !/^s\W/.test(word) || /^s\.\w+$/.test(word)) : []),
    ];
    return written.filter((file) => SOURCE_FILE.test(file)).map((file) => within(call.folder, file));
  });
}

const COMMIT_LINE = /^\[[^\]\n]{1,200} ([0-9a-f]{7,40})\] (.+)/gm;
/** Git's words, and those of the usual hook managers. */
const COMMIT_REFUSED = /^(?:error|fatal):|^no changes added|(?:hook|script) (?:failed|exited)|\.{3}Failed$/m;
const MESSAGE_FLAG = /\bcommit\b[^\n]*? (?:-[a-z]*m|--message)[ =]?/;
const MESSAGE = /"\$\(cat <<.*\n\s*(.+)|"([^"\n]+)|'([^'\n]+)|([^\s;&|]+)/;

/** The commits that a command made: by what git printed, else by the message of a quiet commit that succeeded. */
export function commitsBy(calls: Call[], { command, output, failed }: Command): { sha?: string; subject: string }[] {
  const call = calls.find((one) => programOf(one) === "git" && one.words.some(isCommitting));
  if (!call) return [];
  const printed = [...output.matchAll(COMMIT_LINE)].map(([, sha, subject = ""]) => ({
    sha: sha?.slice(0, 7),
    subject,
  }));
  const isShortened = isCondensed(call) && !output.includes("FAILED: git");
  const isQuiet = isShortened || call.words.some((word) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(word));
  if (printed.length > 0 || failed || !isQuiet || /nothing (?:added )?to commit/.test(output)) return printed;
  if (!call.decidesExit && COMMIT_REFUSED.test(output)) return [];
  const message = new RegExp(`${MESSAGE_FLAG.source}(?:${MESSAGE.source})`);
  const subject = message.exec(command.slice(0, LONGEST_LINE))?.slice(1).find(Boolean);
  return subject ? [{ subject }] : [];
}

export function commitsUndoneBy(calls: Call[]): number {
  const resets = calls.filter(
    (call) => programOf(call) === "git" && call.words[1] === "reset" && !call.words.includes("--"),
  );
  const [, back] =
    resets.flatMap(({ words }) => words.map((word) => /^HEAD(~\d*|\^+)$/.exec(word))).find(Boolean) ?? [];
  return back ? Number(back.slice(1)) || back.length : 0;
}

function isCommitting(word: string): boolean {
  return ["commit", "cherry-pick", "revert"].includes(word);
}
