import { addToGroup } from "./collections.ts";
import { GLOSSARY } from "./glossary.ts";

/** A Chinese or Japanese word of the glossary, where it stands in a text. */
export interface Gloss {
  english: string;
  start: number;
  end: number;
}

/** By their first two characters, the longest first. */
let entries: Map<string, [word: string, english: string][]> | undefined;

function readGlossary(): NonNullable<typeof entries> {
  const read: NonNullable<typeof entries> = new Map();
  for (const [english = "", ...words] of GLOSSARY.split(/[|\n]/).map((entry) => entry.split(" "))) {
    for (const word of words) addToGroup(read, word.slice(0, 2), [word, english]);
  }
  for (const alike of read.values()) alike.sort(([left], [right]) => right.length - left.length);
  return read;
}

/** From left to right, the longest that fits. */
export function glossesIn(text: string): Gloss[] {
  const glosses: Gloss[] = [];
  for (let start = 0; start < text.length - 1; start++) {
    if (text.charCodeAt(start) < 0x3040) continue;
    const alike = (entries ??= readGlossary()).get(text.slice(start, start + 2));
    const [word, english] = alike?.find(([one]) => text.startsWith(one, start)) ?? [];
    if (!word || !english) continue;
    glosses.push({ english, start, end: start + word.length });
    start += word.length - 1;
  }
  return glosses;
}
