// What the user declined, interrupted or chose.
import { clip } from "../../text/strings.ts";
import { opensWith } from "../../wording/phrases.ts";
import { append, openTurn, STOPPED_BY_USER, type Request, type SessionRecord } from "./record.ts";
import { isGoAhead, isSteering } from "./request.ts";

const MOST = { corrections: 3, choices: 4 };
const NUDGE_LENGTH = 40;
const QUESTION_LENGTH = 130;

export function applyCorrection(record: SessionRecord, action: string, said: string | undefined, at: number): void {
  const turn = openTurn(record);
  // One refusal stops every call of its batch, and is followed by an interruption.
  if (turn.stopped === undefined || said) addCorrection(record, { at, action, said });
  turn.mayBeFinal = false;
  turn.stopped = said ? undefined : STOPPED_BY_USER;
}

export function addCorrection(record: SessionRecord, correction: SessionRecord["corrections"][number]): void {
  const { said } = correction;
  record.corrections = record.corrections.filter((known) => (said ? known.said !== said : true));
  append(record.corrections, correction, MOST.corrections);
}

/** The request that follows a refusal gives its reason. */
export function explainCorrection(record: SessionRecord, { text }: Request): void {
  const unexplained = record.corrections.at(-1);
  if (!unexplained || unexplained.said !== undefined) return;
  record.corrections.pop();
  // A user who stops the agent and then says "go on" corrected nothing.
  const goesOn = isGoAhead(text) || (opensWith(text, "carryOn") && text.length < NUDGE_LENGTH);
  if (!goesOn) addCorrection(record, { ...unexplained, said: isSteering(text) ? "" : text });
}

/** Leave to go on, such as "Yes, proceed", settles nothing that the next session needs. */
export function applyChoice(record: SessionRecord, question: string, answer: string, at: number): void {
  if (opensWith(answer, "approving")) return;
  append((record.choices ??= []), { at, question: clip(question, QUESTION_LENGTH), answer }, MOST.choices);
}
