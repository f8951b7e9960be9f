// Text as terms, in the same way for notes and for queries.
import { glossesIn } from "./glosses.ts";
import { stemOf } from "./stems.ts";
import { CJK, isAscii, memoize } from "./strings.ts";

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

/** Function words. They are neither indexed nor searched for. */
export const STOP_WORDS = `
  a about after again also am an and any are aren as at be because been before being both but by can cannot could
  couldn d did didn do does doesn doing don during each either for from had hadn has hasn have haven having he her
  here hers herself him himself his how i if in into is isn it its itself just ll m may me might more most much must
  my myself no nor not of on onto or other our ours over re s shall she should shouldn so some such t than that the
  their theirs them themselves then there these they this those through to too until upon us ve very was wasn we were
  weren what when where whether which while who whom whose why will with within would wouldn you your yours yourself
`.replaceAll("\n", " ");

/** Scripts that are searched by pairs of characters: Thai, Lao and CJK. */
const UNSPACED = `\\u0e00-\\u0eff\\u3005${CJK}`;
const LETTER = "A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0370-\\u0dff\\u10a0-\\u10ff\\u1200-\\u137f";
const RUN = new RegExp(
  `([${UNSPACED}]+)|\\b[CcFf](?:\\+\\+|#)|\\d{1,9}(?:\\.\\d{1,9}){1,4}|[${LETTER}\\d][${LETTER}\\d_]*`,
  "g",
);
const COMPOUND = /[_.]|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z]{3}\d+$/;
const PART_BORDER = /[_.]+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z]{3})(?=\d+$)/;
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
/** A longer run is a hash or encoded data. */
const LONGEST_WORD = 64;
const MOST_REMEMBERED = 200_000;

/** A stop word's term is empty. */
const termOf = memoize((written) => (STOP_WORDS.includes(` ${written} `) ? "" : stemOf(written)), MOST_REMEMBERED);

/** Without accents, and with full-width letters as plain ones. */
export function unaccented(text: string): string {
  if (isAscii(text)) return text;
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replace(/[ßæœøłđıÆŒØŁĐ]/g, (letter) => PLAIN_LETTERS[letter.toLowerCase()] ?? letter)
    .replaceAll("\u30fb", " ");
}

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
