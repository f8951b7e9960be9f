// Holds a text against the phrases of the languages that it may be in, in any letter case.
import { CJK, memoize } from "../text/strings.ts";
import { readingOf, WIDE_LETTERS, type Reading } from "./detect.ts";
import type { Concept, LanguageName, Meanings, Vocabulary } from "./languages.ts";
import { compileConcept, compileMeanings, compileWords, EDGE, type CompiledConcept } from "./notation.ts";

const conceptsOf = memoize((concept: Concept) =>
  memoize((language: LanguageName) => compileConcept(concept, language)),
);
const meaningsOf = memoize((table: keyof Meanings) =>
  memoize((language: LanguageName) => compileMeanings(table, language)),
);
const wordsOf = memoize(compileWords);
const regexes = new Map<string, RegExp>();

/** `key` stands for what `sourceOf` gives, which is only asked once. */
function regexOf(key: string, { hasWideLetters }: Reading, sourceOf: () => string, flags = "i"): RegExp {
  const fullKey = `${key} ${flags} ${hasWideLetters}`;
  let regex = regexes.get(fullKey);
  if (!regex) {
    const source = hasWideLetters ? sourceOf().replaceAll("\\w", `[\\w${WIDE_LETTERS}]`) : sourceOf();
    regexes.set(fullKey, (regex = new RegExp(source, flags)));
  }
  return regex;
}

/** Of a text's languages, those of which it may have a phrase. */
function cuedLanguages({ lower, languages }: Reading, concept: Concept): LanguageName[] {
  const compiled = conceptsOf(concept);
  return languages.filter((language) => compiled(language).cues.some((cue) => lower.includes(cue)));
}

function sourceOf(concept: Concept, languages: LanguageName[]): string {
  const all = (part: keyof CompiledConcept): string[] =>
    languages.flatMap((language) => conceptsOf(concept)(language)[part]);
  const exceptions = all("exceptions").map((exception) => `(?!${exception}${EDGE})`);
  return `${exceptions.join("")}(?:${all("phrases").join("|") || "(?!)"})`;
}

function matcher(before: string, after: string): (text: string, concept: Concept) => boolean {
  return (text, concept) => {
    const reading = readingOf(text);
    const languages = cuedLanguages(reading, concept);
    if (languages.length === 0) return false;
    const key = `${before} ${after} ${concept} ${languages.join()}`;
    return regexOf(key, reading, () => before + sourceOf(concept, languages) + after).test(text);
  };
}

/** Whether the text has one of a concept's phrases, as whole words. */
export const says = matcher(EDGE, EDGE);
/** The same, even inside a longer word. */
export const contains = matcher("", "");
export const opensWith = matcher("^", EDGE);
export const isJust = matcher("^", "$");

/** It serves as a regex does, also in `replace` and `split`, and takes its phrases from the languages of each text. */
export class Worded {
  constructor(
    private readonly frame: readonly string[],
    private readonly concepts: Concept[],
  ) {}

  regexFor(text: string, flags?: string): RegExp {
    const reading = readingOf(text);
    // With English in it whatever the text, most frames are compiled only once.
    const others = { ...reading, languages: reading.languages.slice(1) };
    const languages = this.concepts.map((concept): LanguageName[] => ["english", ...cuedLanguages(others, concept)]);
    const source = (): string => {
      const raw = this.frame.map((part) => part.replaceAll("\\W", `[^\\d_a-z${WIDE_LETTERS}${CJK}]`));
      const parts = this.concepts.map(
        (concept, index) => `(?:${EDGE}${sourceOf(concept, languages[index] ?? [])}${EDGE})`,
      );
      return String.raw({ raw }, ...parts);
    };
    return regexOf([...this.frame, ...this.concepts, ...languages].join(" "), reading, source, flags);
  }

  test(text: string): boolean {
    return this.regexFor(text).test(text);
  }

  exec(text: string): RegExpExecArray | null {
    return this.regexFor(text).exec(text);
  }

  [Symbol.replace](text: string, replacement: string): string {
    return text.replace(this.regexFor(text), replacement);
  }

  [Symbol.split](text: string): string[] {
    return text.split(this.regexFor(text));
  }
}

/** A regex with concepts in it, each as whole words: worded`^${"stepsLabel"}: (.+)`. */
export function worded(frame: TemplateStringsArray, ...concepts: Concept[]): Worded {
  return new Worded(frame.raw, concepts);
}

function interpreter(before: string, after: string): (text: string, table: keyof Meanings) => string | undefined {
  return (text, table) => {
    const reading = readingOf(text);
    const pairs = reading.languages.flatMap(meaningsOf(table));
    const source = (): string => `${before}(?:${pairs.map(([, phrases]) => `(${phrases})`).join("|")})${after}`;
    const regex = regexOf(`${before} ${table} ${reading.languages.join()}`, reading, source);
    return pairs[regex.exec(text)?.slice(1).findIndex(Boolean) ?? -1]?.[0];
  };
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
