import { keywordsOf, overlapOf } from "../text/similarity.ts";
import { CJK, oneLine } from "../text/strings.ts";
import { isListed, worded } from "./phrases.ts";

const WRAP_INSIDE_CJK = new RegExp(`(?<=[${CJK}，。；：、])[ \\t]{0,8}\\n\\s*(?=[${CJK}])`, "g");
const CJK_CHARACTER = new RegExp(`[${CJK}]`, "g");
const SHORT_LINE = 55;
const STARTS_AFRESH = new RegExp(`^[A-Z${CJK}]`);
const LABELLED = /^(?:\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|[✅❌🚫⛔⚠•])/u;

/** Wrapped text on one line. Chinese and Japanese get no space at a wrap. */
export function rejoined(text: string): string {
  return oneLine(text.replace(WRAP_INSIDE_CJK, ""));
}

/** A paragraph's statements: people write one to a line without bullets, and such a line is no wrapped one. */
export function statementsOf(paragraph: string): string[] {
  const statements: string[] = [];
  const isProse = /[.。]\s*$/.test(paragraph.slice(-8));
  const isUnpunctuated = !/[,，、;；。]|\.\s/.test(paragraph);
  let previous = "";
  for (const line of paragraph.split("\n").map((written) => written.trim())) {
    const isWhole = weightOf(previous) < SHORT_LINE || isUnpunctuated;
    const endsEarly =
      !isProse && isWhole && !worded`(?:[,;:，；：、.。]|${"openEnd"})$`.test(previous) && STARTS_AFRESH.test(line);
    if (statements.length === 0 || endsEarly || LABELLED.test(line)) statements.push(line);
    else statements.push(`${statements.pop()}\n${line}`);
    previous = line;
  }
  return statements;
}

/** A length that is fair between scripts: one Chinese character says about as much as three letters. */
export function weightOf(text: string): number {
  return text.length + 2 * (text.match(CJK_CHARACTER)?.length ?? 0);
}

export function ruleKeywords(text: string): Set<string> {
  return keywordsOf(text, (word) => isListed(word, "unruled"), "byPair");
}

/** Whether nearly all of the shorter text's words are in the other. In a short rule, one other word makes another rule. */
export function saysTheSame(left: Set<string>, right: Set<string>): boolean {
  const shared = overlapOf(left, right).shared.length;
  const fewer = Math.min(left.size, right.size);
  return fewer < 3 ? shared === Math.max(left.size, right.size) : fewer - shared <= (fewer - 2) / 2.5;
}
