// The earlier turns that a task walks into.
import type { Note } from "../notes/note.ts";
import { bestPassage } from "../recall/closeness.ts";
import { surpriseOf } from "../recall/gate.ts";
import { ROLE } from "../recall/postings.ts";
import { noteOf, type Match } from "../recall/rank.ts";
import type { Task } from "../recall/task.ts";
import { sumOf } from "../text/collections.ts";
import { joined, quoted } from "../text/strings.ts";
import { quotedLine, quotesFrom } from "./quote.ts";
import { isTurn, turnJson, type TurnNote } from "./shelf.ts";

export interface Recalled {
  note: TurnNote;
  /** On one line, each after its speaker. */
  words: string;
}

export function turnsFor(task: Task, occasion: "asked"): Recalled[] {
  const told = new Set<string>();
  const matches = task.matches(ROLE.turn).filter((match) => occasion && coverageOf(match, task) >= 0.25);
  const notes = matches
    .slice(0, 5)
    .map((match) => noteOf(task.index, match))
    .filter(isTurn);
  return notes.map((note) => ({ note, words: quotedLine(quotesFrom(note, task.terms, 700, told)) }));
}

function coverageOf({ found }: Match, { terms, index }: Task): number {
  const total = (some: typeof terms): number => sumOf(some, (term) => surpriseOf(term, index.size));
  return total(bestPassage(found, 50)) / total(terms);
}

export function turnLine({ note, words }: Recalled): string {
  const { id, title, date, branch, marks } = turnJson(note);
  const origin = joined([id, date, branch && `on ${branch}`], ", ");
  return joined([[`- ${quoted(title)} (${origin})`, ...marks].join(" "), words], "\n  ");
}

/** Whether a note is the journal's account of a session that one of the turns is from. */
export function isRetold({ id, kind }: Note, recalled: Recalled[]): boolean {
  return kind === "journal" && recalled.some(({ note }) => id.startsWith(`${note.turn.session}-`));
}
