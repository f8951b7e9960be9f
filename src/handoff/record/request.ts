// A prompt as a goal: the user's own words, short enough to repeat, with what they point at.
import { sentencesOf } from "../../text/sentences.ts";
import { isAscii, clip, code, oneLine, quoted } from "../../text/strings.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import { hasOnlyWordsOf } from "../answer/only-words.ts";
import { withoutPastes } from "./pastes.ts";
import type { Request, SessionRecord } from "./record.ts";

const REQUEST_LENGTH = 400;
const CLOSING_LENGTH = 200;
const SHORT_REPLY_WORDS = 6;
/** A shorter request, such as "dig deeper", goes on with the one before it. */
const LEAST_BYTES = { ascii: 14, other: 28 };
/** A later request is the main one only if it led to this many times the edits of an earlier one. */
const LEAD_IN_EDITS = 1.5;
/** What it counts for that a request had a plan. */
const PLAN_IN_EDITS = 4;

/** Whether a prompt only nudges the agent on, like "ok, go ahead". */
export function isSteering(prompt: string): boolean {
  return hasOnlyWordsOf(prompt.slice(0, 200), "steering");
}

/** Whether a prompt only wraps the work up, like "commit this". */
export function isChore(prompt: string): boolean {
  return !isSteering(prompt) && hasOnlyWordsOf(prompt.slice(0, 200), "steering", "chores");
}

/** Whether a prompt tells the agent to do what it had proposed. */
export function isGoAhead(prompt: string): boolean {
  return isSteering(prompt) && (opensWith(prompt, "assent") || says(prompt, "carryOn"));
}

/** Whether a request says nothing of what the work is about. */
export function isAside({ steering, chore }: Request): boolean {
  return Boolean(steering ?? chore);
}

export function isQuestion(text: string): boolean {
  return /[?？]/.test(text) || worded`^(?:${"courtesy"},? )*${"question"}`.test(text);
}

export function requestOf(prompt: string, record: SessionRecord, at: number): Request {
  const text = shortened(prompt);
  const isNudge = isSteering(text);
  const chore = isChore(text) || undefined;
  const antecedent = chore ? undefined : antecedentOf(text, record);
  return { at, text, ...antecedent, steering: (isNudge && !antecedent) || undefined, chore, edits: 0 };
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
  return text.length < 40 && text.split(" ").length <= SHORT_REPLY_WORDS && !/^\/|[?？]$/.test(text);
}

/** A long prompt often ends with what it asks for, so its last paragraph or sentence is kept too. */
export function shortened(prompt: string): string {
  const written = withoutPastes(prompt).trim();
  const text = oneLine(written);
  if (text.length <= REQUEST_LENGTH) return text;
  const paragraph = oneLine(written.slice(-1000).split("\n\n").at(-1) ?? "");
  const last = paragraph.length > CLOSING_LENGTH ? (sentencesOf(paragraph).at(-1) ?? "") : paragraph;
  if (last.length > CLOSING_LENGTH) return clip(text, REQUEST_LENGTH);
  return `${clip(text, REQUEST_LENGTH - last.length)} ${last}`;
}

/** The opening request, the one that most of the work came from, and the latest that says something. */
export function goalsOf(record: SessionRecord): Request[] {
  const real = record.requests.filter((request) => !isAside(request));
  if (real.length === 0) return record.requests.slice(0, 1);
  const main = mainRequestOf(record);
  return real.filter((request, index) => index === 0 || request === main || index === real.length - 1);
}

/** Of the requests that can be understood alone, the one that most of the work came from. */
export function mainRequestOf({ requests, forkOf }: SessionRecord): Request | undefined {
  const real = requests.filter((request) => !isAside(request));
  const own = real.filter(({ at }) => at > (forkOf?.until ?? 0));
  const topics: { request: Request; edits: number }[] = [];
  for (const [index, request] of (own.some(standsAlone) ? own : real).entries()) {
    const isOpening = index === 0 && !request.refersTo && !isBareCommand(request);
    if (isOpening || standsAlone(request)) topics.push({ request, edits: request.plan ? PLAN_IN_EDITS : 0 });
    const topic = topics.at(-1);
    if (topic) topic.edits += request.edits;
  }
  let [main] = topics;
  for (const topic of topics) if (main && topic.edits > main.edits * LEAD_IN_EDITS) main = topic;
  return main?.request;
}

function standsAlone(request: Request): boolean {
  const { text, refersTo, plan } = request;
  if (plan?.title) return true;
  if (opensWith(text, "assent") && says(text, "carryOn")) return false;
  return refersTo
    ? refersTo !== "question"
    : !isBareCommand(request) && Buffer.byteLength(text) >= LEAST_BYTES[isAscii(text) ? "ascii" : "other"];
}

export function isBareCommand({ text }: Request): boolean {
  return /^\/\S+(?: \S+)?$/.test(text);
}
