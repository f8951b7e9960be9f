// Text that may be in another language than English. A word's term never depends on its language. The language only
// tells which words of a line are function words, and gives a word a root, by which its other forms are found.
import { unaccented } from "../accents.ts";
import { isPlainlyEnglish } from "../english.ts";
import { memoize } from "../strings.ts";
import { LANGUAGES, SCRIPTS, type Language } from "./languages.ts";
import { hasLettersOf, likeliest, listing, signsIn, totalOf, type Sign } from "./signs.ts";

export interface ForeignText {
  /** Codes. None if the text is English, or too short to tell. */
  languages: string[];
  /** The text without its function words. */
  content: string;
  functionWords: string[];
}

/** What is written as one: `bin/deploy`, `app.war`, `--con` and all in backticks are names, whatever their parts. */
const TOKEN = /`[^`]*`|(?:\.?[\p{L}\p{M}\p{N}_/\\@$=-])+/gu;
const INNER_HYPHEN = /(?<=.)-/;
const ABBREVIATION = /^[A-Z]{2,}$/;
const WORD = /[\p{L}\p{M}]+/gu;
/** Two short function words make a line's language certain. One may be English: "workers die". */
const LEAST_SIGNS = { certain: 1.5, possible: 0.5 };
const SHORTEST_ROOT = 3;

/** Line by line, since a note may quote English or code. */
export function readForeign(text: string): ForeignText {
  const signs: Sign[] = [];
  const functionWords: string[] = [];
  const lines = text.split("\n");
  const hasEnglish = lines.some(isPlainlyEnglish);
  const kept = lines.map((line) => {
    if (isPlainlyEnglish(line)) return line;
    const own = signsIn(new Set(line.match(TOKEN)?.flatMap(wordsOf)));
    const certain = likeliest(own, LEAST_SIGNS.certain);
    // Among English lines, an accent alone is more likely a name's.
    const isPossible = (language: Language): boolean => !hasEnglish && hasLettersOf(lowered(line), language);
    signs.push(...own.filter(([language, sign]) => certain.includes(language) || (sign > 0 && isPossible(language))));
    if (certain.length === 0) return line;
    const isFunctionWord = (word: string): boolean => listing(word).some((language) => certain.includes(language));
    return line.replace(TOKEN, (token) => {
      if (!wordsOf(token).every(isFunctionWord)) return token;
      functionWords.push(token);
      return "";
    });
  });
  const languages = likeliest(totalOf(signs), LEAST_SIGNS.possible).map(({ code }) => code);
  return { languages, content: kept.join("\n"), functionWords };
}

/** In lower case, but for an abbreviation such as DES or WAR, which no list has. "peux-tu" is two. */
function wordsOf(token: string): string[] {
  return token.split(INNER_HYPHEN).map((word) => (ABBREVIATION.test(word) ? word : lowered(word)));
}

/** The Turkish İ leaves a dot behind. */
function lowered(text: string): string {
  return text.normalize("NFC").toLowerCase().replaceAll("\u0307", "");
}

/** How a text spells its words, by their forms without accents. A stemmer needs the accents. */
export function spellingsIn(text: string): Map<string, string> {
  return new Map(
    lowered(text)
      .match(WORD)
      ?.map((word) => [unaccented(word), word]),
  );
}

const ROOTS = new Map(LANGUAGES.map((language) => [language.code, memoize((word) => rootOf(word, language), 50_000)]));

/** What a word has in common with its other forms, in each of these languages that it could be in: `de:datenbank`. */
export function rootsOf(word: string, languages: string[]): string[] {
  return languages.flatMap((code) => ROOTS.get(code)?.(word) ?? []);
}

/** One pass leaves forms of a word apart: migração and migrações, sunucu and sunucuda, ملف and ملفات. */
function rootOf(word: string, { code, script, stem }: Language): string | undefined {
  if (!stem || !SCRIPTS[script].test(word)) return undefined;
  const once = unaccented(stem(word));
  const root = [unaccented(stem(once)), once].find(({ length }) => length >= SHORTEST_ROOT);
  return `${code}:${root ?? once}`;
}
