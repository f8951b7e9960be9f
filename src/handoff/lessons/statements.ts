// What the user says in a prompt, sentence by sentence, without what was pasted or quoted into it.
import { BULLET, headingIn } from "../../text/markdown.ts";
import { splitSentences } from "../../text/sentences.ts";
import { oneLine, withoutMiddle } from "../../text/strings.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import { withoutPastes } from "../record/pastes.ts";

export interface Statement {
  /** As it was said. */
  text: string;
  /** The same without its quotations and code, whose words are not the user's. */
  own: string;
  /** It is an item of a list, as in a specification, or follows a line such as "The error is:". */
  isListed: boolean;
  isQuestion: boolean;
}

/** Of a longer prompt, the middle is not read. */
const LONGEST_READ = 12_000;
const LONGEST_STATEMENT = 600;
const FENCED = /```[^]*?(?:```|$)/g;
/** A long line that breaks off in the middle of a sentence. */
const WRAP = /(?<=[^\n]{60}[\w,`*])\n(?= *[a-z`(])/g;
const NOT_SAID = /^\s*(?:[>|]|#+ )|\[pasted /;
const QUOTATION = /`[^`]*`|"[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|「[^」]*」|(?<!\w)'[^']*'(?!\w)/g;
const COMMAND_NAME = /^\/[\w:-]+ /;
/** Long enough to be a remark of its own, where "(for now)" is not. */
const ASIDE = /\([^()]{16,}\)/g;
const CLAUSE_END = /[,;:](?: |$)|[，；：、()（）]| [-–—]+ |\.{2,}/;

/** None for a prompt that opens with a heading: that is a plan or a document, which the user only passes on. */
export function statementsIn(prompt: string): Statement[] {
  const read = withoutMiddle(prompt, LONGEST_READ);
  const lines = withoutPastes(read.replace(COMMAND_NAME, "").replace(FENCED, "")).replace(WRAP, " ").split("\n");
  if (lines.length > 1 && headingIn(lines[0] ?? "")) return [];
  return lines.flatMap((line, index) => {
    if (NOT_SAID.test(line)) return [];
    const isListed = BULLET.test(line) || introduces(lines[index - 1]?.trim() ?? "");
    const sentences = splitSentences(oneLine(line.replace(BULLET, "").replaceAll("**", "")), { inLowerCase: true });
    return withExceptionsJoined(sentences).flatMap((text) => {
      const own = text.replaceAll("’", "'").replace(QUOTATION, "x");
      if (text.length > LONGEST_STATEMENT) return [];
      return [{ text, own, isListed, isQuestion: /[?？]/.test(own) }];
    });
  });
}

/** "Always lint. Except for docs." is one statement. */
function withExceptionsJoined(sentences: string[]): string[] {
  const joined: string[] = [];
  for (const text of sentences)
    joined.push(joined.length > 0 && opensWith(text, "limiting") ? `${joined.pop()} ${text}` : text);
  return joined;
}

/** "Important:" introduces only the user's own words. */
function introduces(line: string): boolean {
  return /[:：]$/.test(line) && withoutCourtesy(line) !== "" && !says(line, "instructionCue");
}

/** Each without the "and" or "please" that it opens with, so that a command starts with its verb. */
export function clausesOf({ own }: Statement): string[] {
  const clauses = own.split(CLAUSE_END).flatMap((part) => part.split(worded` ${"betweenClauses"} `));
  return clauses.map((clause) => withoutCourtesy(clause.trim())).filter(Boolean);
}

export function withoutCourtesy(text: string): string {
  return text.replace(worded`^(?:${"courtesy"}[,:，：]? *)+`, "");
}

/** Whether it says that it holds only for the moment, as with "for now". */
export function isPassing({ own }: Statement): boolean {
  return says(own.replace(ASIDE, "").split(worded` ${"but"} `)[0] ?? "", "passing");
}
