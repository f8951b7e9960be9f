/** A full stop inside code, brackets or quotes ends nothing. */
const ENCLOSED =
  /`[^`]{1,300}`|\([^()]{1,300}\)|（[^（）]{1,300}）|«[^«»]{1,200}»|„[^„“]{1,200}“|「[^「」]{1,200}」|(?<!\w)"[^"]{1,200}"/g;
const SENTENCE_END = /[.!?]["”’)]?\s+(?![a-zß-öø-ÿа-яё\s]|(?<=\bz\. )B\.)|[。！？]/g;
const ABBREVIATION =
  /(?:\b(?:e\.g|i\.e|vs|cf|incl|approx|etc|z\. ?B|d\. ?h|bzw|ggf|inkl|vgl|evtl|Nr|p\. ?e[jx]|aprox)|т\. ?е|напр| см)\.$/i;
/** The number of an item in a list, or a German ordinal, as in "im 2. Schritt". */
const NUMBER = /(?:^|[.:;] |\b(?:im|zum|dem) )\d{1,2}\.$/;

export function sentencesOf(text: string): string[] {
  return splitSentences(text, { inQuotes: false });
}

/** With `inQuotes`, the sentences of a quoted passage count too. */
export function splitSentences(text: string, { inQuotes }: { inQuotes: boolean }): string[] {
  const masked = text.replace(ENCLOSED, (span) => (inQuotes && /^["«„「]/.test(span) ? span : "X".repeat(span.length)));
  const ends = [...masked.matchAll(SENTENCE_END)]
    .filter(
      ({ index }) =>
        ![ABBREVIATION, NUMBER].some((form) => form.test(masked.slice(Math.max(0, index - 10), index + 1))),
    )
    .map((end) => end.index + end[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}
