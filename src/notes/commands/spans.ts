// Where a sentence names commands: in backticks, in plain words, or by what they do.
import { isJust, meaningIn, worded } from "../../wording/phrases.ts";
import { isEverydayWord, isProgram, takesWord } from "./programs.ts";

export interface Span {
  start: number;
  end: number;
  /** One for each command of a chain. */
  commands: string[][];
}

const INLINE_CODE = /`([^`]{1,300})`/g;
/** A run of the characters that commands are made of, without the punctuation of the sentence. */
const PLAIN_WORD = /[\w@./:=~*+-]*[\w/*]|(?<= )\.(?= |,|\.?$)/g;
const CHAIN = /\s*(?:&&|\|\|?(?= )|; )\s*/;
/** A comment, a redirection, and what the reader is to fill in. */
const NO_OPERAND = /(?:^| )#.*| \d?>.*|"[^"]*"|'[^']*'|<[^<>]*>|\[[^\]]*\]|\S*[${…]\S*|(?<!\S)\.\.\.(?!\S)/g;
const COMMAND_START = /^(?:[A-Z_]+=\S* )*[a-z./][\w./@-]*(?: |$)/;
const CODE = /[(){}]| [:=!<]?=/;
const LONG_FLAG = /^--[a-z][\w-]+(?:=\S+)?$/;
const ARGUMENT = /^-|[./:=_*]/;
const SHELL_PROMPT = /^\s*[$%>] /;

/** The commands of a line of shell. Nothing for a line of another language. */
export function commandsIn(line: string): string[][] {
  const parts = line.replace(SHELL_PROMPT, "").replace(NO_OPERAND, "").trim().split(CHAIN);
  const commands = parts.filter((part) => COMMAND_START.test(part) && !CODE.test(part));
  // What a pipe leads into is seldom what a note is about.
  return commands
    .map((part) => part.split(/\s+/))
    .filter(([program]) => !["cd", "head", "tail", "tee"].includes(program ?? ""));
}

/** With `isHeadline`, any word that follows "run" is taken for a program. */
export function spansIn(sentence: string, isHeadline: boolean): Span[] {
  const quoted = [...sentence.matchAll(INLINE_CODE)].flatMap(({ 0: whole, 1: code = "", index: start }): Span[] => {
    const isAlone = !code.trim().includes(" ");
    const isCommand = !isAlone || isProgram(code) || followsRun(sentence, start);
    const commands = LONG_FLAG.test(code) ? [[code]] : commandsIn(isCommand ? code : "");
    return commands.length > 0 ? [{ start, end: start + whole.length, commands }] : [];
  });
  const prose = sentence.replace(INLINE_CODE, (code) => "`".repeat(code.length));
  return [...quoted, ...plainSpansIn(prose, isHeadline)].sort((left, right) => left.start - right.start);
}

/** The command for an act that people seldom spell out, as in "before you commit". */
export function actIn(sentence: string): string[] | undefined {
  return meaningIn(sentence.replace(INLINE_CODE, "`"), "acts")?.split(" ");
}

function followsRun(sentence: string, start: number): boolean {
  return worded`${"runVerb"} $`.test(sentence.slice(0, start));
}

function plainSpansIn(prose: string, isHeadline: boolean): Span[] {
  const spans: Span[] = [];
  let open: { span: Span; words: string[] } | undefined;
  for (const { 0: written, index: start } of prose.matchAll(PLAIN_WORD)) {
    if (open && prose.slice(open.span.end, start) === " " && continues(open.words, written)) {
      open.words.push(written);
      open.span.end = start + written.length;
      continue;
    }
    const word = start === 0 && !isEverydayWord(written.toLowerCase()) ? written.toLowerCase() : written;
    const isRun = (): boolean =>
      isHeadline && COMMAND_START.test(word) && !endsCommand(word) && followsRun(prose, start);
    open = undefined;
    if (!isProgram(word) && !LONG_FLAG.test(word) && !isRun()) continue;
    const words = [word];
    open = { words, span: { start, end: start + word.length, commands: [words] } };
    spans.push(open.span);
  }
  const isProse = ({ start, end }: Span): boolean =>
    isEverydayWord(prose.slice(start, end)) && !followsRun(prose, start);
  return spans.filter((span) => !isProse(span));
}

/** Prose does not show where a command ends, so it takes only the words that are sure to belong to it. */
function continues(words: string[], word: string): boolean {
  const [first = "", last = ""] = [words[0], words.at(-1)];
  if (LONG_FLAG.test(first)) return false;
  if (ARGUMENT.test(word)) return word !== "-" && !/^e\.g|^i\.e|:$/.test(word);
  if (last === "sudo") return isProgram(word);
  const isOpen =
    takesWord(last) || (words.length === 1 && !isProgram(first)) || ["-m", "npx"].includes(words.at(-2) ?? last);
  return isOpen && /^[a-z]/.test(word) && !endsCommand(word);
}

function endsCommand(word: string): boolean {
  return isJust(word, "afterCommand");
}
