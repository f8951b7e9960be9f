// Finds the rules in agent instruction files by their wording. Each keeps its writer's words, and those that limit it.
import { sentencesOf } from "../../text/sentences.ts";
import { isJust, says, worded } from "../../wording/phrases.ts";
import { ruleKeywords, saysTheSame, weightOf } from "../../wording/statements.ts";
import {
  exceptionsIn,
  inSequence,
  isExample,
  isExcepting,
  orderOver,
  scopeOf,
  withoutMarks,
  wordsFor,
} from "./limits.ts";
import { passagesOf, type Passage } from "./passages.ts";
import type { Instructions } from "./sources.ts";

export interface Rules {
  constraints: string[];
  preferences: string[];
}

type Judgement = { kind: keyof Rules; score: number };
/** `words` are those of the rule without its scope, which its neighbours share. */
type Candidate = Judgement & { text: string; scope: string; words: Set<string> };

const MOST = { constraints: 15, preferences: 10 };
// Set by bench:init. A rule is paid for in every briefing, so the shorter of two equals wins.
const LEAST_SCORE = { constraints: 2.5, preferences: 2 };
/** A longer one is not taken, since what was cut might be its limit. */
const LONGEST_RULE = 320;
const SHORTEST_RULE = 8;
/** Each sentence is held against the others of its passage. */
const MOST_SENTENCES = 40;
/** Whether the writer put it on the line or above its list, it orders what follows. */
const ORDER_AS_LABEL = /^(Never|Always): /;
const ENDS_IN_CODE = /`[:：]$/;

/** The strongest rules of these files, each once, in the order written. */
export function extractRules(files: Omit<Instructions, "path">[]): Rules {
  const candidates = files.flatMap(({ text, isEntry }) => {
    const passages = passagesOf(text, !isEntry);
    const exceptions = exceptionsIn(passages);
    return passages.flatMap((passage, index) => candidateIn(passage, passages[index - 1], exceptions.get(passage)));
  });
  const seen: Candidate[] = [];
  const pick = (kind: keyof Rules): string[] => {
    const eligible = candidates.filter((found) => found.kind === kind && found.score >= LEAST_SCORE[kind]);
    const chosen = new Set<Candidate>();
    for (const candidate of eligible.toSorted((left, right) => right.score - left.score)) {
      if (chosen.size === MOST[kind]) break;
      if (seen.some((other) => covers(other, candidate))) continue;
      // A rule that is stated twice keeps its first wording: a later one is most often a summary.
      const kept = eligible.find((other) => !chosen.has(other) && covers(other, candidate)) ?? candidate;
      chosen.add(kept);
      seen.push(candidate, kept);
    }
    return eligible.filter((found) => chosen.has(found)).map(({ text }) => text);
  };
  return { constraints: pick("constraints"), preferences: pick("preferences") };
}

/** The same words under two headings are two rules. */
function covers(one: Candidate, other: Candidate): boolean {
  return ["", other.scope].includes(one.scope) && saysTheSame(one.words, other.words);
}

/** A passage is one rule: its other sentences explain or limit it. */
function candidateIn(passage: Passage, previous: Passage | undefined, exceptions: string[] = []): Candidate[] {
  if (isExample(passage) || isExcepting(passage) || followsWholeRule(passage)) return [];
  const order = orderOver(passage);
  // "Files you must not change:" makes a rule of each item.
  const opening =
    order || (passage.isItem && /[:：]$/.test(passage.lead) && forceOf(passage.lead) > 0 ? `${passage.lead} ` : "");
  const sentences = sentencesOf(withoutMarks(passage.text));
  if (sentences.length > MOST_SENTENCES) return [];
  const found = sentences.flatMap((sentence, index): Candidate[] => {
    if (/[:：?？]$/.test(sentence) || weightOf(order + sentence) < SHORTEST_RULE) return [];
    const judged = judge(index === 0 ? opening + sentence : sentence, passage, index === 0);
    const own = judged && wordsFor(passage, sentences, index, previous);
    if (!judged || !own) return [];
    const said = order + inSequence([own.text, ...exceptions]);
    const scope = scopeOf(passage, said);
    if (weightOf(scope + said) > LONGEST_RULE || /[:：]$/.test(said)) return [];
    const score = judged.score - weightOf(said) / 300 - (index > 0 && !own.isWhole ? 1 : 0);
    return [{ ...judged, score, text: scope + said, scope, words: ruleKeywords(order + own.text) }];
  });
  const ranked = found.toSorted((left, right) => right.score - left.score);
  const best = ranked.find(({ kind }) => kind === "constraints") ?? ranked[0];
  return best ? [best] : [];
}

/** After "Do not use `git`:", which has its object already, a list that orders nothing itself says what to do instead. */
function followsWholeRule({ isItem, lead, text }: Passage): boolean {
  return isItem && ENDS_IN_CODE.test(lead) && forceOf(lead) > 0 && forceOf(text) === 0;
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
