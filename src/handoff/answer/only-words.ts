import { CJK, comparable } from "../../text/strings.ts";
import type { Vocabulary } from "../../wording/languages.ts";
import { isListed, wordList } from "../../wording/phrases.ts";

const UNSPACED = new RegExp(`[${CJK}]`);

/** Whether a text has no word but those of these lists. In a script without spaces, a run of them counts. */
export function hasOnlyWordsOf(text: string, ...lists: (keyof Vocabulary)[]): boolean {
  const isRunOfThem = (run: string): boolean =>
    lists
      .flatMap(wordList)
      .filter((word) => UNSPACED.test(word))
      .sort((one, other) => other.length - one.length)
      .reduce((rest, word) => rest.replaceAll(word, ""), run) === "";
  const isKnown = (word: string): boolean => lists.some((list) => isListed(word, list));
  const words = comparable(text.replace(/[¡¿«»]/g, " ")).split(" ");
  return words.every((word) => word === "" || isKnown(word) || (UNSPACED.test(word) && isRunOfThem(word)));
}
