// The words of a turn that answer a query, with who said them.
import { joinPieces, piecesOf, termsHeldBy, type Wanted } from "../recall/excerpt.ts";
import { sumOf } from "../text/collections.ts";
import { CJK, isAscii, unique } from "../text/strings.ts";
import { passagesOf, type TurnNote } from "./shelf.ts";
import { closingIn, isByUser, type Passage } from "./turn.ts";

export interface Quote {
  speaker: string;
  /** On one line. */
  text: string;
}

interface Piece {
  /** The index of its passage. */
  passage: number;
  text: string;
  width: number;
}

const T: Record<string, number> = {
  asked: 0.5,
  user: 0.8,
  closing: 0.1,
  repeat: 0.15,
  lead: 0.25,
  read: 60,
  filler: 120,
  early: 0,
};

const WIDE = new RegExp(`[${CJK}]`, "g");

/** In Latin letters, of which about four make a token. One Chinese character is a token by itself. */
function widthOf(text: string): number {
  return text.length + (isAscii(text) ? 0 : 3 * (text.match(WIDE)?.length ?? 0));
}

/** The run of sentences with the most of the terms, within a width. Without any, the start of the closing answer. */
export function quotesFrom(note: TurnNote, terms: Wanted[], width: number, told = new Set<string>()): Quote[] {
  const passages = passagesOf(note);
  const closing = passages.indexOf(closingIn({ passages }) as Passage);
  const pieces = passages.flatMap(({ text: said, speaker }, passage): Piece[] => {
    if (speaker === "Agent" && passage !== closing && widthOf(said) < T.filler!) return [];
    // A short request is all in the title.
    if (passage === 0 && isByUser({ speaker }) && !note.title.endsWith("…")) return [];
    return piecesOf(said).flatMap((text) =>
      text && !told.has(text) ? [{ passage, text, width: widthOf(text) + 1 }] : [],
    );
  });
  const held = termsHeldBy(
    pieces.map(({ text }) => text),
    terms,
    T.read,
  );
  const [inTitle = []] = termsHeldBy([note.title], terms);
  const worth = (term: Wanted): number => term.value * (inTitle.includes(term) ? T.asked! : 1);
  const endFrom = (start: number, room: number): number => {
    let end = start;
    while (end < pieces.length && (room -= pieces[end]?.width ?? 0) >= 0) end++;
    return Math.max(end, start + 1);
  };

  let best = {
    value: 0,
    start: Math.max(
      0,
      pieces.findIndex(({ passage }) => passage === closing),
    ),
  };
  held.forEach((own, start) => {
    if (own.length === 0) return;
    const { passage } = pieces[start] as Piece;
    const all = held.slice(start, endFrom(start, width * (1 - T.lead!))).flat();
    const distinct = sumOf(unique(all), worth);
    const factor = isByUser(passages[passage]!) ? T.user! : 1 + (passage === closing ? T.closing! : 0);
    const value = (distinct + T.repeat! * (sumOf(all, worth) - distinct) + T.early! * sumOf(own, worth)) * factor;
    if (value > best.value + 1e-9) best = { value, start };
  });

  // What comes just before a match is often its subject.
  let [start, room] = [best.start, width * T.lead!];
  while (
    pieces[start - 1]?.passage === pieces[best.start]?.passage &&
    start > 0 &&
    (room -= pieces[start - 1]?.width ?? 0) >= 0
  )
    start--;
  const end = endFrom(start, width);
  const run = pieces.slice(start, end);
  for (const { text } of run) told.add(text);
  return unique(run.map(({ passage }) => passage)).map((passage) => {
    const own = run.filter((piece) => piece.passage === passage);
    const isCut = (index: number): string => (pieces[index]?.passage === passage ? "…" : "");
    const text = joinPieces(own.map((piece) => piece.text));
    return { speaker: passages[passage]?.speaker ?? "", text: `${isCut(start - 1)}${text}${isCut(end)}` };
  });
}

/** On one line. Words of one speaker in a row are one quote. */
export function quotedLine(quotes: Quote[]): string {
  const opened = quotes.map(({ speaker, text }, index) =>
    quotes[index - 1]?.speaker === speaker ? ` ${text}` : `${index > 0 ? '" ' : ""}${speaker}: "${text}`,
  );
  return opened.length > 0 ? `${opened.join("")}"` : "";
}
