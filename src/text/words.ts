// Text as terms, in the same way for notes and for queries.
import { unaccented } from "./accents.ts";
import { isStopWord } from "./english.ts";
import { glossesIn } from "./glosses.ts";
import { stemOf } from "./stems.ts";
import { CJK, memoize } from "./strings.ts";

export interface Word {
  term: string;
  /** Folded, but not stemmed. */
  written: string;
  /** Counted in words, without stop words. An identifier stands where its first part does. */
  position: number;
  /** A `part` is one of an identifier or a version; a `pair` and a `sign` are of a script without spaces. */
  form: "word" | "whole" | "part" | "pair" | "sign";
  /** For the English word that stands for a Chinese or Japanese one: how many positions that takes. */
  span?: number;
}

/** Scripts that are searched by pairs of characters: Thai, Lao and CJK. */
const UNSPACED = `\\u0e00-\\u0eff\\u3005${CJK}`;
const LETTER = "A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0370-\\u0dff\\u10a0-\\u10ff\\u1200-\\u137f";
const RUN = new RegExp(
  `([${UNSPACED}]+)|\\b[CcFf](?:\\+\\+|#)|\\d{1,9}(?:\\.\\d{1,9}){1,4}|[${LETTER}\\d][${LETTER}\\d_]*`,
  "g",
);
const COMPOUND = /[_.]|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}\d+$/;
const PART_BORDER = /[_.]+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z]{3})(?=\d+$)/;
/** A longer run is a hash or encoded data. */
const LONGEST_WORD = 64;
const MOST_REMEMBERED = 200_000;

/** A stop word's term is empty. */
const termOf = memoize((written) => (isStopWord(written) ? "" : stemOf(written)), MOST_REMEMBERED);

/** `getUserId` gives itself and its parts; `缓存问题` gives each character, each pair, and `cache`. */
export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  let position = 0;
  const add = (run: string, form: Word["form"]): void => {
    const written = run.toLowerCase();
    const term = written && termOf(written);
    if (term) words.push({ term, written, position: form === "whole" ? position : position++, form });
  };

  for (const [run, unspaced] of unaccented(text).matchAll(RUN)) {
    if (unspaced) {
      for (const { english, start, end } of glossesIn(run))
        words.push({
          term: termOf(english),
          written: english,
          position: position + start,
          form: "word",
          span: end - start,
        });
      for (let index = 0; index < run.length; index++, position++) {
        const [sign, pair] = [run.charAt(index), run.slice(index, index + 2)];
        words.push({ term: sign, written: sign, position, form: "sign" });
        if (pair.length === 2) words.push({ term: pair, written: pair, position, form: "pair" });
      }
    } else if (run.length > LONGEST_WORD) position++;
    else if (!COMPOUND.test(run)) add(run, "word");
    else {
      add(run.replaceAll("_", ""), "whole");
      for (const part of run.split(PART_BORDER)) add(part, "part");
    }
  }
  return words;
}

export function termsIn(text: string): Set<string> {
  return new Set(wordsIn(text).map(({ term }) => term));
}

/** Where a text has any of the terms, as starts and ends. They are in order, and those that touch are one. */
export function rangesOf(text: string, terms: ReadonlySet<string>): [number, number][] {
  const ranges: [number, number][] = [];
  // With its accents, which `wordsIn` takes off.
  const runs = new RegExp(`[${UNSPACED}]+|\\d+(?:\\.\\d+)+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\d_])+`, "gu");
  for (const { 0: run, index } of text.matchAll(runs)) {
    const places = wordsIn(run).flatMap(({ term, written, position, span }): [number, number][] => {
      if (!terms.has(term)) return [];
      const start = span ? position : run.toLowerCase().indexOf(written, position);
      return [start < 0 ? [0, run.length] : [start, start + (span ?? written.length)]];
    });
    for (const [start, end] of places.sort(([left], [right]) => left - right)) {
      const last = ranges.at(-1);
      if (last && last[1] >= index + start) last[1] = Math.max(last[1], index + end);
      else ranges.push([index + start, index + end]);
    }
  }
  return ranges;
}
