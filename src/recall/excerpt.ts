// The part of a note that bears on a query.
import { currentBody, isHistory, type Note } from "../notes/note.ts";
import { noteGist } from "../notes/present.ts";
import { passagesOf, type Aspect, type Passage } from "../notes/read/aspects.ts";
import { unaccented } from "../text/accents.ts";
import { sumOf } from "../text/collections.ts";
import { glossesIn } from "../text/glosses.ts";
import { BULLET, closedFences, withoutMarkup, type Span } from "../text/markdown.ts";
import { splitSentences } from "../text/sentences.ts";
import { clip, isAscii, oneLine, unique } from "../text/strings.ts";
import { termsIn } from "../text/words.ts";
import { says } from "../wording/phrases.ts";
import type { Term } from "./query.ts";

const BLOCK_END = /\n\s*\n|\n(?=\s*(?:[-*+#|>]|\d+\. |```))/;
/** A line across the page, or under the head of a table. */
const RULE = /^[-|:][-|: ]{2,}$/gm;
const HEADING = /^#+ (.*?):?$/gm;
const QUOTE_OR_FENCE = /^(?:> ?|```\w*)|```$/g;
const PIECE = /.{1,160}(?: |$)|.{1,160}/gu;
const MOST_READ = 20;
/** Of an excerpt that has a remedy, so much is for the sentences that match. */
const MATCH_SHARE = 0.33;
/** In pieces. */
const [MOST_OF_REMEDY, REMEDY_REACH] = [60, 12];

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

/** On one line: the whole note if it fits, else its remedy and the sentences with the most of the terms, else its gist. */
export function excerptOf(note: Note, terms: Wanted[], length: number): string {
  const past = pastExcerptOf(note, terms, length);
  if (past) return past;
  const body = currentBody(note);
  const gist = noteGist(note, length);
  if (gist.whole && body.length < 2 * length) return gist.text;

  const pieces = piecesOf(body);
  const all = joinPieces(pieces);
  if (all.length <= length) return all;
  const run = bestRun(pieces, terms, length);
  const remedy = isHistory(note) ? [] : (statedRemedy(body, length) ?? remedyAfter(pieces, run));
  if (remedy.length === 0) return run ? textOfRun(pieces, run, length) : gist.text;

  // The remedy leads, since the title mostly names the symptom and a line may be cut short.
  const lead = joinPieces(remedy.slice(0, MOST_OF_REMEDY));
  const others = reasonsIn(body).filter((piece) => !lead.slice(0, length).includes(joinPieces([piece])));
  const room = Math.floor(Math.max(length * MATCH_SHARE, length - lead.length - 1));
  const matching = bestRun(others, terms, room);
  if (!matching) return clip(lead, length);
  const reason = textOfRun(others, matching, room, true);
  return `${clip(lead, length - reason.length - 1)} ${reason}`;
}

/** For a page that matches only by what was struck or archived in it. */
function pastExcerptOf({ title, parted }: Note, terms: Wanted[], length: number): string | undefined {
  if (!parted || bestRun([title, ...piecesOf(parted.current)], terms, length)) return undefined;
  const pieces = piecesOf(parted.past);
  const run = bestRun(pieces, terms, length);
  return run && clip(`No longer holds: ${textOfRun(pieces, run, length)}`, length);
}

/** The run of pieces with the most of the terms. Nothing if none has any. */
function bestRun(pieces: string[], terms: Wanted[], length: number): Span | undefined {
  const held = termsHeldBy(pieces, terms);
  let best = { value: 0, start: 0, end: 0 };
  held.forEach((own, start) => {
    if (own.length === 0) return;
    let [end, size] = [start + 1, pieces[start]?.length ?? 0];
    while (end < pieces.length && (size += (pieces[end]?.length ?? 0) + 1) <= length) end++;
    const value = sumOf(unique(held.slice(start, end).flat()), (term) => term.value);
    if (value > best.value + 1e-9) best = { value, start, end };
  });
  return best.value > 0 ? best : undefined;
}

function textOfRun(pieces: string[], { start, end }: Span, length: number, isSetOff = start > 0): string {
  const text = joinPieces(pieces.slice(start, end + 1));
  return clip(`${isSetOff ? "…" : ""}${text}${end + 1 < pieces.length ? " …" : ""}`, length);
}

/** What to do or what was decided, where a heading or a label says so. */
function statedRemedy(body: string, length: number): string[] | undefined {
  const passages = passagesOf(body);
  const under = (wanted: Aspect): Passage[] => passages.filter(({ aspect }) => aspect === wanted);
  const own = [under("remedy"), under("lesson")].find((some) => some.some(({ text }) => text.trim()));
  if (!own) return undefined;
  const prose = piecesUnder(own, proseOf);
  // Where the prose is little more than "Do this:", the code is the remedy.
  return joinPieces(prose).length < length * (1 - MATCH_SHARE) ? piecesUnder(own) : prose;
}

/** From the first sentence that is worded as a remedy, if that comes soon after a run which has none. */
function remedyAfter(pieces: string[], run: Span | undefined): string[] {
  const { start, end } = run ?? { start: 0, end: 0 };
  const first = pieces.slice(start, end + REMEDY_REACH).findIndex((piece) => says(piece, "remedying"));
  return first >= end - start ? pieces.slice(start + first) : [];
}

/** A list of links, or what was tried in vain, would mislead out of its place. */
function reasonsIn(body: string): string[] {
  const passages = passagesOf(body).filter(({ aspect }) => aspect !== "aside");
  return passages.flatMap(({ text }) => piecesOf(proseOf(text)));
}

function piecesUnder(passages: Passage[], shown = (text: string): string => text): string[] {
  return passages.flatMap(({ label, text }) => piecesOf(`${label && `# ${label}`}\n${shown(text)}`));
}

function proseOf(text: string): string {
  const lines = text.split("\n");
  const fenced = closedFences(lines);
  return lines.map((line, index) => (fenced[index] || line.startsWith("![") ? "" : line)).join("\n");
}
