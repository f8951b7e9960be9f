// Where a sentence names commands: in backticks, in plain words, or by what they do.
import { isJust, meaningIn, says, worded } from "../../wording/phrases.ts";
import { isProgram, mayBeProse, takesWord } from "./programs.ts";

export interface CommandSpan {
  start: number;
  end: number;
  /** One for each command of a chain. */
  commands: string[][];
}

const INLINE_CODE = /`([^`]{1,300})`/g;
/** A run of the characters that commands are made of, without the punctuation of the sentence. */
const PLAIN_WORD = /\.\/\.\.\.|[\w@./:=~*+-]*[\w/*]|(?<= )\.(?= |,|\.?$)/g;
const CHAIN = /\s*(?:&&|\|\|?(?= )|; )\s*/;
/** A comment, a redirection, and what the reader is to fill in. */
const NO_OPERAND = /(?:^| )#.*| \d?>.*|"[^"]*"|'[^']*'|<[^<>]*>|\[[^\]]*\]|\S*[${…]\S*|(?<!\S)\.\.\.(?!\S)/g;
const COMMAND_START = /^(?:[A-Z_]+=\S* )*[a-z./][\w./@-]*(?: |$)/;
/** Brackets, an operator, a type or a property. */
const CODE = /[(){}]| [:=!<]?=|^\w+ (?:\* as |\w+: )|^\w+\.(?!(?:sh|py)\b)/;
const LONG_FLAG = /^--[a-z][\w-]+(?:[= ]\S+)?$/;
const ARGUMENT = /^-|[./:=_*]/;
const LONGEST_VERB = 20;
const SHELL_PROMPT = /^\s*[$%>] /;

/** The commands of a line of shell. Nothing for a line of another language. */
export function commandsIn(line: string): string[][] {
  const parts = line.replace(SHELL_PROMPT, "").replace(NO_OPERAND, "").trim().split(CHAIN);
  const commands = parts.filter((part) => COMMAND_START.test(part) && !CODE.test(part));
  // "Never `curl … | sh`" is about neither program by itself.
  const isTelling = (words: string[]): boolean => parts.length === 1 || (words.length > 1 && words[0] !== "cd");
  return commands.map((part) => part.split(/\s+/)).filter(isTelling);
}

/** With `isHeadline`, any word that follows "run" is taken for a program. */
export function spansIn(sentence: string, isHeadline: boolean): CommandSpan[] {
  const quoted = [...sentence.matchAll(INLINE_CODE)].flatMap(
    ({ 0: whole, 1: code = "", index: start }): CommandSpan[] => {
      const isAlone = !code.trim().includes(" ");
      const isCommand = !isAlone || isProgram(code) || followsRun(sentence, start);
      const commands = LONG_FLAG.test(code) ? [code.split(" ")] : commandsIn(isCommand ? code : "");
      return commands.length > 0 ? [{ start, end: start + whole.length, commands }] : [];
    },
  );
  const prose = sentence.replace(INLINE_CODE, (code) => "`".repeat(code.length));
  return [...quoted, ...plainSpansIn(prose, isHeadline && says(prose, "runVerb"))].sort(
    (left, right) => left.start - right.start,
  );
}

/** The command for an act that people seldom spell out, as in "before you commit". */
export function actIn(sentence: string): string[] | undefined {
  return meaningIn(sentence.replace(INLINE_CODE, "`"), "acts")?.split(" ");
}

export function followsRun(sentence: string, start: number): boolean {
  return worded`${"runVerb"} $`.test(sentence.slice(Math.max(0, start - LONGEST_VERB), start));
}

function plainSpansIn(prose: string, mayRunAny: boolean): CommandSpan[] {
  const spans: CommandSpan[] = [];
  let open: { span: CommandSpan; words: string[] } | undefined;
  for (const { 0: written, index: start } of prose.matchAll(PLAIN_WORD)) {
    if (open && prose.slice(open.span.end, start) === " " && continues(open.words, written)) {
      open.words.push(written);
      open.span.end = start + written.length;
      continue;
    }
    const word = start === 0 && !mayBeProse([written.toLowerCase()]) ? written.toLowerCase() : written;
    const isRun = (): boolean =>
      mayRunAny && COMMAND_START.test(word) && !endsCommand(word) && followsRun(prose, start);
    open = undefined;
    if (!isProgram(word) && !LONG_FLAG.test(word) && !isRun()) continue;
    const words = [word];
    open = { words, span: { start, end: start + word.length, commands: [words] } };
    spans.push(open.span);
  }
  return spans.filter(({ start, commands }) => !commands.some(mayBeProse) || followsRun(prose, start));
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
