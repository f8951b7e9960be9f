// Turns a language's lists into regexes. Phrases are parted by ", ", and may use:
//
//   (a|b)  one of them        *  any letters    …     up to 60 characters of one sentence    ^ $  the start, the end
//   [a|b]  one, or neither    #  a digit        {30}  up to 30 characters of any kind        !a   but not where a stands
//
// In a hook, the build has put what these functions give in their place: see scripts/compiled-wording.ts.
import { unique } from "../text/strings.ts";
import { LANGUAGES, type Concept, type LanguageName, type Meanings, type Vocabulary } from "./languages.ts";

export interface CompiledConcept {
  phrases: string[];
  /** They hold against the phrases of every language, so that one's "todos los" is not another's "todos". */
  exceptions: string[];
  /** A text that has none of these needs no regex, and a hook pays for each. */
  cues: string[];
}

/** Anywhere but between two letters of a word. In a script without spaces, that is everywhere. */
export const EDGE = "(?!(?<=\\w)\\w)";
const NOTATION = /[([\]*#….?+]|\{\d+\}/g;
const SOURCES: Record<string, string> = {
  "(": "(?:",
  "[": "(?:",
  "]": ")?",
  "*": "\\w*",
  "#": "\\d",
  "…": `${EDGE}[^.?!\\n]{0,60}${EDGE}`,
};
const BETWEEN_PHRASES = /,\s+/;
const OPTIONAL_OR_OPEN = /\[[^[\]]*\]|\{\d+\}|[#…^$!]/g;
const INNERMOST_CHOICE = /\(([^()]*)\)/g;
const CLASS_OR_CHARACTER = /\[(?:\\.|[^\]\\])*\]|\\.|[^]/g;
/** People leave accents out and agents do not. In what closes an item, "ajoute" must not pass for "ajouté". */
const WITH_ACCENTS: Concept[] = [
  "achieved",
  "reporting",
  "finished",
  "allDone",
  "negation",
  "announcing",
  "supposing",
  "finishing",
  "through",
];
const MOST_CUES_OF_A_PHRASE = 4;
/** A cue of this length is rare enough by chance. */
const TELLING_CUE = 4;

/** Gives the ways in which a letter may be written, itself first. */
type Speller = (letter: string) => string[];

function spellerOf(language: LanguageName, needsAccents = false): Speller {
  const groups = (LANGUAGES[language].variants ?? "").split(/\s+/).map((group) => group.split("/"));
  const variants = new Map(groups.map((group) => [group[0], group]));
  return (letter) => {
    const plain = !needsAccents && /[à-ÿ]/.test(letter) ? letter.normalize("NFD").charAt(0) : letter;
    return unique([...(variants.get(letter) ?? [letter]), plain]);
  };
}

function spellingsOf(word: string, spell: Speller, most = Infinity): string[] {
  let spellings = [""];
  for (const letter of word) {
    const longer = spellings.flatMap((start) => spell(letter).map((way) => start + way));
    if (longer.length > most) break;
    spellings = longer;
  }
  return spellings;
}

function translated(entry: string | RegExp, spell: Speller): string[] {
  const sourceFor = (mark: string): string =>
    SOURCES[mark] ?? (mark.length > 1 ? `${EDGE}.{0,${mark.slice(1)}${EDGE}` : `\\${mark}`);
  const respelt = (piece: string): string => {
    if (piece.length > 1) return piece.replace(/[^\0-\x7f]/g, (letter) => spell(letter).join(""));
    const ways = spell(piece);
    if (ways.length === 1) return piece;
    return ways.every((way) => way.length === 1) ? `[${ways.join("")}]` : `(?:${ways.join("|")})`;
  };
  const sources =
    typeof entry === "string" ? entry.replace(NOTATION, sourceFor).split(BETWEEN_PHRASES) : [entry.source];
  return sources.map((source) => source.replace(CLASS_OR_CHARACTER, respelt));
}

/** Plain pieces of which every match has one: the longest piece, or those of a choice if they are all longer. */
function cuesOf(phrase: string): string[] {
  const shortestOf = (pieces: string[]): number => Math.min(...pieces.map((piece) => piece.trim().length));
  const longestIn = (text: string): string => text.split("*").sort((one, other) => other.length - one.length)[0] ?? "";
  let plain = phrase.toLowerCase();
  while (plain !== (plain = plain.replace(OPTIONAL_OR_OPEN, "*")));
  const choices = [...plain.replace(/\([^()]*(?:\([^()]*\)[^()]*)+\)/g, "*").matchAll(INNERMOST_CHOICE)];
  while (plain !== (plain = plain.replace(INNERMOST_CHOICE, "*")));
  const candidates = [[longestIn(plain)], ...choices.map(([, list = ""]) => list.split("|").map(longestIn))];
  const enough = (pieces: string[]): number => Math.min(shortestOf(pieces), TELLING_CUE);
  return candidates.reduce((best, pieces) => (enough(pieces) > enough(best) ? pieces : best));
}

export function compileConcept(concept: Concept, language: LanguageName): CompiledConcept {
  const spell = spellerOf(language, WITH_ACCENTS.includes(concept));
  const entries = [LANGUAGES[language].phrases[concept] ?? []].flat();
  const all = entries.flatMap((entry) => translated(entry, spell));
  const pieces = entries.flatMap((entry) =>
    typeof entry === "string" ? entry.split(BETWEEN_PHRASES).flatMap(cuesOf) : "",
  );
  const cues = unique(pieces.flatMap((piece) => spellingsOf(piece, spell, MOST_CUES_OF_A_PHRASE)));
  return {
    phrases: all.filter((one) => !one.startsWith("!")),
    exceptions: all.flatMap((one) => (one.startsWith("!") ? one.slice(1) : [])),
    cues: cues.filter((cue) => !cues.some((other) => other !== cue && cue.includes(other))),
  };
}

export function compileMeanings(table: keyof Meanings, language: LanguageName): [meaning: string, source: string][] {
  const pairs = Object.entries(LANGUAGES[language].meanings?.[table] ?? {});
  return pairs.map(([meaning, list]) => [meaning, translated(list, spellerOf(language)).join("|")]);
}

function wordsIn(list: string | undefined, language: LanguageName): string[] {
  const spell = spellerOf(language);
  return (list?.split(/\s+/) ?? []).flatMap((word) => spellingsOf(word, spell));
}

const NAMES = Object.keys(LANGUAGES) as LanguageName[];

/** The words of every language, each between spaces. For a few words, searching this is quicker than making a set. */
export function compileWords(list: keyof Vocabulary): string {
  return ` ${unique(NAMES.flatMap((name) => wordsIn(LANGUAGES[name].words?.[list], name))).join(" ")} `;
}

/** The language that each marker gives away. */
export function compileMarkers(): Record<string, LanguageName> {
  const markersOf = (name: LanguageName): string[] => LANGUAGES[name].markers?.split(/\s+/) ?? [];
  return Object.fromEntries(NAMES.flatMap((name) => markersOf(name).map((word) => [word, name])));
}
