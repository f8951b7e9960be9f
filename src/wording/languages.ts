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
import { traditional } from "./traditional-chinese.ts";

/** English has every concept and list, and says what each is for. Another language has those that it can fill. */
export type Concept = keyof typeof english.phrases;
export type Meanings = Record<keyof typeof english.meanings, Record<string, string>>;
export type Vocabulary = typeof english.words;

interface Language {
  /** A regex serves for what the notation of notation.ts cannot say. */
  phrases: Partial<Record<Concept, string | (string | RegExp)[]>>;
  meanings?: Partial<Meanings>;
  words?: Partial<Vocabulary>;
  /** In the Latin alphabet: frequent words that none of the other languages has. See detect.ts. */
  markers?: string;
  /** Other ways to write a letter, as in "ä/ae ß/ss". That an accent may be left out need not be said. */
  variants?: string;
}

const FILES = { english, chinese, czech, french, german, japanese, korean, portuguese, russian, spanish };

export type LanguageName = keyof typeof FILES;
export const LANGUAGES: Record<LanguageName, Language> = { ...FILES, chinese: { ...chinese, variants: traditional } };
