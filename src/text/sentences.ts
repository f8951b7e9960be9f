/** A full stop inside code, brackets or quotes ends nothing. */
const ENCLOSED = /`[^`]{1,300}`|\([^()]{1,300}\)|（[^（）]{1,300}）|(?<!\w)"[^"]{1,200}"/g;
const SENTENCE_END = /[.!?]["”’)]?\s+(?![a-z\s])|[。！？]/g;
/** An abbreviation, or the number of an item in a list. */
const NO_END = /(?:\b(?:e\.g|i\.e|vs|cf|incl|approx|etc)|(?:^|[.:;] )\d{1,2})\.$/i;

export function sentencesOf(text: string): string[] {
  return splitSentences(text, { inQuotes: false });
}

/** With `inQuotes`, the sentences of a quoted passage count too. */
export function splitSentences(text: string, { inQuotes }: { inQuotes: boolean }): string[] {
  const masked = text.replace(ENCLOSED, (span) => (inQuotes && span.startsWith('"') ? span : "X".repeat(span.length)));
  const ends = [...masked.matchAll(SENTENCE_END)]
    .filter(({ index }) => !NO_END.test(masked.slice(Math.max(0, index - 10), index + 1)))
    .map((end) => end.index + end[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}
