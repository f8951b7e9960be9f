// Reads a command line well enough to tell what it ran. Nothing here runs anything.
import { posix } from "node:path";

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
  /** Where earlier `cd`s have led, from the line's starting folder. */
  folder: string;
  /** Files that its output is redirected to. */
  outputs: string[];
  /** Whether the line's exit status is certain to be a failure if this call fails. */
  decidesExit: boolean;
}

const LONGEST_LINE = 20_000;
const HEREDOC = /<<-? ?(["']?)(\w+)\b\1([^\n]*)\n[^]*?(?:\n[ \t]*\2(?=\n|$)|$)/g;
const OPERATOR = /&&|\|\||\d?>&\d|[&\d]?>>?|[;|\n&()]/;
const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;|&<>()"'\\])+/;
const TOKEN = /* @__PURE__ */ anyOf([OPERATOR, WORD], "g");
const SEPARATORS = ["&&", "||", ";", "|", "\n", "&", "(", ")"];
const QUOTING = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g;

/** What comes before the program that matters. */
const WRAPPER = /* @__PURE__ */ anyOf([
  /^(?:\w+=\S*|time|sudo|env|nice|do|then|exec|xvfb-run|g?timeout \S+) /,
  /^(?:npx|bunx|uvx)(?: -\S+)* /,
  /^(?:uv|poetry|pipenv|pdm|hatch|rye|pixi) run(?: --(?:with|group|extra|python|package) \S+| -\S+)* /,
  /^(?:pnpm|npm|yarn|bundle) (?:exec|dlx)(?: --)? /,
  /^(?:\S*python[\d.]*|coverage run) -m /,
  /^docker[- ]compose (?:run|exec)(?: -\S+)* \S+ /,
]);

export function anyOf(patterns: RegExp[], flags?: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}

export function callsOf(commandLine: string): Call[] {
  const line = commandLine.slice(0, LONGEST_LINE).replace(HEREDOC, "$3").replaceAll("\\\n", " ").trim();
  const tokens: string[] = line.match(TOKEN) ?? [];
  const lastLoose = tokens.findLastIndex((token) => ["||", ";", "|", "\n", "&"].includes(token));
  const calls: Call[] = [];
  let [folder, words, outputs] = [".", [] as string[], [] as string[]];

  [...tokens, ";"].forEach((token, index) => {
    if (!SEPARATORS.includes(token)) {
      if (/^[&\d]?>>?$/.test(tokens[index - 1] ?? "")) outputs.push(unquoted(token));
      else if (!/^[&\d]?>/.test(token)) words.push(unquoted(token));
      return;
    }
    const own = unwrapped(words);
    if (own[0] === "cd") folder = within(folder, own[1] ?? ".");
    else if (own.length > 0) calls.push({ words: own, folder, outputs, decidesExit: index > lastLoose });
    [words, outputs] = [[], []];
  });
  return calls;
}

export function within(folder: string, path: string): string {
  return /^(?:[/~]|[A-Za-z]:)/.test(path) ? path : posix.join(folder, path);
}

export function programOf({ words }: Call): string {
  return posix.basename(words[0] ?? "").replace(/\.(?:exe|cmd)$/, "");
}

function unquoted(token: string): string {
  return token.replace(QUOTING, (_all, double?: string, single?: string, escaped?: string) =>
    double === undefined ? (single ?? escaped ?? "") : double.replace(/\\(["\\$`])/g, "$1"),
  );
}

function unwrapped(words: string[]): string[] {
  const start = words.slice(0, 12).map((word) => word.replace(/\s/g, "_"));
  const wrapper = WRAPPER.exec(start.join(" "))?.[0];
  return wrapper ? unwrapped(words.slice(wrapper.split(" ").length - 1)) : words;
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
const MESSAGE_FLAG = /\bcommit\b[^\n]*? (?:-[a-z]*m|--message)[ =]?/;
const MESSAGE = /"\$\(cat <<.*\n\s*(.+)|"([^"\n]+)|'([^'\n]+)|(\S+)/;

/** The commits that a command made: by what git printed, else by the message of a quiet commit that succeeded. */
export function commitsBy(calls: Call[], { command, output, failed }: Command): { sha?: string; subject: string }[] {
  const call = calls.find((one) => programOf(one) === "git" && one.words.some(isCommitting));
  if (!call) return [];
  const printed = [...output.matchAll(COMMIT_LINE)].map(([, sha, subject = ""]) => ({
    sha: sha?.slice(0, 7),
    subject,
  }));
  const isQuiet = call.words.some((word) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(word));
  if (printed.length > 0 || failed || !isQuiet || /nothing (?:added )?to commit/.test(output)) return printed;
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
