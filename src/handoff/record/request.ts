// A prompt as a goal: the user's own words, short enough to repeat, with what they point at.
import { sentencesOf } from "../../text/sentences.ts";
import { clip, code, comparable, oneLine, quoted, isAscii } from "../../text/strings.ts";
import { isListed, opensWith, says, wordList } from "../../wording/phrases.ts";
import { withoutPastes } from "./pastes.ts";
import type { Request, SessionRecord } from "./record.ts";

const REQUEST_LENGTH = 400;
const CLOSING_LENGTH = 140;
const SHORT_REPLY_WORDS = 6;

/** Whether a prompt only nudges the agent on, like "ok, go ahead". */
export function isSteering(prompt: string): boolean {
  const isRunOfThem = (run: string): boolean =>
    wordList("steering")
      .filter((word) => !isAscii(word))
      .reduce((rest, word) => rest.replaceAll(word, ""), run) === "";
  const words = comparable(prompt.slice(0, 200)).split(" ");
  return words.every((word) => word === "" || (isAscii(word) ? isListed(word, "steering") : isRunOfThem(word)));
}

/** Whether a prompt tells the agent to do what it had proposed. */
export function isGoAhead(prompt: string): boolean {
  return isSteering(prompt) && (opensWith(prompt, "assent") || says(prompt, "carryOn"));
}

export function requestOf(prompt: string, record: SessionRecord, at: number): Request {
  const text = shortened(prompt);
  const antecedent = antecedentOf(text, record);
  return { at, text, ...antecedent, steering: (isSteering(text) && !antecedent) || undefined, edits: 0 };
}

function antecedentOf(text: string, record: SessionRecord): Pick<Request, "refersTo" | "about"> | undefined {
  const { question, userCommand, follows, requests } = record;
  if (userCommand && (userCommand.failed || says(text, "pointing")))
    return { refersTo: "command", about: `after running ${code(userCommand.command)}` };
  const isReply = isSteering(text) ? isGoAhead(text) : opensWith(text, "assent") || isShortReply(text);
  if (question && isReply) return { refersTo: "question", about: `answering ${quoted(clip(question, 200))}` };
  const takesUp = requests.length === 0 && says(text, "carryOn") && (isSteering(text) || isShortReply(text));
  return follows && takesUp ? { refersTo: "handoff", about: `taking up ${quoted(follows.goal)}` } : undefined;
}

function isShortReply(text: string): boolean {
  return text.length < 40 && text.split(" ").length <= SHORT_REPLY_WORDS && !text.endsWith("?");
}

/** A long prompt often ends with what it asks for, so its last sentence is kept too. */
export function shortened(prompt: string): string {
  const text = oneLine(withoutPastes(prompt));
  if (text.length <= REQUEST_LENGTH) return text;
  const last = sentencesOf(text.slice(-1000)).at(-1) ?? "";
  if (last.length > CLOSING_LENGTH) return clip(text, REQUEST_LENGTH);
  return `${clip(text, REQUEST_LENGTH - last.length)} ${last}`;
}

/** The opening request, the one that led to most edits, and the latest that says something. */
export function goalsOf({ requests }: SessionRecord): Request[] {
  const real = requests.filter((request) => !request.steering);
  if (real.length === 0) return requests.slice(0, 1);
  const busiest = real.reduce((best, request) => (request.edits > best.edits ? request : best));
  return real.filter((request, index) => index === 0 || request === busiest || index === real.length - 1);
}

/** What a session was about, in a few words. */
export function headlineOf(record: SessionRecord, length = 100): string {
  const goals = goalsOf(record);
  const goal = goals.find(({ edits }) => edits > 0 && edits === Math.max(...goals.map((one) => one.edits))) ?? goals[0];
  if (goal?.refersTo === "handoff" && record.follows) return clip(record.follows.goal, length);
  const told = record.remarks.find(({ kind }) => kind === "goal")?.text.replace(/^"|"$/g, "");
  const standsAlone = goal && goal.refersTo !== "question" ? goal : goals[0];
  return clip(standsAlone?.text ?? told ?? record.remarks[0]?.text ?? "no request recorded", length);
}
