// The earlier turns that a prompt walks into, as lines of a brief.
import { filesOfSession, sessionOfFile } from "../../conversations/files.ts";
import { BARS, turnLine, unaskedTurns, type Fit, type Recalled } from "../../conversations/recall.ts";
import { turnShelf } from "../../conversations/shelf.ts";
import { turnMark } from "../../conversations/turn.ts";
import type { Shelf } from "../../notes/catalogue/files.ts";
import type { Note } from "../../notes/note.ts";
import { sessionOfBlock } from "../../notes/read/journal.ts";
import { asksAboutPast, pointsBack } from "../../recall/intent.ts";
import type { Task } from "../../recall/task.ts";
import type { Store } from "../../store/store.ts";
import { sizeOf, type Line } from "../fit.ts";
import { OPENING } from "./brief.ts";

const HEADING = "Said in earlier sessions";
/** With the brief's opening and the heading. */
const MOST_TOKENS = 400;
const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;
const QUESTION = /[?？]\s*$/;

/** Nothing for a command, whose words are its skill's. The session's own turns are in its context already. */
export function shelfForPrompt(store: Store, prompt: string, session?: string): Shelf | undefined {
  const shelf = SLASH_COMMAND.test(prompt) ? undefined : turnShelf(store);
  return shelf && { ...shelf, isDeferred: (path) => sessionOfFile(path) === session };
}

export function turnsForPrompt(task: Task, session?: string): Recalled[] {
  const tokens = MOST_TOKENS - sizeOf(`${OPENING}\n## ${HEADING}\n`).tokens;
  return unaskedTurns(task, barFor(task, session), tokens, ({ turn }) => turn.session !== session);
}

function barFor({ text, index }: Task, session?: string): Fit {
  if (asksAboutPast(text)) return BARS.past;
  // Later in a session, a question is mostly about the work at hand.
  const opensSession = !session || filesOfSession(index.catalogue.store, session).length === 0;
  return pointsBack(text) || (opensSession && QUESTION.test(text)) ? BARS.leaning : BARS.unasked;
}

/** The journal's account of a session whose turns are kept. It is dense with names, and would match by chance. */
export function isToldByTurns(store: Store, note: Note): boolean {
  const session = sessionOfBlock(note);
  return Boolean(session && store.config.conversations && filesOfSession(store, session).length > 0);
}

export function lineOfTurn(recalled: Recalled): Line {
  return { heading: HEADING, noun: "turn", noteId: turnMark(recalled.note.turn), text: turnLine(recalled) };
}
