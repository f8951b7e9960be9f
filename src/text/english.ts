// English is read without any other language's lists or stemmers, which take a hook time to load.

/** Function words. They are neither indexed nor searched for. */
export const STOP_WORDS = `
  a about after again also am an and any are aren as at be because been before being both but by can cannot could
  couldn d did didn do does doesn doing don during each either for from had hadn has hasn have haven having he her
  here hers herself him himself his how i if in into is isn it its itself just ll m may me might more most much must
  my myself no nor not of on onto or other our ours over re s shall she should shouldn so some such t than that the
  their theirs them themselves then there these they this those through to too until upon us ve very was wasn we were
  weren what when where whether which while who whom whose why will with within would wouldn you your yours yourself
`.replaceAll("\n", " ");

/** Frequent ones that are no word in another language, as "was", "in" and "to" are. */
const ONLY_ENGLISH = /\b(?:the|and|with|th(?:at|is|ey)|it|you|not|from|[cw]ould|should|does|wh(?:at|en|ich|y)|how)\b/i;
/** The letters beyond ASCII of the alphabets that foreign/languages.ts has. */
const OTHER_LETTER = /[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u04ff\u0620-\u064a\u0904-\u0939]/;
/** English prose has about twice this share of stop words. A text that only quotes some English has less. */
const LEAST_STOP_WORDS = 0.2;
const MOST_SAMPLED = 200;

export function isStopWord(word: string): boolean {
  return STOP_WORDS.includes(` ${word} `);
}

export function hasOtherLetters(text: string): boolean {
  return OTHER_LETTER.test(text);
}

/** False also where it is too short or too terse to tell. */
export function isPlainlyEnglish(text: string): boolean {
  if (hasOtherLetters(text) || !ONLY_ENGLISH.test(text)) return false;
  const words = text.split(/\s+/, MOST_SAMPLED);
  return words.filter((word) => isStopWord(word.toLowerCase())).length >= LEAST_STOP_WORDS * words.length;
}
