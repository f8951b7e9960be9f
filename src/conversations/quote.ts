// The words of a turn that answer a query, with who said them.
import { joinPieces, piecesOf, termsHeldBy, type Wanted } from "../recall/excerpt.ts";
import { sumOf } from "../text/collections.ts";
import { CJK, clip, isAscii, unique } from "../text/strings.ts";
import { estimateTokens } from "../text/tokens.ts";
import { passagesOf, type TurnNote } from "./shelf.ts";
import { closingIn, isByUser, type Passage } from "./turn.ts";

export interface Quote<Term> {
  /** On one line, as in `Agent: "…" User: "…"`. Empty if the turn says nothing beyond its title. */
  text: string;
  /** Those that it has. */
  terms: Term[];
}

interface Piece {
  passage: Passage;
  text: string;
  size?: number;
}

/** A width is for a reader. Tokens are for a budget that must hold, and err on the high side. */
export type Room = { width: number } | { tokens: number };

/** Set by bench:history. */
const TUNING = {
  /** The closing answer is the likeliest to hold what was concluded. */
  closing: 1.25,
  /** What a term is worth again in one run. */
  repeat: 0.15,
  /** Narrower words in mid-turn only announce the next step, like "Now let me read the tests". */
  announcement: 120,
  /** Of so many pieces the terms are read. */
  read: 40,
};

const WIDE = new RegExp(`[${CJK}]`, "g");

/** In Latin letters, of which about four make a token. One Chinese character is a token by itself. */
function widthOf(text: string): number {
  return text.length + (isAscii(text) ? 0 : 3 * (text.match(WIDE)?.length ?? 0));
}

/**
 * The run of sentences with the most of the terms, that fits the room. Without any, the start of the closing answer.
 * `told` has the sentences that earlier quotes gave, which are passed over, and gains those of this one.
 */
export function quoteFrom<Term extends Wanted>(
  note: TurnNote,
  terms: Term[],
  room: Room,
  told = new Set<string>(),
): Quote<Term> {
  const passages = passagesOf(note);
  const closing = closingIn({ passages });
  const saysSomething = (passage: Passage, index: number): boolean => {
    if (isByUser(passage)) return index > 0 || note.title.endsWith("…");
    return passage === closing || widthOf(passage.text) >= TUNING.announcement || passage.speaker !== "Agent";
  };
  // A plan opens with its title.
  const isTitle = (text: string): boolean => text.endsWith(`${note.title}:`);
  const pieces = passages
    .filter(saysSomething)
    .flatMap((passage) =>
      piecesOf(passage.text).flatMap((text): Piece[] =>
        text && !told.has(text) && !isTitle(text) ? [{ passage, text }] : [],
      ),
    );
  const held = termsHeldBy(
    pieces.map(({ text }) => text),
    terms,
    TUNING.read,
  );
  const [most, measure] = "width" in room ? [room.width, widthOf] : [room.tokens, estimateTokens];
  const sizeAt = (at: number, isFirst: boolean): number => {
    const piece = pieces[at];
    if (!piece) return Infinity;
    const opens = isFirst || pieces[at - 1]?.passage !== piece.passage;
    return (piece.size ??= measure(`${piece.text} `)) + (opens ? measure(`${piece.passage.speaker}: "……" `) : 0);
  };
  /** The first piece that no longer fits, going one way. */
  const edge = (from: number, step: number): number => {
    let [at, left] = [from + step, most - sizeAt(from, true)];
    while ((left -= sizeAt(at, false)) >= 0) at += step;
    return at;
  };

  const opening = pieces.findIndex(({ passage }) => passage === closing);
  let best = { value: 0, start: Math.max(0, opening) };
  held.forEach((own, start) => {
    if (own.length === 0) return;
    const all = held.slice(start, edge(start, 1)).flat();
    const [distinct, total] = [unique(all), all].map((some) => sumOf(some, ({ value }) => value)) as [number, number];
    const value =
      (distinct + TUNING.repeat * (total - distinct)) * (pieces[start]?.passage === closing ? TUNING.closing : 1);
    if (value > best.value + 1e-9) best = { value, start };
  });

  // Room that the end of the turn leaves goes to what came before.
  const end = edge(best.start, 1);
  const start = Math.min(best.start, edge(end - 1, -1) + 1);
  for (const { text } of pieces.slice(start, end)) told.add(text);
  return { text: lineOf(pieces, start, end), terms: unique(held.slice(start, end).flat()) };
}

function lineOf(pieces: Piece[], start: number, end: number): string {
  const run = pieces.slice(start, end);
  const quotes = unique(run.map(({ passage }) => passage)).map((passage) => {
    const cut = (beside: number): string => (pieces[beside]?.passage === passage ? "…" : "");
    const words = joinPieces(run.flatMap((piece) => (piece.passage === passage ? [piece.text] : [])));
    return `${clip(passage.speaker, 60)}: "${cut(start - 1)}${words}${cut(end)}"`;
  });
  return quotes.join(" ");
}
