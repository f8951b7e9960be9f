// Whether the user has said the same in an earlier session.
import { isSameSaying } from "../handoff/lessons/sayings.ts";
import { statementsIn, type Statement } from "../handoff/lessons/statements.ts";
import { bestPassage } from "../recall/closeness.ts";
import { ROLE } from "../recall/postings.ts";
import { noteOf } from "../recall/rank.ts";
import { Task } from "../recall/task.ts";
import type { WordIndex } from "../recall/word-index.ts";
import { passagesOf, type TurnNote } from "./shelf.ts";
import { isByUser } from "./turn.ts";

const POOL = 5;
/** A turn is read only if so many consecutive words of it have this share of the statement's terms. */
const NEAR = { words: 20, share: 0.66 };

/** `turns` is the index of that shelf. A request that is sent again as a whole does not count, but a remark does. */
export function wasSaidBefore(turns: WordIndex, statement: Statement, prompt: Statement[], session: string): boolean {
  const task = new Task(turns, statement.text, POOL);
  return task.matches(ROLE.turn).some((match) => {
    if (bestPassage(match.found, NEAR.words).length < NEAR.share * task.terms.length) return false;
    const note = noteOf(turns, match) as TurnNote;
    if (note.turn.session === session || note.turn.takenBack) return false;
    const earlier = passagesOf(note).flatMap((passage) => (isByUser(passage) ? statementsIn(passage.text) : []));
    const isAmongEarlier = ({ text }: Statement): boolean => earlier.some((one) => isSameSaying(one.text, text));
    const isRemark = prompt.length === 1 && note.turn.number > 1;
    return isAmongEarlier(statement) && (isRemark || !prompt.every(isAmongEarlier));
  });
}
