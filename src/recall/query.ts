// What is searched for: the terms of a text, each with its weight, and the dates that it names.
import { range } from "../text/collections.ts";
import { hasOtherLetters, isPlainlyEnglish } from "../text/english.ts";
import { readForeign, spellingsIn } from "../text/foreign/foreign.ts";
import { glossesIn } from "../text/glosses.ts";
import { spellingsOf } from "../text/stems.ts";
import { isAscii } from "../text/strings.ts";
import { wordsIn, type Word } from "../text/words.ts";
import { readingOf } from "../wording/detect.ts";
import { isListed, worded } from "../wording/phrases.ts";
import { namedDays, type Days } from "./named-days.ts";
import type { Postings } from "./postings.ts";

export interface QueryTerm {
  term: string;
  /** As it was typed, if the query may be in another language than English. */
  spelling?: string;
  weight: number;
  /** How much the word says by itself, whatever the notes. */
  sort: "filler" | "common" | "trade" | "specific";
  form: Word["form"];
  /** How much of a word it is. Less than 1 for the pairs of characters that make one up. */
  share: number;
  /** The clauses that it stands in, by number. */
  clauses: number[];
  /** The terms that directly follow it. */
  next: string[];
}

/** A query's term as the index knows it. */
export interface Term extends QueryTerm {
  /** The terms of the notes that count as it: itself, and its other forms in their languages. */
  forms: string[];
  /** How many notes have it. */
  notes: number;
  /** Its weight in the query times its rarity. */
  value: number;
  /** By shard. */
  postings: (Postings | undefined)[];
}

/** A term in one note. */
export interface Occurrence {
  term: Term;
  count: number;
  positions: Uint32Array;
}

export interface Query {
  terms: QueryTerm[];
  days?: Days[];
}

const LONGEST_QUERY = 6000;
const MOST_TERMS = 48;
// Set by bench:recall.
const FORM_WEIGHTS = { word: 1, whole: 0.7, part: 0.6, pair: 1, sign: 0.5 };
const SORT_WEIGHTS = { filler: 0.5, common: 0.95, trade: 1, specific: 1 };
const REPEAT_WEIGHT = 0.3;
/** A word has about four kana, or two other characters. A pair that the glossary explains adds only its spelling. */
const PAIR_SHARES = { kana: 0.3, other: 0.6, glossed: 0.15 };
const KATAKANA = /[\u30a0-\u30ff]/;

const CLAUSE_END = /[.!?,;:](?=\s)|\s[-–—]\s|[\n"“”。！？，；：]/;
const SORTS = ["filler", "trade", "common"] as const;

function sortOf({ term, written, form }: Word, mayBeForeign: boolean): QueryTerm["sort"] {
  if (form === "sign" || written.length === 1 || (written.length === 2 && Number(written) >= 0)) return "common";
  if (mayBeForeign && isListed(written, "foreignFiller")) return "filler";
  if (mayBeForeign && isListed(written, "foreignCommon")) return "common";
  const spellings = spellingsOf(written, term);
  return SORTS.find((sort) => spellings.some((spelling) => isListed(spelling, sort))) ?? "specific";
}

/** Whether a term can name a subject. */
export function isTelling({ sort }: QueryTerm): boolean {
  return sort === "specific" || sort === "trade";
}

/** In their order. A single character counts only where it stands alone. */
function wordsOf(clause: string): (Word & { share: number })[] {
  const words = wordsIn(clause).sort((left, right) => left.position - right.position);
  const paired = new Set(words.flatMap(({ form, position }) => (form === "pair" ? [position, position + 1] : [])));
  const glossed = new Set(words.flatMap(({ position, span = 0 }) => range(span, position)));
  const shareOf = ({ form, position, written }: Word): number => {
    if (form !== "pair") return 1;
    if (glossed.has(position) || glossed.has(position + 1)) return PAIR_SHARES.glossed;
    if (KATAKANA.test(written)) return PAIR_SHARES.kana;
    const isBeside = (at: number): boolean => paired.has(at) && !glossed.has(at);
    return isBeside(position - 1) && isBeside(position + 2) ? PAIR_SHARES.other : 1;
  };
  const counted = words.filter(({ form, position }) => form !== "sign" || !paired.has(position));
  return counted.map((word) => ({ ...word, share: shareOf(word) }));
}

/** One that is part of a known word stays, as in 请求 or 読み込み. */
function withoutParticles(text: string): string {
  const plain = (part: string): string => part.split(worded`${"particle"}`).join(" ");
  const glosses = glossesIn(text);
  const parts = glosses.map(
    ({ start, end }, index) => plain(text.slice(glosses[index - 1]?.end, start)) + text.slice(start, end),
  );
  return parts.join("") + plain(text.slice(glosses.at(-1)?.end));
}

/** Beside English notes alone, only a query that looks foreign is read as such, and "man bin" stays two commands. */
export function queryOf(text: string, today: string, isMultilingual = false): Query {
  const head = text.slice(0, LONGEST_QUERY);
  const plain = isAscii(head) ? head : withoutParticles(head);
  const mayBeForeign = isMultilingual || hasOtherLetters(head) || readingOf(head).isForeign;
  const terms = mayBeForeign && !isPlainlyEnglish(head) ? foreignTermsOf(plain) : termsOf(plain);
  // A short query may be one word that has a particle in it, such as 目的 or ひらがな.
  const isBroken = plain !== head && terms.every(({ form }) => form === "sign");
  // A date in a report or a log is not what is asked for.
  const days = head.trim().includes("\n") ? undefined : namedDays(head, today);
  return { terms: isBroken ? termsOf(head) : terms, days };
}

/** Without function words, unless there is nothing else. */
function foreignTermsOf(text: string): QueryTerm[] {
  const spellings = spellingsIn(text);
  const terms = termsOf(readForeign(text).content, spellings);
  return terms.length > 0 ? terms : termsOf(text, spellings);
}

export function termsOf(text: string, spellings?: Map<string, string>): QueryTerm[] {
  const terms = new Map<string, QueryTerm>();
  text.split(CLAUSE_END).forEach((clause, number) => {
    let previous: QueryTerm | undefined;
    for (const word of wordsOf(clause)) {
      const { term, form, share } = word;
      let entry = terms.get(term);
      if (entry) entry.weight += (share * REPEAT_WEIGHT) / entry.clauses.length;
      else {
        const sort = share === PAIR_SHARES.glossed ? "common" : sortOf(word, spellings !== undefined);
        entry = {
          term,
          spelling: spellings && (spellings.get(word.written) ?? word.written),
          form,
          sort,
          share,
          weight: share * FORM_WEIGHTS[form] * SORT_WEIGHTS[sort],
          clauses: [],
          next: [],
        };
        terms.set(term, entry);
      }
      entry.clauses.push(number);
      if (form === "whole" || word.span) continue;
      if (previous && previous !== entry && !previous.next.includes(term)) previous.next.push(term);
      previous = entry;
    }
  });
  const all = [...terms.values()];
  return all.length <= MOST_TERMS ? all : all.sort((left, right) => right.weight - left.weight).slice(0, MOST_TERMS);
}
