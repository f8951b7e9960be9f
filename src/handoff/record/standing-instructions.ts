// Standing instructions in a user's prompt, such as "from now on, use pnpm". A false one costs the user a decision, so
// what could be a report, a question or a wish for this task alone is passed over.
import { sentencesOf } from "../../text/sentences.ts";
import { oneLine } from "../../text/strings.ts";
import { contains, says, worded } from "../../wording/phrases.ts";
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

/** A question, or a sentence of which a part is gone. */
const NOT_ASSERTED = /[?？]|\[pasted|\[redacted\]|\[forgotten\]/i;

export function instructionsIn(prompt: string): Instruction[] {
  if (!contains(prompt, "instructionCue")) return [];
  const text = withoutPastes(prompt.replace(/```[^]*?(?:```|$)/g, ""));
  // A list after a lead-in is a specification.
  const lines = text.split("\n").filter((line) => !/^\s*(?:[>|#"]|[-*] |\d+\. )/.test(line));
  return lines.flatMap(sentencesOf).flatMap((sentence) => {
    const quote = oneLine(sentence);
    if (quote.length > LENGTH.most || !contains(quote, "instructionCue")) return [];
    if (NOT_ASSERTED.test(quote) || says(quote, "passing")) return [];
    const bare = quote.replace(worded`^(?:${"courtesy"}[,:，：]? *)+`, "");
    const said = instructionIn(bare, text.length <= SHORT_PROMPT)?.replace(/[.!。！]+$/, "") ?? "";
    const words = said.split(" ");
    const isWhole = words.length >= LENGTH.least || /[\u3041-\u30ff\u4e00-\u9fff]{2}/.test(said);
    if (!isWhole || (words.length < 4 && worded`${"pronoun"}$`.test(said))) return [];
    return [{ title: said.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase()), quote }];
  });
}

function instructionIn(sentence: string, takesHabits: boolean): string | undefined {
  const forms = [
    worded`^${"fromNowOn"}[,，:： ]*(?:${"please"} )?(?![,，:： ]|${"musing"})(.+)`,
    worded`^(.+?),? ${"closingFromNowOn"}[.!]*$`,
    worded`^${"remember"} (?!${"recollection"})(.+)`,
    worded`^${"rememberTo"} (.*${"everyTime"}.*)`,
    ...(takesHabits ? [worded`^(?:${"youShould"} )?(${"habit"}(?!\b ${"noHabit"}).+)`] : []),
  ];
  return forms.map((form) => form.exec(sentence)?.[1]).find(Boolean);
}
