// Outright rules in a user's prompt, such as "from now on, use pnpm". They are served in later sessions with no one's
// say, so what could be a report, a question or a wish for this task alone is passed over.
import { sumOf } from "../../text/collections.ts";
import { contains, says, worded } from "../../wording/phrases.ts";
import { clausesOf, isPassing, withoutCourtesy, type Statement } from "./statements.ts";

export interface Rule {
  /** The rule by itself. */
  title: string;
  /** The sentence as it was said. */
  quote: string;
}

const LENGTH = { least: 2, most: 240 };
/** In a longer prompt, "never" and "always" mostly specify the task. */
const SHORT_PROMPT = 500;
const PART_GONE = /\[redacted\]|\[forgotten\]/i;

export function rulesIn(statements: Statement[]): Rule[] {
  const takesHabits = sumOf(statements, ({ text }) => text.length) <= SHORT_PROMPT;
  return statements.filter(mayBeRule).flatMap(({ text: quote }) => {
    const said = ruleIn(withoutCourtesy(quote), takesHabits)?.replace(/[.!。！]+$/, "") ?? "";
    const words = said.split(" ");
    const isWhole = words.length >= LENGTH.least || /[\u3041-\u30ff\u4e00-\u9fff]{2}/.test(said);
    if (!isWhole || (words.length < 4 && worded`${"pronoun"}$`.test(said))) return [];
    return [{ title: said.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase()), quote }];
  });
}

/** A list is a specification, and a sentence that ends in a colon or speaks of "this file" is not all there. */
function mayBeRule(statement: Statement): boolean {
  const { text, own, isListed, isQuestion } = statement;
  if (isListed || isQuestion || text.length > LENGTH.most || !contains(own, "instructionCue")) return false;
  const isWhole = !PART_GONE.test(text) && !/[:：]$/.test(text) && !says(own, "unnamed");
  return isWhole && !isPassing(statement) && !reportsFault(statement) && !says(withoutCourtesy(own), "featureWish");
}

/** As "Always on top doesn't work" does, and "Never merge if the build is broken" does not. */
function reportsFault(statement: Statement): boolean {
  const [main = ""] = (clausesOf(statement)[0] ?? "").split(worded`${"supposing"}`);
  return says(main, "faultReport");
}

function ruleIn(sentence: string, takesHabits: boolean): string | undefined {
  const forms = [
    worded`^${"fromNowOn"}[,，:： ]*(?:${"please"} )?(?![,，:： ]|${"musing"})(.+)`,
    worded`^(.+?),? ${"closingFromNowOn"}[.!]*$`,
    worded`^${"remember"} (?!${"recollection"})(.+)`,
    worded`^${"rememberTo"} (.*${"everyTime"}.*)`,
    ...(takesHabits ? [worded`^(?:${"youShould"} )?(${"habit"}(?!\b ${"noHabit"}).+)`] : []),
  ];
  return forms.map((form) => form.exec(sentence)?.[1]).find(Boolean);
}
