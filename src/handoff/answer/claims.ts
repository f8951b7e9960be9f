// Whether what an agent says or commits settles an open item. Only wording that we know to mean "done" does.
import { range } from "../../text/collections.ts";
import { keywordsOf, overlapOf } from "../../text/similarity.ts";
import { comparable, memoize } from "../../text/strings.ts";
import { isJust, isListed, says, worded } from "../../wording/phrases.ts";

const FEW_MORE_WORDS = 3;
const SHARES = { covering: 0.85, restating: 0.6, touching: 0.5 };
const MOST_NUMBERS = 30;
const LEAST_OF_A_TASK = 3;
/** A sentence in brackets. A word or two there, as in "Add the tests (Windows)", tell one item from another. */
const CLOSING_REMARK = / \((?:[^() ]+ ){4,}[^()]+\)\.?$/;
/** As in "docs: mention the flag". */
const COMMIT_TYPE = /^\w+(?:\([^()]*\))?!?: /;

const stemsOf = memoize((text: string) => keywordsOf(text, (word) => isListed(word, "unsaid"), "bySign"));

/** An item without the words that announce it, and the remark that follows it. */
const taskOf = memoize((item: string) => {
  const task = item.replace(worded`^(?:${"beforeAnnouncing"},? )?${"intending"} `, "");
  const bare = task.replace(CLOSING_REMARK, "");
  // After "Add tests", the brackets say which.
  return stemsOf(bare).size >= LEAST_OF_A_TASK ? bare : task;
});

/** What is to be made: "the cache" of "Next I'll add the cache (see above)" and of "The cache is not done yet". */
const objectOf = memoize((item: string) =>
  taskOf(item).replace(worded`^${"making"} | ${"makingLast"}$| ${"notMade"}[.!]?$`, ""),
);

const clausesOf = memoize((text: string) => text.split(worded`; |；| (?:${"but"}|${"newClause"}) `));
const hasException = memoize((text: string) => says(text, "leftAlone") || says(text, "onlyNaming"));

/** Whether `text` says all that `item` says, in any word order and tense. */
export function covers(text: string, item: string): boolean {
  if (stemsOf(item).size < 2) return comparable(text) === comparable(item);
  const { share, missing } = overlapOf(stemsOf(item), stemsOf(text));
  return share >= SHARES.covering && !missing.some((stem) => /\d/.test(stem));
}

/** Whether two open items are one, as "Handle empty rows" and "Empty rows still need handling" are. */
export function restates(one: string, other: string): boolean {
  const addsLittle = (longer: string, shorter: string): boolean => {
    const { share, missing } = overlapOf(stemsOf(longer), stemsOf(shorter));
    return covers(longer, shorter) && share >= SHARES.restating && !missing.some((stem) => /\d/.test(stem));
  };
  return comparable(one) === comparable(other) || addsLittle(one, other) || addsLittle(other, one);
}

/** Whether a sentence is about an item, whatever it says of it. */
export function touchesOn(sentence: string, item: string): boolean {
  const [fewer, more] = [stemsOf(objectOf(item)), stemsOf(sentence)].sort((one, other) => one.size - other.size);
  return overlapOf(fewer ?? [], more ?? new Set()).share >= SHARES.touching;
}

export function sharesWords(sentence: string, item: string): boolean {
  return overlapOf(stemsOf(objectOf(item)), stemsOf(sentence)).shared.length > 0;
}

/** Whether something that is known to be done, such as a commit or a finished todo, is this item. */
export function achieves(deed: string, item: string): boolean {
  const object = objectOf(item);
  const isAboutIt = stemsOf(deed).size <= stemsOf(object).size + FEW_MORE_WORDS;
  const isWorded = covers(deed, item) || covers(deed, taskOf(item));
  if (!isMaking(item)) return isWorded;
  if (isWorded) return !isOtherWork(deed.replace(COMMIT_TYPE, ""), item);
  return isAboutIt && covers(deed, object) && !isOtherWork(deed, item);
}

/** "Add tests for the cache" and "Remove the cache" are other work than "Add the cache". */
function isOtherWork(deed: string, item: string): boolean {
  const isOther = (word: string): boolean => isJust(comparable(word), "otherWork") && !sharesWords(word, item);
  // In "Wrote and tested the cache", the first verb has the same object.
  const bearsOnIt = (part: string): boolean =>
    sharesWords(part, item) || worded`(?:${"achieved"}|${"making"})$`.test(part);
  const parts = deed.split(worded`, | ${"alongWith"} `).filter(bearsOnIt);
  return parts.length > 0 && parts.every((part) => part.split(" ").some(isOther));
}

/** Whether what the user waves off is the item itself, and not a part of it, as "the header row of the export" is. */
export function isItself(refused: string, item: string): boolean {
  const [first = ""] = stemsOf(refused.replace(worded`^\W*(?:to )?(?:${"making"}|${"order"}) `, ""));
  return achieves(refused, item) && stemsOf(item).has(first);
}

/** Whether a sentence says that an item is done. */
export function reportsDone(claim: string, item: string): boolean {
  return clausesDone(claim, item).some((clause) => achieves(clause, item) && isClaimBeside(clause, item));
}

/** The same, more loosely, for a step that the agent was just told to take: by the words that set it apart from the others. */
export function reportsStep(claim: string, step: string, others: string[]): boolean {
  return clausesDone(claim, step).some((clause) => achievesStep(clause, step, others) && isClaimBeside(clause, step));
}

/** Its clauses, without one such as "except for the cache". An item that is worded alike is held against all of it. */
function clausesDone(claim: string, item: string): string[] {
  const done = hasException(claim) && !hasException(item) ? withoutException(claim) : claim;
  return clausesOf(item).length > 1 ? [done] : clausesOf(done);
}

/** An exception runs to the sentence's end, but one that opens it, as in "Instead of polling, …", only to the comma. */
function withoutException(claim: string): string {
  const main = claim.replace(worded`^${"onlyNaming"}[^,]*, `, "");
  return main.split(worded`${"leftAlone"}|${"onlyNaming"}`)[0] ?? "";
}

export function achievesStep(deed: string, step: string, others: string[]): boolean {
  return distinctShareOf(deed, step, others) > SHARES.touching;
}

/** How much a text has of the words that set a step apart from the others. */
export function distinctShareOf(text: string, step: string, others: string[]): number {
  const distinct = [...stemsOf(objectOf(step))].filter((stem) => !others.some((other) => stemsOf(other).has(stem)));
  return overlapOf(distinct, stemsOf(text)).share;
}

/** Whether a passage goes into an item. A few words would be in it by chance. */
export function dwellsOn(passage: string, item: string): boolean {
  const { share, shared } = overlapOf(stemsOf(item), stemsOf(passage));
  return share >= SHARES.restating && shared.length > FEW_MORE_WORDS;
}

/** Whether an item asks for something to be written or changed. */
export function isMaking(item: string): boolean {
  return objectOf(item) !== taskOf(item);
}

/** An item's own words are no sign that it is done: it may only be listed again. */
function isClaimBeside(claim: string, item: string): boolean {
  const own = new Set(comparable(taskOf(item)).split(" "));
  const added = claim
    .replace(item, "")
    .split(" ")
    .filter((word) => !own.has(comparable(word)));
  const rest = added.join(" ");
  const isItsVerb = (word: string): boolean =>
    says(word, "reporting") && overlapOf(stemsOf(word), stemsOf(item)).share > 0;
  if (!isClaim(rest) || says(rest, "hedging")) return false;
  return rest.startsWith("[x]") || says(rest, "achieved") || added.some(isItsVerb);
}

export function isClaim(sentence: string): boolean {
  return (
    !/[?？]/.test(sentence) &&
    !says(sentence, "negation") &&
    (sentence.startsWith("[x]") || says(sentence, "achieved") || says(sentence, "reporting"))
  );
}

/** A step that tells the user to give a slash command is taken when they give it. */
export function givesCommandOf(prompt: string, step: string): boolean {
  const [name = ""] = prompt.split(" ");
  return name.startsWith("/") && ["`", " "].some((end) => step.includes(`\`${name}${end}`));
}

/** A commit may only begin an item, note it down or take it back. */
export function isFinishedCommit(subject: string): boolean {
  return !says(subject, "unfinishedCommit");
}

/** The numbers of "steps 1, 2 and 4-6". */
export function stepNumbersIn(sentence: string): number[] {
  const mention = worded`${"step"} ?#?\d+(?:(?:[-–〜~、,&]| |${"and"}|${"through"}){1,3}\d+)*`;
  return (sentence.match(mention.regexFor(sentence, "gi")) ?? []).flatMap(numbersIn);
}

export function numbersIn(list: string): number[] {
  const spans = list.matchAll(worded`(\d+)(?: ?(?:[-–〜~]|${"through"}) ?(\d+))?`.regexFor(list, "gi"));
  return [...spans].flatMap(([, first, last = first]) =>
    range(Math.max(0, Math.min(MOST_NUMBERS, Number(last) - Number(first) + 1)), Number(first)),
  );
}
