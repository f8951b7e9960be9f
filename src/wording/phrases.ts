// Holds a text against the phrases of every language, in any letter case.
import { hasAny, memoize } from "../text/strings.ts";
import type { Concept, Meanings, Vocabulary } from "./languages.ts";
import { compileConcept, compileMeanings, compileWords, EDGE } from "./notation.ts";

const conceptOf = memoize(compileConcept);
const meaningsOf = memoize(compileMeanings);
const wordsOf = memoize(compileWords);

function matcher(before: string, after: string): (text: string, concept: Concept) => boolean {
  const patternOf = memoize((concept: Concept) => new RegExp(before + conceptOf(concept).source + after, "i"));
  return (text, concept) => hasAny(text, conceptOf(concept).cues) && patternOf(concept).test(text);
}

/** Whether the text has one of a concept's phrases, as whole words. */
export const says = matcher(EDGE, EDGE);
/** The same, even inside a longer word. */
export const contains = matcher("", "");
export const opensWith = matcher("^", EDGE);
export const isJust = matcher("^", "$");

const framed = new Map<TemplateStringsArray, RegExp>();

/** A regex with concepts in it, each as whole words: worded`^${"stepsLabel"}: (.+)`. It is made on its first use. */
export function worded(frame: TemplateStringsArray, ...concepts: Concept[]): RegExp {
  if (!framed.has(frame)) {
    const sources = concepts.map((concept) => `(?:${EDGE}${conceptOf(concept).source}${EDGE})`);
    framed.set(frame, new RegExp(String.raw(frame, ...sources), "i"));
  }
  return framed.get(frame) as RegExp;
}

function interpreter(before: string, after: string): (text: string, table: keyof Meanings) => string | undefined {
  const patternOf = memoize((table: keyof Meanings) => new RegExp(before + meaningsOf(table).source + after, "i"));
  return (text, table) => meaningsOf(table).meanings[patternOf(table).exec(text)?.slice(1).findIndex(Boolean) ?? -1];
}

/** What the whole text stands for, such as "Avoid: " for "Common mistakes". */
export const meaningOf = interpreter("^", "$");
/** The same for the first phrase in it. */
export const meaningIn = interpreter(EDGE, EDGE);

export function wordList(list: keyof Vocabulary): string[] {
  return wordsOf(list).trim().split(" ");
}

export function isListed(word: string, list: keyof Vocabulary): boolean {
  return wordsOf(list).includes(` ${word} `);
}
