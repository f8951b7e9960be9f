/** A full stop inside code, brackets or quotes ends nothing. */
const ENCLOSED =
  /`[^`]{1,300}`|\([^()]{1,300}\)|（[^（）]{1,300}）|«[^«»]{1,200}»|„[^„“]{1,200}“|「[^「」]{1,200}」|(?<!\w)"[^"]{1,200}"/g;
const SENTENCE_END = /[.!?]["”’)]?\s+(?!\s|(?<=\bz\. )B\.)|[。！？]/g;
const SMALL_LETTER = /[a-zß-öø-ÿа-яё]/;
const ABBREVIATION =
  /(?:\b(?:e\.g|i\.e|vs|cf|incl|approx|etc|z\. ?B|d\. ?h|bzw|ggf|inkl|vgl|evtl|Nr|p\. ?e[jx]|aprox)|т\. ?е|напр| см)\.$/i;
/** The number of an item in a list, or a German ordinal, as in "im 2. Schritt". */
const NUMBER = /(?:^|[.:;] |\b(?:im|zum|dem) )\d{1,2}\.$/;

export function sentencesOf(text: string): string[] {
  return splitSentences(text, {});
}

/** With `inQuotes`, the sentences of a quoted passage count too. With `inLowerCase`, one needs no capital letter. */
export function splitSentences(text: string, { inQuotes = false, inLowerCase = false }): string[] {
  const masked = text.replace(ENCLOSED, (span) => (inQuotes && /^["«„「]/.test(span) ? span : "X".repeat(span.length)));
  const ends = [...masked.matchAll(SENTENCE_END)]
    .filter(
      ({ index }) =>
        ![ABBREVIATION, NUMBER].some((form) => form.test(masked.slice(Math.max(0, index - 10), index + 1))),
    )
    .filter((end) => inLowerCase || !/\s$/.test(end[0]) || !SMALL_LETTER.test(masked.charAt(end.index + end[0].length)))
    .map((end) => end.index + end[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}
