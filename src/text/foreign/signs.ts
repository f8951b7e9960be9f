// Which languages some words are in, by their function words and their letters.
import { unaccented } from "../accents.ts";
import { addToGroup } from "../collections.ts";
import { isStopWord } from "../english.ts";
import { isAscii, memoize } from "../strings.ts";
import { AUXILIARIES } from "./auxiliaries.ts";
import { LANGUAGES, SCRIPTS, type Language } from "./languages.ts";

/** How much speaks for a language, counted in words. */
export type Sign = [Language, number];

/** A single letter may be a variable, and the lists' longer words are often English too: "final", "general". */
const WEAK_SIGN = 0.5;
const LONGEST_STRONG = 4;
const LONE_CONSONANT = /^[b-df-hj-np-tv-xz]$/;
/** Related languages share many words, so one that is this near to the best stays in the running. */
const SHARE_OF_BEST = 0.7;

let listed: Map<string, Language[]> | undefined;

function readLists(): Map<string, Language[]> {
  const read = new Map<string, Language[]>();
  for (const language of LANGUAGES) {
    const words = unaccented(`${language.stopWords.join(" ")} ${AUXILIARIES[language.code]}`);
    for (const word of new Set(words.split(/\s+/))) addToGroup(read, word, language);
  }
  return read;
}

/** The languages in which a lower-case word is a function word. It may lack its accents. */
export function listing(word: string): Language[] {
  return (listed ??= readLists()).get(unaccented(word)) ?? [];
}

function hasOwnLetter(lower: string, { letters }: Language): boolean {
  return [...letters].some((letter) => lower.includes(letter));
}

/** Whether a text has letters of the language that English lacks. */
export function hasLettersOf(lower: string, language: Language): boolean {
  return language.script === "latin" ? hasOwnLetter(lower, language) : SCRIPTS[language.script].test(lower);
}

/** An English function word is no sign of a language that has it too, and counts against any other. */
const signsOf = memoize((word: string): Sign[] => {
  const own = listing(word);
  if (isStopWord(word))
    return LANGUAGES.filter((one) => one.script === "latin" && !own.includes(one)).map((one) => [one, -1]);
  if (LONE_CONSONANT.test(word)) return [];
  if (isAscii(word)) return own.map((one) => [one, word.length > 1 && word.length <= LONGEST_STRONG ? 1 : WEAK_SIGN]);
  return LANGUAGES.filter(({ script }) => SCRIPTS[script].test(unaccented(word))).map((one) => {
    const isTelling = own.includes(one) || hasOwnLetter(word, one);
    return [one, Number(isTelling) + (one.script === "latin" ? 0 : WEAK_SIGN)];
  });
}, 50_000);

export function signsIn(words: Iterable<string>): Sign[] {
  return totalOf([...words].flatMap(signsOf));
}

export function totalOf(signs: Sign[]): Sign[] {
  const total = new Map<Language, number>();
  for (const [language, sign] of signs) total.set(language, (total.get(language) ?? 0) + sign);
  return [...total];
}

/** The likeliest of each script, of those for which at least so much speaks. */
export function likeliest(signs: Sign[], least: number): Language[] {
  const possible = signs.filter(([, sign]) => sign >= least);
  const isOutdone = ([{ script }, sign]: Sign): boolean =>
    possible.some(([other, better]) => other.script === script && sign < SHARE_OF_BEST * better);
  return possible.filter((one) => !isOutdone(one)).map(([language]) => language);
}
