// The part of a note that bears on a query.
import type { Note } from "../notes/note.ts";
import { gistOf } from "../notes/present.ts";
import { BULLET, withoutMarkup } from "../store/markdown.ts";
import { clip, oneLine } from "../store/text.ts";
import type { Term } from "./rank.ts";
import { termsIn } from "./words.ts";

const SENTENCE_END = /\n\s*\n|\n(?=\s*(?:[-*+#|>]|\d+\. |```))|(?<=[.!?])\s+|(?<=[。！？])/;
const PIECE_LENGTH = 160;

type Wanted = Pick<Term, "term" | "value">;

/** Sentences, with a long one cut between words. */
function piecesOf(body: string): string[] {
  const short = new RegExp(`.{1,${PIECE_LENGTH}}(?: |$)|.{1,${PIECE_LENGTH}}`, "gu");
  return body.split(SENTENCE_END).flatMap((sentence) => {
    const line = oneLine(
      sentence
        .replace(BULLET, "")
        .replace(/^#+ (.*)/, "$1:")
        .replace(/^(?:> ?|```\w*)|```$/g, ""),
    );
    return line.length > PIECE_LENGTH ? (line.match(short) ?? []).map((piece) => piece.trim()) : line || [];
  });
}

/** On one line: the whole note if it fits, else the sentences with the most of the terms, else its gist. */
export function excerptOf(note: Note, terms: Wanted[], length: number): string {
  const gist = gistOf(note, length);
  if (gist.whole && note.body.length < 2 * length) return gist.text;

  const pieces = piecesOf(note.body);
  // Stemming changes only the end of a word, so a piece without these letters need not be read.
  const starts = terms.map(({ term }) => term.slice(0, Math.max(2, term.length - 2)));
  const held = pieces.map((piece) => {
    const lower = piece.toLowerCase();
    const own =
      /[\u0080-\u024f]/.test(lower) || starts.some((start) => lower.includes(start)) ? termsIn(piece) : undefined;
    return terms.filter(({ term }) => own?.has(term));
  });

  let best = { value: 0, start: 0, end: 0 };
  held.forEach((own, start) => {
    if (own.length === 0) return;
    let [end, size] = [start + 1, pieces[start]?.length ?? 0];
    while (end < pieces.length && (size += (pieces[end]?.length ?? 0) + 1) <= length) end++;
    const value = [...new Set(held.slice(start, end).flat())].reduce((sum, term) => sum + term.value, 0);
    if (value > best.value + 1e-9) best = { value, start, end };
  });
  if (best.value === 0) return gist.text;
  const text = withoutMarkup(pieces.slice(best.start, best.end + 1).join(" "));
  const isCut = best.end + 1 < pieces.length;
  return clip(`${best.start > 0 ? "…" : ""}${text}${isCut ? " …" : ""}`, length);
}
