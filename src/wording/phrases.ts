// Holds a text against the phrases of every language. Letter case never counts. Phrases are parted by ", ", and may use:
//
//   (a|b)  one of them        *  any letters    …     up to 60 characters of one sentence    ^ $  the start, the end
//   [a|b]  one, or neither    #  a digit        {30}  up to 30 characters of any kind        !a   but not where a stands
import { hasAny, memoize } from "../text/strings.ts";
import { LANGUAGES, type Meanings, type Concept, type Vocabulary } from "./languages.ts";

/** Anywhere but between two letters of a word. In a script without spaces, that is everywhere. */
const EDGE = "(?!(?<=\\w)\\w)";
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

const entriesOf = (concept: Concept): (string | RegExp)[] => LANGUAGES.flatMap(({ phrases }) => phrases[concept] ?? []);

function translated(list: string): string[] {
  const sourceFor = (mark: string): string =>
    SOURCES[mark] ?? (mark.length > 1 ? `${EDGE}.{0,${mark.slice(1)}${EDGE}` : `\\${mark}`);
  return list.replace(NOTATION, sourceFor).split(BETWEEN_PHRASES);
}

const sourceOf = memoize((concept: Concept): string => {
  const all = entriesOf(concept).flatMap((entry) => (typeof entry === "string" ? translated(entry) : entry.source));
  const exceptions = all.flatMap((one) => (one.startsWith("!") ? `(?!${one.slice(1)}${EDGE})` : []));
  return `${exceptions.join("")}(?:${all.filter((one) => !one.startsWith("!")).join("|")})`;
});

/** The longest plain piece of each phrase. A hook pays for every regex that it compiles, and most texts have no cue. */
const cuesOf = memoize((concept: Concept): string[] => {
  const lists = entriesOf(concept).map((entry) => (typeof entry === "string" ? entry : "*"));
  let plain = lists.join(", ").toLowerCase();
  while (plain !== (plain = plain.replace(INNERMOST_GROUP, "*")));
  const longest = (phrase: string): string =>
    phrase.split("*").sort((one, other) => other.length - one.length)[0] ?? "";
  return plain.split(BETWEEN_PHRASES).map((phrase) => (phrase.includes("*") ? longest(phrase) : phrase));
});

function matcher(before: string, after: string): (text: string, concept: Concept) => boolean {
  const patternOf = memoize((concept: Concept) => new RegExp(before + sourceOf(concept) + after, "i"));
  return (text, concept) => hasAny(text, cuesOf(concept)) && patternOf(concept).test(text);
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
    const sources = concepts.map((concept) => `(?:${EDGE}${sourceOf(concept)}${EDGE})`);
    framed.set(frame, new RegExp(String.raw(frame, ...sources), "i"));
  }
  return framed.get(frame) as RegExp;
}

function interpreter(before: string, after: string): (text: string, table: keyof Meanings) => string | undefined {
  const tableOf = memoize((table: keyof Meanings) => {
    const pairs = LANGUAGES.flatMap(({ meanings }) => Object.entries(meanings?.[table] ?? {}));
    const groups = pairs.map(([, list]) => `(${translated(list).join("|")})`);
    return { pairs, pattern: new RegExp(`${before}(?:${groups.join("|")})${after}`, "i") };
  });
  return (text, table) =>
    tableOf(table).pairs[tableOf(table).pattern.exec(text)?.slice(1).findIndex(Boolean) ?? -1]?.[0];
}

/** What the whole text stands for, such as "Avoid: " for "Common mistakes". */
export const meaningOf = interpreter("^", "$");
/** The same for the first phrase in it. */
export const meaningIn = interpreter(EDGE, EDGE);

/** The words of every language, each between spaces. For a few words, searching this is quicker than making a set. */
export const wordList = memoize((list: keyof Vocabulary): string =>
  ` ${LANGUAGES.map(({ words }) => words?.[list] ?? "").join(" ")} `.replaceAll("\n", " "),
);

export function isListed(word: string, list: keyof Vocabulary): boolean {
  return word !== "" && wordList(list).includes(` ${word} `);
}
