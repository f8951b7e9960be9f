// Finds where a text repeats a phrase, whatever was done on the way to its letter case, markup and line breaks.
import { CJK } from "./strings.ts";

/** A phrase that was cut to fit a line is known by this many of its first letters. */
const SHORTEST_CUT = 20;
const LETTERS = /[\p{L}\p{N}]+/gu;
const WITHOUT_SPACES = new RegExp(`[${CJK}]`, "g");
const INSIDE_A_WORD = new RegExp(`^(?:(?![${CJK}])[\\p{L}\\p{N}]){2}$`, "u");
const CLAUSE_START = /(?:^|[\n.!?:"“>。：]|^-|\n-)[ *`]*$/;
const CLAUSE_END = /^[*`)]*(?:$|[\n"”。，]|[.,;!?](?!\w)| \(| —)/;
/** No one types a word of this length twice by chance. */
const LONG_WORD = 24;

/** Only its letters and digits, in lower case. */
export function lettersOf(text: string): string {
  // This is the one letter that grows in lower case.
  return (text.match(LETTERS) ?? []).join("").replaceAll("İ", "I").toLowerCase().replaceAll("ς", "σ");
}

/** Where there are no spaces, two signs make about a word. */
export function wordCountOf(text: string): number {
  const signs = text.match(WITHOUT_SPACES)?.length ?? 0;
  return Math.floor(signs / 2) + text.replace(WITHOUT_SPACES, " ").split(/\s+/).filter(lettersOf).length;
}

/** A few words also occur by chance, inside other sentences. So the fewer there are, the more they must stand apart. */
export function isQuotation(text: string, start: number, end: number): boolean {
  const words = wordCountOf(text.slice(start, end));
  if (words >= 4) return true;
  if (words < 2) return end - start >= LONG_WORD;
  const endsClause = CLAUSE_END.test(text.slice(end, end + 8));
  return endsClause && (words === 3 || CLAUSE_START.test(text.slice(Math.max(0, start - 8), start)));
}

/** Gives a function that puts `replace`'s result in the place of each quotation of one of the phrases. */
export function quotationReplacer(phrases: string[], replace: (quotation: string) => string): (text: string) => string {
  const needles = phrases.map((phrase) => ({ letters: lettersOf(phrase), isOneWord: wordCountOf(phrase) < 2 }));
  return (text) => {
    const letters = lettersOf(text);
    const present = needles.filter((one) => one.letters && letters.includes(one.letters.slice(0, SHORTEST_CUT)));
    if (present.length === 0) return text;
    const places = placesOfLetters(text, letters.length);
    const spans = present.flatMap((needle) =>
      // Joined by dashes, the words of a sentence are the name of a branch or a file.
      spansOf(needle.letters, text, letters, places).filter(
        ([start, end]) => needle.isOneWord === wordCountOf(text.slice(start, end)) < 2,
      ),
    );
    let [result, done] = ["", 0];
    for (const [start, end] of spans.sort((left, right) => left[0] - right[0] || right[1] - left[1])) {
      if (start >= done) result += text.slice(done, start) + replace(text.slice(start, end));
      done = Math.max(done, end);
    }
    return result + text.slice(done);
  };
}

/** For each of a text's letters, its index in the text. */
function placesOfLetters(text: string, amount: number): Uint32Array {
  const places = new Uint32Array(amount);
  let next = 0;
  for (const { 0: run, index } of text.matchAll(LETTERS))
    for (let offset = 0; offset < run.length; offset++) places[next++] = index + offset;
  return places;
}

function spansOf(needle: string, text: string, letters: string, places: Uint32Array): [number, number][] {
  const spans: [number, number][] = [];
  const isEdge = (at: number): boolean => at === 0 || !INSIDE_A_WORD.test(text.slice(at - 1, at + 1));
  const isCut = (length: number, at: number): boolean => /^\W{0,3}?…/.test(text.substr(endOf(at + length), 4));
  const endOf = (letter: number): number => (places[letter - 1] ?? 0) + 1;
  const opening = needle.slice(0, SHORTEST_CUT);
  for (let at = -1; (at = letters.indexOf(opening, at + 1)) >= 0;) {
    let length = opening.length;
    while (length < needle.length && letters[at + length] === needle[length]) length++;
    const isWhole = length === needle.length;
    // What follows the dots may by chance begin as the phrase goes on.
    while (!isWhole && length >= opening.length && !isCut(length, at)) length--;
    const [start, end] = [places[at] ?? 0, endOf(at + length)];
    if (length >= opening.length && isEdge(start) && isEdge(end) && isQuotation(text, start, end))
      spans.push([start, end]);
  }
  return spans;
}
