// Standing instructions in a user's prompt, such as "from now on, use pnpm". A false one costs the user a decision, so
// what could be a report, a question or a wish for this task alone is passed over.
import { oneLine } from "../../text/strings.ts";
import { sentencesOf } from "../answer/claims.ts";
import { withoutPastes } from "./pastes.ts";

export interface Instruction {
  /** The instruction by itself. */
  title: string;
  /** The sentence as it was said. */
  quote: string;
}

const LENGTH = { least: 2, most: 240 };
/** In a longer prompt, "never" and "always" mostly specify the task. */
const SHORT_PROMPT = 500;

const COURTESY =
  /^(?:(?:and|also|but|oh|ok|okay|no|btw|by the way|one more thing|important|note|please|just|另外|还有|请)[,:，：]? *)+/i;
const LASTING = [
  /^(?:from now on|going forward|in (?:the )?future|from here on(?: out)?),? (?:please )?(?!(?:we|I|it) (?:might|may|could|will probably|want to add)\b)(.+)/i,
  /^(.+?),? (?:from now on|going forward)[.!]*$/i,
  /^remember(?: that|:|,| this:)? (?!(?:when|how|what|why|where|the (?:time|bug|error)|to|this|that)\b)(.+)/i,
  /^remember to (.*\b(?:always|never|before|after|when(?:ever)?|every|each)\b.*)/i,
  /^(?:从现在(?:起|开始)|從現在(?:起|開始)|从今以后|今后|今後|往后|记住|記住)[,，:： ]*(.+)/,
  /^(?:以后|以後)(?![再可会會有的])[,， ]*(.+)/,
];
const HABIT = [
  /^(?:you (?:should|must) )?((?:always|never|(?:don't|do not) ever) (?!(?:mind|been|had|got|seen|heard|thought|knew|saw|said|did|was|the|an?|again|true|false|null|empty|\w+ed|\w*[^s\W]s|\w{2,}ing)\b)[a-z]+\b.+)/i,
  /^((?:永远|永遠|始终|始終|总是|總是|一律|绝对|絕對|千万)(?:都)?(?:不要|不能|别|別|要|使用|用).+)/,
];
const PASSING =
  /[?？]|[吗嗎呢][。]?$|\b(?:for now|this time|today|just this once|in this (?:task|pr|session|function|case|turn))\b|\[pasted|\[redacted\]|\[forgotten\]|这次|暂时/i;

export function instructionsIn(prompt: string): Instruction[] {
  if (
    !/always|ever|remember|from (?:now|here)|going forward|future|[后後记記远遠终終总總律对對万]|现在|現在/i.test(
      prompt,
    )
  )
    return [];
  const text = withoutPastes(prompt.replace(/```[^]*?(?:```|$)/g, ""));
  const forms = text.length <= SHORT_PROMPT ? [...LASTING, ...HABIT] : LASTING;
  // A list after a lead-in is a specification.
  const lines = text.split("\n").filter((line) => !/^\s*(?:[>|#"]|[-*] |\d+\. )/.test(line));
  return lines.flatMap(sentencesOf).flatMap((sentence) => {
    const quote = oneLine(sentence);
    if (quote.length > LENGTH.most || PASSING.test(quote)) return [];
    const bare = quote.replace(COURTESY, "");
    const said = forms
      .map((form) => form.exec(bare)?.[1])
      .find(Boolean)
      ?.replace(/[.!。！]+$/, "");
    const isWhole =
      said &&
      (said.split(" ").length >= LENGTH.least || /[\u4e00-\u9fff]{2}/.test(said)) &&
      !/\b(?:that|this|it)$/i.test(said.split(" ").length < 4 ? said : "");
    return isWhole ? [{ title: said.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase()), quote }] : [];
  });
}
