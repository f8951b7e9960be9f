// The person's own words, among what Codex and its apps send in their name.
import type { Event } from "../../handoff/record/event.ts";
import { LIMITS } from "../../store/limits.ts";
import { glanceAt, parseObject } from "../../store/read-lines.ts";
import { acceptedPlan } from "../dialect.ts";
import { objectsOf, stringOf } from "../payload.ts";

/** The editor's extension and the desktop app put open and attached files first, under headings or tags of their own. */
const REQUEST_HEADING = /^## My request(?: for Codex)?:/m;
const PREAMBLE_START = /^\s*[#<]/;
const QUESTION_REPLY = /^\s*<send_user_message_question_reply>([^]*?)<\/send_user_message_question_reply>/;
/** The desktop app wakes a thread on a schedule. */
const HEARTBEAT = /^\s*<heartbeat>\s*<automation_id>/;
/** "Yes, clear context and implement" names a file with the plan, or in older versions repeats it. */
const PLAN_FILE = /^Read the approved plan at (.+attachments.[\da-f-]{36}.approved-plan\.md) and implement it\.$/;
const PLAN_OPENING = /^A previous agent produced the plan below .*\n/;
const OWN_COMMAND =
  /^<user_shell_command>\s*<command>([^]*?)<\/command>\s*<result>\s*Exit code: (\d+)[^]*?Output:\n([^]*)<\/result>/;

export function promptIn(message: string): string {
  return userEvents(message).find((event) => event.type === "prompt")?.text ?? "";
}

export function userEvents(message: string): Event[] {
  if (HEARTBEAT.test(message)) return [{ type: "notice", isScheduled: true }];
  const plan = planIn(message);
  if (plan) return acceptedPlan(plan);
  const heading = PREAMBLE_START.test(message) ? REQUEST_HEADING.exec(message) : null;
  const words = heading ? message.slice(heading.index + heading[0].length) : message;
  const [reply = "", answers = "[]"] = QUESTION_REPLY.exec(words) ?? [];
  const text = words.slice(reply.length).trim();
  return [...choicesIn(answers), ...(text ? [{ type: "prompt", text } as const] : [])];
}

function planIn(message: string): string {
  const file = PLAN_FILE.exec(message)?.[1];
  if (file) return glanceAt(file, "start", LIMITS.noteBytes).trim();
  return PLAN_OPENING.test(message) ? message.replace(PLAN_OPENING, "").trim() : "";
}

function choicesIn(json: string): Event[] {
  return objectsOf([parseObject(`{"replies":${json}}`)?.replies].flat()).flatMap((reply): Event[] => {
    const [question = "", answer] = [stringOf(reply.question), stringOf(reply.answer)];
    return answer ? [{ type: "choice", question, answer }] : [];
  });
}

/** What the user ran with `!`, as the model is told of it. */
export function ownCommandIn(message: string): Event[] {
  const [, command, exit, output = ""] = OWN_COMMAND.exec(message) ?? [];
  return command ? [{ type: "command", command: command.trim(), output, failed: exit !== "0", byUser: true }] : [];
}
