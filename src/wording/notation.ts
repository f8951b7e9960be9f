// Turns the lists of every language into regexes. Phrases are parted by ", ", and may use:
//
//   (a|b)  one of them        *  any letters    …     up to 60 characters of one sentence    ^ $  the start, the end
//   [a|b]  one, or neither    #  a digit        {30}  up to 30 characters of any kind        !a   but not where a stands
//
// In a hook, the build has put what these functions give in their place: see scripts/compiled-wording.ts.
import { LANGUAGES, type Concept, type Meanings, type Vocabulary } from "./languages.ts";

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
const INNERMOST_GROUP = /[([{][^([{]*?[)\]}]|[#…^$]/g;

function translated(list: string): string[] {
  const sourceFor = (mark: string): string =>
    SOURCES[mark] ?? (mark.length > 1 ? `${EDGE}.{0,${mark.slice(1)}${EDGE}` : `\\${mark}`);
  return list.replace(NOTATION, sourceFor).split(BETWEEN_PHRASES);
}

/** A cue is the longest plain piece of a phrase. A text that has none needs no regex, and a hook pays for each. */
export function compileConcept(concept: Concept): { source: string; cues: string[] } {
  const entries = LANGUAGES.flatMap(({ phrases }) => phrases[concept] ?? []);
  const all = entries.flatMap((entry) => (typeof entry === "string" ? translated(entry) : entry.source));
  const exceptions = all.flatMap((one) => (one.startsWith("!") ? `(?!${one.slice(1)}${EDGE})` : []));
  const source = `${exceptions.join("")}(?:${all.filter((one) => !one.startsWith("!")).join("|")})`;

  let plain = entries.map((entry) => (typeof entry === "string" ? entry.toLowerCase() : "*")).join(", ");
  while (plain !== (plain = plain.replace(INNERMOST_GROUP, "*")));
  const longest = (pieces: string[]): string => pieces.sort((one, other) => other.length - one.length)[0] ?? "";
  return { source, cues: plain.split(BETWEEN_PHRASES).map((phrase) => longest(phrase.split("*"))) };
}

/** The regex has a group for each meaning. */
export function compileMeanings(table: keyof Meanings): { source: string; meanings: string[] } {
  const pairs = LANGUAGES.flatMap(({ meanings }) => Object.entries(meanings?.[table] ?? {}));
  const groups = pairs.map(([, list]) => `(${translated(list).join("|")})`);
  return { source: `(?:${groups.join("|")})`, meanings: pairs.map(([meaning]) => meaning) };
}

/** Each word between spaces. For a few words, searching this is quicker than making a set. */
export function compileWords(list: keyof Vocabulary): string {
  return ` ${LANGUAGES.map(({ words }) => words?.[list] ?? "").join(" ")} `.replace(/\s+/g, " ");
}
