// Finds the rules in agent instruction files by their wording. Each keeps its writer's words.
import { clip } from "../../text/strings.ts";
import { passagesOf, type Passage } from "./passages.ts";
import { keywordsOf, saysTheSame, sentencesOf, weightOf } from "./sentences.ts";
import * as wording from "./rule-wording.ts";

export interface Rules {
  constraints: string[];
  preferences: string[];
}

interface Candidate {
  kind: keyof Rules;
  text: string;
  score: number;
}

const MOST = { constraints: 15, preferences: 10 };
// Set by bench:init. A rule is paid for in every briefing, so the shorter of two equals wins.
const LEAST_SCORE = { constraints: 2.5, preferences: 2 };
const WHOLE_ITEM = 170;
const LONGEST_RULE = 260;
const SHORTEST_RULE = 8;
const MARKS = /^[\p{Extended_Pictographic}\ufe0f✓✗\s]+/u;
const LIMITED = /\b(?:only|legacy|specific)\b|^(?:when|for|if|while) |仅|僅/i;
const CROSSED_OUT = /^[❌🚫⛔✗]/u;

/** The strongest rules of these Markdown texts, each once, in the order written. `known` ones are left out. */
export function extractRules(texts: string[], known: string[] = []): Rules {
  const candidates = texts.flatMap(passagesOf).flatMap(candidatesIn);
  const seen = known.map(keywordsOf);
  const pick = (kind: keyof Rules): string[] => {
    const eligible = candidates.filter((found) => found.kind === kind && found.score >= LEAST_SCORE[kind]);
    const chosen = new Set<Candidate>();
    for (const candidate of eligible.toSorted((left, right) => right.score - left.score)) {
      if (chosen.size === MOST[kind]) break;
      const words = keywordsOf(candidate.text);
      if (seen.some((other) => saysTheSame(words, other))) continue;
      // A rule that is stated twice keeps its first wording: a later one is most often a summary.
      const first = eligible.find((other) => !chosen.has(other) && saysTheSame(words, keywordsOf(other.text)));
      const kept = first ?? candidate;
      chosen.add(kept);
      seen.push(words, keywordsOf(kept.text));
    }
    return eligible.filter((found) => chosen.has(found)).map(({ text }) => clip(text, LONGEST_RULE));
  };
  return { constraints: pick("constraints"), preferences: pick("preferences") };
}

function candidatesIn(passage: Passage): Candidate[] {
  const text = passage.text.replace(MARKS, "");
  const prefix = scopeOf(passage) + (passage.isItem ? prefixOf(passage, text) : "");
  const sentences = sentencesOf(text);
  const found = sentences.flatMap((sentence, index): Candidate[] => {
    if (/[:：?？]$/.test(sentence) || weightOf(prefix + sentence) < SHORTEST_RULE) return [];
    const judged = judge(
      index === 0 ? prefix.slice(scopeOf(passage).length) + sentence : sentence,
      passage,
      index === 0,
    );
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
  const heading = headings.length > 1 ? (headings.at(-1) ?? "") : (headings[0] ?? "");
  return heading.length <= 50 && LIMITED.test(heading) ? `${heading}: ` : "";
}

/** A later sentence comes with the one that it leans on, or with its item's first, which names the topic. */
function withContext(sentence: string, earlier: string[], isItem: boolean): string {
  const topic = isItem ? earlier[0] : undefined;
  const leans = wording.LEANS_BACK.test(sentence);
  const context = leans ? earlier.at(-1) : topic;
  const room = LONGEST_RULE - sentence.length - 1;
  if (!context || room < 40) return sentence;
  return leans || context.length <= room ? `${clip(context, room)} ${sentence}` : sentence;
}

/** What an item takes from above it: "Never: " before "Force push", or the condition that its list is under. */
function prefixOf({ lead, headings, text: marked }: Passage, text: string): string {
  const labels = [lead, headings.at(-1) ?? ""].map((label) => label.replace(/^[^\p{L}]+|(?<=\p{L})[^\p{L}]+$/gu, ""));
  const given = labels.map((label) => wording.LEADS.find(([pattern]) => pattern.test(label))?.[1]).find(Boolean);
  // In a report, a cross marks what is missing.
  const isCrossedOut = CROSSED_OUT.test(marked) && !labels.some((label) => wording.REPORTING_HEADING.test(label));
  const prefix = isCrossedOut ? (given ?? "Avoid: ") : given;
  if (prefix) return wording.ALREADY_NEGATIVE.test(text) || /^always\b/i.test(text) ? "" : prefix;
  const governs = wording.GOVERNING_LEAD.test(lead);
  return governs && lead.length <= 70 ? `${lead.replace(/[:：]$/, "")}: ` : "";
}

function judge(
  sentence: string,
  { headings, lead, isItem }: Passage,
  isFirst: boolean,
): Omit<Candidate, "text"> | undefined {
  // Words in code and quotations are mentioned, not meant.
  const said = sentence
    .replace(/\([^()]*\bmust\b[^()]*\)/g, "")
    .replace(/`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」/g, "X")
    .replace(/^(Never|Always): /, "$1 do ");
  // The outermost heading is the file's title, which says nothing of one section.
  const above = [...headings.slice(headings.length > 1 ? 1 : 0), lead].join(" / ");
  const nearest = `${headings.at(-1) ?? ""} / ${lead}`;
  const stress = wording.STRESSED.test(said) ? 1 : 0;
  const isReport = wording.REPORTING_HEADING.test(nearest);
  const place = (isItem ? 0.5 : 0) - (isReport ? 1.5 : Number(wording.DESCRIBING_HEADING.test(nearest)));

  const isBindingList = wording.BINDING_HEADING.test(nearest) && !wording.DATA_HEADING.test(headings.at(-1) ?? "");
  const listed = isItem && isFirst && isBindingList ? 3.5 : 0;
  const worded = wording.BINDING.find(([pattern]) => pattern.test(said))?.[1] ?? 0;
  const binding = Math.max(listed, worded, stress * 3);
  const isRuleSection = wording.RULES_HEADING.test(above) || wording.BINDING_HEADING.test(above);
  if (binding > 0 && (binding >= 3 || !wording.PREFERRING.test(said))) {
    return { kind: "constraints", score: binding + stress + place + (isRuleSection ? 1 : 0) };
  }

  const advice = (wording.PREFERRING.test(said) ? 2 : 0) + (wording.ADVISING.test(said) ? 1 : 0);
  const isStyleSection = isRuleSection || wording.STYLE_HEADING.test(above);
  const isTaste = isItem && isFirst && wording.TASTE_HEADING.test(nearest);
  if (advice === 0 && isTaste) return { kind: "preferences", score: 2 + place };
  return advice > 0 ? { kind: "preferences", score: advice + place + (isStyleSection ? 1.5 : 0) } : undefined;
}
