// The languages besides English whose words are understood. The stemmers are Snowball's, but for the Ukrainian one.
import { stemmer as arabicStem } from "@orama/stemmers/arabic";
import { stemmer as danishStem } from "@orama/stemmers/danish";
import { stemmer as dutchStem } from "@orama/stemmers/dutch";
import { stemmer as frenchStem } from "@orama/stemmers/french";
import { stemmer as germanStem } from "@orama/stemmers/german";
import { stemmer as hindiStem } from "@orama/stemmers/indian";
import { stemmer as indonesianStem } from "@orama/stemmers/indonesian";
import { stemmer as italianStem } from "@orama/stemmers/italian";
import { stemmer as norwegianStem } from "@orama/stemmers/norwegian";
import { stemmer as portugueseStem } from "@orama/stemmers/portuguese";
import { stemmer as russianStem } from "@orama/stemmers/russian";
import { stemmer as spanishStem } from "@orama/stemmers/spanish";
import { stemmer as swedishStem } from "@orama/stemmers/swedish";
import { stemmer as turkishStem } from "@orama/stemmers/turkish";
import { stemmer as ukrainianStem } from "@orama/stemmers/ukrainian";
import { stopwords as arabic } from "@orama/stopwords/arabic";
import { stopwords as danish } from "@orama/stopwords/danish";
import { stopwords as dutch } from "@orama/stopwords/dutch";
import { stopwords as french } from "@orama/stopwords/french";
import { stopwords as german } from "@orama/stopwords/german";
import { stopwords as indonesian } from "@orama/stopwords/indonesian";
import { stopwords as italian } from "@orama/stopwords/italian";
import { stopwords as norwegian } from "@orama/stopwords/norwegian";
import { stopwords as portuguese } from "@orama/stopwords/portuguese";
import { stopwords as spanish } from "@orama/stopwords/spanish";
import { stopwords as swedish } from "@orama/stopwords/swedish";
import { stopwords as turkish } from "@orama/stopwords/turkish";
import { ces, hin, pol, rus, ukr } from "stopword";

export const SCRIPTS = {
  latin: /[a-z]/,
  cyrillic: /[\u0400-\u04ff]/,
  arabic: /[\u0620-\u064a]/,
  devanagari: /[\u0900-\u097f]/,
};

export interface Language {
  /** The index has its roots under this. */
  code: string;
  script: keyof typeof SCRIPTS;
  /** Those that tell it from other languages of its script. */
  letters: string;
  stopWords: readonly string[];
  stem?: (word: string) => string;
}

export const LANGUAGES: Language[] = [
  { code: "es", script: "latin", letters: "ñáéíóú", stopWords: spanish, stem: spanishStem },
  { code: "pt", script: "latin", letters: "ãõçáàâéêíóôú", stopWords: portuguese, stem: portugueseStem },
  { code: "fr", script: "latin", letters: "çàâéèêëîïôùûœ", stopWords: french, stem: frenchStem },
  { code: "de", script: "latin", letters: "äöüß", stopWords: german, stem: germanStem },
  { code: "it", script: "latin", letters: "àèéìòù", stopWords: italian, stem: italianStem },
  { code: "nl", script: "latin", letters: "ëï", stopWords: dutch, stem: dutchStem },
  { code: "tr", script: "latin", letters: "çğıöşü", stopWords: turkish, stem: turkishStem },
  { code: "id", script: "latin", letters: "", stopWords: indonesian, stem: indonesianStem },
  { code: "sv", script: "latin", letters: "åäö", stopWords: swedish, stem: swedishStem },
  { code: "da", script: "latin", letters: "åæø", stopWords: danish, stem: danishStem },
  { code: "no", script: "latin", letters: "åæø", stopWords: norwegian, stem: norwegianStem },
  { code: "pl", script: "latin", letters: "ąćęłńóśźż", stopWords: pol },
  { code: "cs", script: "latin", letters: "áčďéěíňřšťúůýž", stopWords: ces },
  { code: "ru", script: "cyrillic", letters: "ёъыэ", stopWords: rus, stem: russianStem },
  { code: "uk", script: "cyrillic", letters: "ґєії", stopWords: ukr, stem: ukrainianStem },
  { code: "ar", script: "arabic", letters: "", stopWords: arabic, stem: arabicStem },
  { code: "hi", script: "devanagari", letters: "", stopWords: hin, stem: hindiStem },
];
