// The part of a note that bears on a query.
import type { Note } from "../notes/note.ts";
import { noteGist } from "../notes/present.ts";
import { unaccented } from "../text/accents.ts";
import { sumOf } from "../text/collections.ts";
import { glossesIn } from "../text/glosses.ts";
import { BULLET, withoutMarkup } from "../text/markdown.ts";
import { splitSentences } from "../text/sentences.ts";
import { clip, isAscii, oneLine, unique } from "../text/strings.ts";
import { termsIn } from "../text/words.ts";
import type { Term } from "./query.ts";

const BLOCK_END = /\n\s*\n|\n(?=\s*(?:[-*+#|>]|\d+\. |```))/;
/** A line across the page, or under the head of a table. */
const RULE = /^[-|:][-|: ]{2,}$/gm;
const HEADING = /^#+ (.*?):?$/gm;
const QUOTE_OR_FENCE = /^(?:> ?|```\w*)|```$/g;
const PIECE = /.{1,160}(?: |$)|.{1,160}/gu;
const MOST_READ = 20;

export type Wanted = Pick<Term, "forms" | "value">;

/** Sentences, with a long one cut between words. A journal is mostly quotes, so an excerpt may start inside one. */
export function piecesOf(body: string): string[] {
  const text = body.replace(RULE, "").replace(HEADING, "\n$1:\n");
  const sentences = text.split(BLOCK_END).flatMap((block) => splitSentences(block, { inQuotes: true }));
  return sentences.flatMap((sentence) => {
    const unlisted = sentence.replace(BULLET, "");
    const line = oneLine(unlisted.replace(QUOTE_OR_FENCE, ""));
    const closed = BULLET.test(sentence) && /[^.:;,!?。：；，！？]$/.test(line) ? `${line};` : line;
    return (closed.match(PIECE) ?? []).map((piece) => piece.trim());
  });
}

export function joinPieces(pieces: string[]): string {
  return withoutMarkup(pieces.join(" ")).replace(/;$/, "");
}

/** For each piece, the terms that it has. Only the most promising are read, and the rest count as having none. */
export function termsHeldBy<One extends Wanted>(pieces: string[], terms: One[], most = MOST_READ): One[][] {
  // Stemming changes only the end of a word, so its first letters tell which pieces are worth reading.
  const starts = terms.flatMap(({ forms, value }) =>
    unique(forms.map((form) => form.slice(0, Math.max(2, form.length - 2)))).map((start) => ({ start, value })),
  );
  const rated = pieces.map((piece, index) => {
    const glosses = isAscii(piece) ? [] : glossesIn(piece).map(({ english }) => english);
    const lower = [unaccented(piece).toLowerCase(), ...glosses].join(" ");
    return { index, value: sumOf(starts, ({ start, value }) => (lower.includes(start) ? value : 0)) };
  });
  const best = rated.filter(({ value }) => value > 0).sort((left, right) => right.value - left.value);
  const promising = new Set(best.slice(0, most).map(({ index }) => index));
  const heldIn = (own: Set<string>): One[] => terms.filter(({ forms }) => forms.some((form) => own.has(form)));
  return pieces.map((piece, index) => (promising.has(index) ? heldIn(termsIn(piece)) : []));
}

/** On one line: the whole note if it fits, else the sentences with the most of the terms, else its gist. */
export function excerptOf(note: Note, terms: Wanted[], length: number): string {
  const gist = noteGist(note, length);
  if (gist.whole && note.body.length < 2 * length) return gist.text;

  const pieces = piecesOf(note.body);
  const all = joinPieces(pieces);
  if (all.length <= length) return all;
  const held = termsHeldBy(pieces, terms);

  let best = { value: 0, start: 0, end: 0 };
  held.forEach((own, start) => {
    if (own.length === 0) return;
    let [end, size] = [start + 1, pieces[start]?.length ?? 0];
    while (end < pieces.length && (size += (pieces[end]?.length ?? 0) + 1) <= length) end++;
    const value = sumOf(unique(held.slice(start, end).flat()), (term) => term.value);
    if (value > best.value + 1e-9) best = { value, start, end };
  });
  if (best.value === 0) return gist.text;
  const text = joinPieces(pieces.slice(best.start, best.end + 1));
  const isCut = best.end + 1 < pieces.length;
  return clip(`${best.start > 0 ? "…" : ""}${text}${isCut ? " …" : ""}`, length);
}
