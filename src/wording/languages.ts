import * as chinese from "./chinese.ts";
import * as czech from "./czech.ts";
import * as english from "./english.ts";
import * as french from "./french.ts";
import * as german from "./german.ts";
import * as japanese from "./japanese.ts";
import * as korean from "./korean.ts";
import * as portuguese from "./portuguese.ts";
import * as russian from "./russian.ts";
import * as spanish from "./spanish.ts";

/** English has every concept and list, and says what each is for. Another language has those that it can fill. */
export type Concept = keyof typeof english.phrases;
export type Meanings = Record<keyof typeof english.meanings, Record<string, string>>;
export type Vocabulary = typeof english.words;

interface Language {
  /** A regex serves for what the notation of notation.ts cannot say. */
  phrases: Partial<Record<Concept, string | (string | RegExp)[]>>;
  meanings?: Partial<Meanings>;
  words?: Partial<Vocabulary>;
}

export const LANGUAGES: Language[] = [
  english,
  chinese,
  czech,
  french,
  german,
  japanese,
  korean,
  portuguese,
  russian,
  spanish,
];
