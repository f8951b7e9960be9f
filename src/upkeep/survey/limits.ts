// The words that limit a rule: above it, before it and after it. A label is kept unless it is known to limit nothing.
import { addToGroup } from "../../text/collections.ts";
import { overlapOf } from "../../text/similarity.ts";
import { meaningIn, meaningOf, opensWith, says, worded } from "../../wording/phrases.ts";
import { ruleKeywords, weightOf } from "../../wording/statements.ts";
import type { Passage } from "./passages.ts";

/** A passage up to this long is taken whole. */
const WHOLE_PASSAGE = 220;
/** After a list, a remark shorter than this leaves out what it is about. */
const SHORTEST_AFTERWORD = 40;
/** An exception is held against this many passages before it. */
const REACH_OF_EXCEPTION = 20;
const MARKS = /^[\p{Extended_Pictographic}\ufe0f✓✗\s]+/u;
const NUMBERING = /^\d{1,2}(?:\.\d{1,2})*[.)、]\s*/;
const CLOSING_MARKS = /[\p{Extended_Pictographic}\ufe0f\s:：.。!]{1,20}$/u;
const CROSSED_OUT = /^[❌🚫⛔✗]/u;
const CODE = /`[^`]*`/g;
const LIMITING_NOTHING = worded`${"generalLabel"}|${"bindingHeading"}|${"rulesHeading"}|${"styleHeading"}`;

export function withoutMarks(text: string): string {
  return text.replace(MARKS, "");
}

function bare(label: string): string {
  return withoutMarks(label).replace(NUMBERING, "").replace(CLOSING_MARKS, "");
}

/** What is left of a label without words such as "Important rules". */
function topicOf(label: string): string {
  return label.split(LIMITING_NOTHING).join(" ");
}

function isGeneral(label: string): boolean {
  return !/\p{L}/u.test(topicOf(label));
}

/** What an item takes from its list: "Never: " before "Force push". */
export function orderOver({ isItem, lead, headings, text }: Passage): string {
  if (!isItem || opensWith(withoutMarks(text), "alreadyRule")) return "";
  const labels = [lead, headings.at(-1) ?? ""].map(bare);
  const given = labels.map((label) => meaningOf(label, "leads")).find(Boolean);
  // In a report, a cross marks what is missing.
  const isCrossedOut = CROSSED_OUT.test(text) && !labels.some((label) => says(label, "reportingHeading"));
  return given ?? (isCrossedOut ? "Avoid: " : "");
}

/** The labels that say more than the rule does itself, each with a colon: "Releases: Before you tag: ". */
export function scopeOf(passage: Passage, rule: string): string {
  const ordering = [passage.lead, passage.headings.at(-1) ?? ""].map(bare).filter((one) => meaningOf(one, "leads"));
  const labels = passage.labels.map(bare).filter((label) => !(passage.isItem && ordering.includes(label)));
  const isOrdered = orderOver(passage) !== "" || opensWith(withoutMarks(passage.text), "alreadyRule");
  const kept = labels.map(withoutGeneralEnd).reduceRight<string[]>((inner, label) => {
    const { missing } = overlapOf(ruleKeywords(topicOf(label)), ruleKeywords([...inner, rule].join(" ")));
    // "Important prohibitions" is general, and yet turns its items round.
    const turns = meaningOf(label, "leads") ?? (meaningIn(label, "leads") && !isOrdered);
    const isNeeded = turns || (!isGeneral(label) && missing.length > 0);
    return isNeeded ? [label, ...inner] : inner;
  }, []);
  return kept.map((label) => `${label}: `).join("");
}

/** "When you review, follow these rules" gives "When you review". */
function withoutGeneralEnd(label: string): string {
  const comma = label.lastIndexOf(", ");
  const end = label.slice(comma + 2);
  return comma > 0 && isGeneral(end) && !meaningOf(end, "leads") ? label.slice(0, comma) : label;
}

/** Whether it is shown or quoted, and not meant. */
export function isExample({ isQuoted, labels, lead, text }: Passage): boolean {
  const isShown = labels.some((label) => says(bare(label), "exampleLabel"));
  return isShown || (isQuoted && !isGeneral(bare(lead))) || text.startsWith("|");
}

function exceptingLabelOf({ labels, text }: Passage): string | undefined {
  if (says(text, "throwing")) return undefined;
  return labels.map(bare).findLast((label) => opensWith(label, "excepting"));
}

/** Whether it only makes an exception to another passage. */
export function isExcepting(passage: Passage): boolean {
  return opensWith(withoutMarks(passage.text), "excepting") || exceptingLabelOf(passage) !== undefined;
}

/** By passage, the exceptions that follow it: to their parent item, to those that they name, or to the one before. */
export function exceptionsIn(passages: Passage[]): Map<Passage, string[]> {
  const exceptions = new Map<Passage, string[]>();
  for (const [index, passage] of passages.entries()) {
    const isOnlyLead = /[:：]$/.test(passage.text) && passages[index + 1]?.lead === passage.text;
    if (!isExcepting(passage) || isOnlyLead) continue;
    const label = exceptingLabelOf(passage);
    const section = passage.headings.filter((heading) => bare(heading) !== label).slice(0, 2);
    const earlier = passages
      .slice(Math.max(0, index - REACH_OF_EXCEPTION), index)
      .filter((other) => !isExcepting(other) && section.every((heading) => other.headings.includes(heading)));
    const words = ruleKeywords(passage.text);
    const named = earlier.filter(({ text }) => overlapOf(words, ruleKeywords(text)).shared.length > 1);
    const parent = passage.parent && (isExcepting(passage.parent) ? passage.parent.parent : passage.parent);
    const said = label ? `${label}: ${withoutMarks(passage.text)}` : withoutMarks(passage.text);
    const others = named.length > 0 ? named : earlier.slice(-1);
    for (const rule of parent ? [parent] : others) addToGroup(exceptions, rule, said);
  }
  return exceptions;
}

/** Whether a later sentence of a rule's passage takes something back. */
function softens(sentence: string): boolean {
  return opensWith(sentence, "excepting") || (says(sentence, "allowing") && !/[:：]$/.test(sentence));
}

/** With a full stop between them, which an item often lacks. */
export function inSequence(texts: string[]): string {
  return texts.reduce((all, text) => `${all}${/[.。!！?？]$/.test(all) ? "" : "."} ${text}`);
}

function leansBack(sentence: string): boolean {
  return opensWith(sentence.replace(CODE, "X"), "leaningBack");
}

/** The sentence at `index` with those that it needs. Nothing if what it is about cannot be had. */
export function wordsFor(
  passage: Passage,
  sentences: string[],
  index: number,
  previous: Passage | undefined,
): { text: string; isWhole: boolean } | undefined {
  const sentence = sentences[index] ?? "";
  if (says(sentence, "pointingElsewhere") || isRemarkOnList(passage, sentence)) return undefined;
  const isWhole = weightOf(passage.text) <= WHOLE_PASSAGE && !/[:：]$/.test(passage.text);
  let start = index;
  while (start > 0 && leansBack(sentences[start] ?? "")) start--;
  // The first sentence names the topic.
  const isNeeded = (other: string, at: number): boolean =>
    at > index ? softens(other) : at === 0 || at >= start || opensWith(other, "condition");
  const own = isWhole ? sentences : sentences.filter(isNeeded);
  const before = leansBack(own[0] ?? "") ? antecedentOf(passage, previous) : [];
  return before && { text: inSequence([...before, own.join(" ")]), isWhole };
}

/** "Don't ask first" after a list of files is about those files. */
function isRemarkOnList({ isAfterword }: Passage, sentence: string): boolean {
  const isStressed = worded`${"stress"}`.regexFor(sentence, "").test(sentence);
  const isTerse = weightOf(sentence) < SHORTEST_AFTERWORD && !isStressed && !sentence.includes("`");
  return isAfterword && (isTerse || says(sentence, "waiving"));
}

/** What "Never edit it" is about: the passage before it, or where it comes first, its label. */
function antecedentOf(passage: Passage, previous: Passage | undefined): string[] | undefined {
  const isBeside = previous && previous.labels.join() === passage.labels.join();
  if (isBeside) return passage.isAfterword || leansBack(previous.text) ? undefined : [withoutMarks(previous.text)];
  const label = passage.labels.at(-1);
  return label && !passage.isAfterword && !isGeneral(bare(label)) ? [] : undefined;
}
