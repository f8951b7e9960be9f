// The person's own words, among what Codex and its apps send in their name.
import type { Event } from "../../handoff/record/event.ts";
import { parseObject } from "../../store/read-lines.ts";
import { objectsOf, stringOf } from "../payload.ts";

/** The editor's extension and the desktop app put open and attached files first, under headings of their own. */
const PREAMBLE = /^[^]*## My request for Codex:|^\s*[#<][^]*?^## My request:|^\s*## My request:/m;
const QUESTION_REPLY = /<send_user_message_question_reply>([^]*?)<\/send_user_message_question_reply>/;
const OWN_COMMAND =
  /^<user_shell_command>\s*<command>([^]*?)<\/command>\s*<result>\s*Exit code: (\d+)[^]*?Output:\n([^]*)<\/result>/;

export function promptIn(message: string): string {
  const words = message.replace(QUESTION_REPLY, "").trimStart();
  const preamble = PREAMBLE.exec(words);
  return words.slice(preamble?.index === 0 ? preamble[0].length : 0).trim();
}

export function userEvents(message: string): Event[] {
  const { replies } = parseObject(`{"replies":${QUESTION_REPLY.exec(message)?.[1] ?? "[]"}}`) ?? {};
  const choices = objectsOf([replies].flat()).flatMap((reply): Event[] => {
    const [question = "", answer] = [stringOf(reply.question), stringOf(reply.answer)];
    return answer ? [{ type: "choice", question, answer }] : [];
  });
  const text = promptIn(message);
  return text ? [...choices, { type: "prompt", text }] : choices;
}

/** What the user ran with `!`, as the model is told of it. */
export function ownCommandIn(message: string): Event[] {
  const [, command, exit, output = ""] = OWN_COMMAND.exec(message) ?? [];
  return command ? [{ type: "command", command: command.trim(), output, failed: exit !== "0", byUser: true }] : [];
}
