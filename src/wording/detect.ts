// Which languages a text may be in. Only their phrases are held against it, so that a word of one does not misfire in
// another, and a hook does not pay for languages that its user never writes.
import { isAscii, memoize, unique } from "../text/strings.ts";
import type { LanguageName } from "./languages.ts";
import { compileMarkers } from "./notation.ts";

export interface Reading {
  lower: string;
  /** English is always the first: its terms turn up in everyone's text. */
  languages: LanguageName[];
  /** Its words show another language of the Latin alphabet. */
  isForeign: boolean;
  /** It has accented or Cyrillic letters, which `\w` does not know. */
  hasWideLetters: boolean;
}

/** For use inside a character class. */
export const WIDE_LETTERS = "\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u00ff\\u0153\\u0401\\u0410-\\u044f\\u0451";

export const LATIN: LanguageName[] = ["german", "spanish", "french", "portuguese", "czech"];
const KANA = /[\u3041-\u30fa]/;
const HAN = /[\u4e00-\u9fff]/;
const HANGUL = /[\u3131-\u318e\uac00-\ud7af]/;
const CYRILLIC = /[\u0400-\u04ff]/;
const WIDE_LETTER = new RegExp(`[${WIDE_LETTERS}]`);
const OPENING_LENGTH = 400;

let markers: Record<string, LanguageName> | undefined;

export const readingOf = memoize((text: string): Reading => {
  const lower = text.toLowerCase();
  const isPlain = isAscii(text);
  const marked = byMarkers(lower);
  return {
    lower,
    languages: unique(["english", ...marked, ...(isPlain ? [] : byScript(text))]),
    isForeign: marked !== LATIN && marked.some((language) => language !== "english"),
    hasWideLetters: !isPlain && WIDE_LETTER.test(text),
  };
});

/** A few words, such as a heading, may be in any language. One foreign marker may be there by chance. */
function byMarkers(lower: string): LanguageName[] {
  const known = (markers ??= compileMarkers());
  const ends =
    lower.length > 2 * OPENING_LENGTH ? `${lower.slice(0, OPENING_LENGTH)} ${lower.slice(-OPENING_LENGTH)}` : lower;
  const marked = ends.split(" ").flatMap((word) => (Object.hasOwn(known, word) ? (known[word] as LanguageName) : []));
  return marked.length > 1 || marked[0] === "english" ? marked.sort() : LATIN;
}

function byScript(text: string): LanguageName[] {
  const [hasKana, hasHan] = [KANA.test(text), HAN.test(text)];
  const shown: [LanguageName, boolean][] = [
    ["chinese", hasHan && !hasKana],
    ["japanese", hasHan || hasKana],
    ["korean", HANGUL.test(text)],
    ["russian", CYRILLIC.test(text)],
  ];
  return shown.flatMap(([language, isShown]) => (isShown ? language : []));
}
