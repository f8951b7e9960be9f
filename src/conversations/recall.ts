// The earlier turns that a task walks into: those in which one passage has enough of the task's rare words. A ranking's
// score cannot tell, since a long turn has nearly every word somewhere.
import { isChore } from "../handoff/record/request.ts";
import type { Note } from "../notes/note.ts";
import { sessionOfBlock } from "../notes/read/journal.ts";
import { bestPassage } from "../recall/closeness.ts";
import { termsHeldBy } from "../recall/excerpt.ts";
import { surpriseOf } from "../recall/gate.ts";
import { ROLE } from "../recall/postings.ts";
import { isTelling, type Term } from "../recall/query.ts";
import { noteOf } from "../recall/rank.ts";
import type { Task } from "../recall/task.ts";
import { sumOf } from "../text/collections.ts";
import { joined, quoted, unique } from "../text/strings.ts";
import { estimateTokens } from "../text/tokens.ts";
import { termsIn } from "../text/words.ts";
import { wordList } from "../wording/phrases.ts";
import { quoteFrom } from "./quote.ts";
import { turnJson, type TurnJson, type TurnNote } from "./shelf.ts";

export interface Recalled {
  note: TurnNote;
  /** On one line, each after its speaker. */
  words: string;
}

/** How well a passage fits a task. */
export interface Fit {
  /** The share of the task's weight that it has. */
  cover: number;
  /** How unlikely it is that some turn has those words by chance, as a logarithm. It falls as turns grow in number. */
  odds: number;
  /** How many of them can name a subject. */
  telling: number;
}

/** Set by bench:history. */
export const BARS = {
  unasked: { cover: 0.5, odds: 3.5, telling: 2 },
  /** The user points at earlier work, or opens with a question. */
  leaning: { cover: 0.35, odds: 0, telling: 1 },
  /** The user asks what was. One name is enough, though a dozen turns have it. */
  past: { cover: 0.35, odds: -2.5, telling: 1 },
  asked: { cover: 0.25, odds: -Infinity, telling: 0 },
} satisfies Record<string, Fit>;

const TUNING = {
  /** A passage: about 100 tokens. */
  words: 50,
  /** So many of the best matches may be given unasked. */
  looked: 3,
  /** Once one clears the bar, another must reach this share of its cover. So must the words that are quoted. */
  near: 0.9,
  /** A prompt with more terms is a plan or a report, which says what it needs and repeats the turn that it came from. */
  longestPrompt: 40,
  /** Fewer turns than this say little about which words are rare in the project. */
  leastTurns: 100,
};
const MOST = { unasked: 2, asked: 5 };
const ASKED_WIDTH = 800;

/** For a prompt. Their lines take at most `tokens`. Only the wanted turns count as matches at all. */
export function unaskedTurns(task: Task, bar: Fit, tokens: number, isWanted: (note: TurnNote) => boolean): Recalled[] {
  if (task.terms.length > TUNING.longestPrompt) return [];
  const best: (Fit & { note: TurnNote })[] = [];
  const matches = fitsOf(task, true);
  // No turn is read for a prompt that nothing fits.
  if (!matches.some((fit) => clears(fit, bar))) return [];
  for (const { read, ...fit } of matches) {
    const note = read();
    if (!note.turn.takenBack && isWanted(note) && best.push({ ...fit, note }) === TUNING.looked) break;
  }
  if (!best.some((fit) => clears(fit, bar))) return [];

  const least = TUNING.near * bar.cover;
  // The answer to "commit this" only lists again what another turn did.
  const chosen = best.filter(({ cover, note }) => cover >= least && !isChore(note.title)).slice(0, MOST.unasked);
  const told = new Set<string>();
  let left = tokens;
  return chosen.flatMap(({ note }, index) => {
    const room = left / (chosen.length - index) - estimateTokens(`${turnLine({ note, words: " " })}\n`);
    const quote = quoteFrom(note, task.terms, { tokens: room }, told);
    const [inTitle = []] = termsHeldBy([note.title], task.terms);
    const recalled = { note, words: quote.text };
    const cost = estimateTokens(`${turnLine(recalled)}\n`);
    if (quote.text === "" || cost > left || fitOf(task, unique([...quote.terms, ...inTitle])).cover < least) return [];
    left -= cost;
    return [recalled];
  });
}

/** For a load. */
export function askedTurns(task: Task): Recalled[] {
  const told = new Set<string>();
  const fitting = fitsOf(task, false).filter((fit) => clears(fit, BARS.asked));
  const notes = fitting
    .map(({ read }) => read())
    .filter((note) => !isChore(note.title))
    .slice(0, MOST.asked);
  return notes.map((note) => ({ note, words: quoteFrom(note, task.terms, { width: ASKED_WIDTH }, told).text }));
}

/** The best match first. */
function fitsOf(task: Task, quick: boolean): (Fit & { read: () => TurnNote })[] {
  return task.matches(ROLE.turn, quick).map((match) => ({
    ...fitOf(task, bestPassage(match.found, TUNING.words)),
    read: () => noteOf(task.index, match) as TurnNote,
  }));
}

function fitOf({ index: { size }, terms }: Task, held: Term[]): Fit {
  const [weight, whole] = [held, terms].map((some) => sumOf(some, (term) => surpriseOf(term, size))) as [
    number,
    number,
  ];
  const telling = sumOf(
    held.filter((term) => isTelling(term) && !isRoutine(term)),
    ({ share }) => share,
  );
  return { cover: weight / whole, odds: weight - Math.log(Math.max(size, TUNING.leastTurns)), telling };
}

let routineTerms: Set<string> | undefined;

function isRoutine({ term }: Term): boolean {
  return (routineTerms ??= termsIn(wordList("workflow").join(" "))).has(term);
}

function clears({ cover, odds, telling }: Fit, bar: Fit): boolean {
  return cover >= bar.cover && odds >= bar.odds && telling >= bar.telling;
}

export function turnLine({ note, words }: Recalled): string {
  return turnEntry(turnJson(note), words);
}

/** A turn as an item of a list, with `words` under it. */
export function turnEntry({ id, title, date, branch, marks }: TurnJson, words?: string): string {
  const origin = joined([id, date, branch && `on ${branch}`], ", ");
  return joined([[`- ${quoted(title)} (${origin})`, ...marks].join(" "), words], "\n  ");
}

/** Whether a note is the journal's account of a session that one of the turns is from. */
export function isRetold(block: Note, recalled: Recalled[]): boolean {
  return recalled.some(({ note }) => note.turn.session === sessionOfBlock(block));
}
