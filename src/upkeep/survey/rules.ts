// Finds the rules in agent instruction files by their wording. Each keeps its writer's words.
import { sentencesOf } from "../../text/sentences.ts";
import { clip } from "../../text/strings.ts";
import { isJust, opensWith, says, worded, meaningOf } from "../../wording/phrases.ts";
import { ruleKeywords, saysTheSame, weightOf } from "../../wording/statements.ts";
import { passagesOf, type Passage } from "./passages.ts";

export interface Rules {
  constraints: string[];
  preferences: string[];
}

type Judgement = { kind: keyof Rules; score: number };
type Candidate = Judgement & { text: string };

const MOST = { constraints: 15, preferences: 10 };
// Set by bench:init. A rule is paid for in every briefing, so the shorter of two equals wins.
const LEAST_SCORE = { constraints: 2.5, preferences: 2 };
const WHOLE_ITEM = 170;
const LONGEST_RULE = 260;
const SHORTEST_RULE = 8;
const MARKS = /^[\p{Extended_Pictographic}\ufe0f✓✗\s]+/u;
/** Whether the writer put it on the line or above its list, it orders what follows. */
const ORDER_AS_LABEL = /^(Never|Always): /;
const CROSSED_OUT = /^[❌🚫⛔✗]/u;

/** The strongest rules of these Markdown texts, each once, in the order written. */
export function extractRules(texts: string[]): Rules {
  const candidates = texts.flatMap(passagesOf).flatMap(candidatesIn);
  const seen: Set<string>[] = [];
  const pick = (kind: keyof Rules): string[] => {
    const eligible = candidates.filter((found) => found.kind === kind && found.score >= LEAST_SCORE[kind]);
    const chosen = new Set<Candidate>();
    for (const candidate of eligible.toSorted((left, right) => right.score - left.score)) {
      if (chosen.size === MOST[kind]) break;
      const words = ruleKeywords(candidate.text);
      if (seen.some((other) => saysTheSame(words, other))) continue;
      // A rule that is stated twice keeps its first wording: a later one is most often a summary.
      const first = eligible.find((other) => !chosen.has(other) && saysTheSame(words, ruleKeywords(other.text)));
      const kept = first ?? candidate;
      chosen.add(kept);
      seen.push(words, ruleKeywords(kept.text));
    }
    return eligible.filter((found) => chosen.has(found)).map(({ text }) => clip(text, LONGEST_RULE));
  };
  return { constraints: pick("constraints"), preferences: pick("preferences") };
}

function candidatesIn(passage: Passage): Candidate[] {
  const text = passage.text.replace(MARKS, "");
  const inherited = passage.isItem ? prefixOf(passage, text) : "";
  const prefix = scopeOf(passage) + inherited;
  const sentences = sentencesOf(text);
  const found = sentences.flatMap((sentence, index): Candidate[] => {
    if (/[:：?？]$/.test(sentence) || weightOf(prefix + sentence) < SHORTEST_RULE) return [];
    const judged = judge(index === 0 ? inherited + sentence : sentence, passage, index === 0);
    if (!judged) return [];
    const isWhole = passage.isItem && weightOf(text) <= WHOLE_ITEM && !/[:：]$/.test(text);
    const rule = prefix + (isWhole ? text : withContext(sentence, sentences.slice(0, index), passage.isItem));
    const isBuried = index > 0 && !isWhole;
    return [{ ...judged, text: rule, score: judged.score - weightOf(rule) / 300 - (isBuried ? 1 : 0) }];
  });
  // An item is one rule: its other sentences explain it.
  const ranked = found.toSorted((left, right) => right.score - left.score);
  const best = ranked.find(({ kind }) => kind === "constraints") ?? ranked[0];
  return passage.isItem && best ? [best] : found;
}

/** A rule under "Legacy API (v1 only)" does not hold everywhere. */
function scopeOf({ headings }: Passage): string {
  const heading = headings.at(-1) ?? "";
  return heading.length <= 50 && says(heading, "limitingHeading") ? `${heading}: ` : "";
}

/** A later sentence comes with the one that it leans on, or with its item's first, which names the topic. */
function withContext(sentence: string, earlier: string[], isItem: boolean): string {
  const topic = isItem ? earlier[0] : undefined;
  const leans = opensWith(sentence, "leaningBack");
  const context = leans ? earlier.at(-1) : topic;
  const room = LONGEST_RULE - sentence.length - 1;
  if (!context || room < 40) return sentence;
  return leans || context.length <= room ? `${clip(context, room)} ${sentence}` : sentence;
}

/** What an item takes from above it: "Never: " before "Force push", or the condition that its list is under. */
function prefixOf({ lead, headings, text: marked }: Passage, text: string): string {
  const labels = [lead, headings.at(-1) ?? ""].map((label) => label.replace(/^[^\p{L}]+|(?<=\p{L})[^\p{L}]+$/gu, ""));
  const given = labels.map((label) => meaningOf(label, "leads")).find(Boolean);
  // In a report, a cross marks what is missing.
  const isCrossedOut = CROSSED_OUT.test(marked) && !labels.some((label) => says(label, "reportingHeading"));
  const prefix = isCrossedOut ? (given ?? "Avoid: ") : given;
  if (prefix) return opensWith(text, "alreadyRule") ? "" : prefix;
  const governs = says(lead, "governingLead");
  return governs && lead.length <= 70 ? `${lead.replace(/[:：]$/, "")}: ` : "";
}

function judge(sentence: string, { headings, lead, isItem }: Passage, isFirst: boolean): Judgement | undefined {
  // Words in code and quotations are mentioned, not meant.
  const said = sentence
    .split(worded`\([^()]*${"must"}[^()]*\)`)
    .join("")
    .replace(/`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」/g, "X")
    .replace(ORDER_AS_LABEL, "$1 do ");
  // The outermost heading is the file's title, which says nothing of one section.
  const above = [...headings.slice(headings.length > 1 ? 1 : 0), lead].join(" / ");
  const nearest = `${headings.at(-1) ?? ""} / ${lead}`;
  const stress = worded`${"stress"}`.regexFor(said, "").test(said) ? 1 : 0;
  const isReport = says(nearest, "reportingHeading");
  const place = (isItem ? 0.5 : 0) - (isReport ? 1.5 : Number(says(nearest, "describingHeading")));

  const isBindingList = says(nearest, "bindingHeading") && !isJust(headings.at(-1) ?? "", "dataHeading");
  const listed = isItem && isFirst && isBindingList ? 3.5 : 0;
  const binding = Math.max(listed, forceOf(said), stress * 3);
  const isRuleSection = says(above, "rulesHeading") || says(above, "bindingHeading");
  if (binding > 0 && (binding >= 3 || !says(said, "preferring")))
    return { kind: "constraints", score: binding + stress + place + (isRuleSection ? 1 : 0) };

  const advice =
    (says(said, "preferring") ? 2 : 0) + Number(says(said, "advising") || worded`(?:^|: )${"advice"}`.test(said));
  const isStyleSection = isRuleSection || says(above, "styleHeading");
  const isTaste = isItem && isFirst && says(nearest, "tasteHeading");
  if (advice === 0 && isTaste) return { kind: "preferences", score: 2 + place };
  return advice > 0 ? { kind: "preferences", score: advice + place + (isStyleSection ? 1.5 : 0) } : undefined;
}

/** How strongly a sentence's wording binds. The weights are set by bench:init, and by reading what it writes. */
function forceOf(said: string): number {
  if (worded`(?:^|: )(?:${"addressee"} )?${"commanding"} `.test(said)) return 4;
  if (says(said, "binding")) return 3.5;
  const commandsLater = worded`(?:[:;,(—–→] ?| -{1,2} |${"beforeCommand"} )${"commanding"} `.test(said);
  if (commandsLater || worded`^${"no"} (?![^.;—]{1,60}${"lacking"})`.test(said) || says(said, "obliging")) return 3;
  if ((says(said, "requiring") && !says(said, "notRequiring")) || says(said, "restricting")) return 2.5;
  return says(said, "ensuring") ? 2 : 0;
}
