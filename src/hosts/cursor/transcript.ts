// Read only for chats that no hook saw. It has no results, so an edit counts as made and a command proves nothing.
import type { Event, TranscriptFormat } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { objectOf, objectsOf, stringOf, textIn, timeOf } from "../payload.ts";
import { actionOf, editEvents, endingOf } from "./events.ts";

/** `at` is the time of the last line. */
type CursorMemo = { at?: number };

const QUERY = /<user_query>([^]*)<\/user_query>/;
const TIMESTAMP = /<timestamp>([^<(]{10,60})\((UTC[^)]{0,6})\)<\/timestamp>/;
const HIDDEN_THINKING = "[REDACTED]";

export const transcript: TranscriptFormat = {
  eventsOf(line, memo: CursorMemo) {
    const { content } = objectOf(line.message);
    const text = line.role === "user" ? textIn(content) : "";
    // Only a prompt has a time, and only to the minute. Each line gets a later one, which keeps them in order.
    const written = timeOf(TIMESTAMP.exec(text)?.slice(1).join(""));
    const at = (memo.at = Math.max(written ?? 0, memo.at ? memo.at + 1 : 0) || undefined);
    const events = line.role === "assistant" ? objectsOf(content).flatMap(blockEvents) : otherEvents(line, text);
    return events.map((event) => ({ ...event, at }));
  },
};

function otherEvents({ type, status }: JsonObject, text: string): Event[] {
  const prompt = QUERY.exec(text)?.[1]?.trim();
  if (prompt) return [{ type: "prompt", text: prompt }];
  return type === "turn_ended" ? endingOf(status === "success" ? "completed" : status) : [];
}

function blockEvents({ type, text, name, input }: JsonObject): Event[] {
  if (type === "tool_use") {
    const action = actionOf(stringOf(name), objectOf(input));
    if (action.edit) return editEvents(action);
    const ran: Event[] = action.command ? [{ type: "command", command: action.command, output: "" }] : [];
    return [{ type: "tool", action }, ...ran];
  }
  const words = stringOf(text)?.trim() ?? "";
  const shown = words.endsWith(HIDDEN_THINKING) ? words.slice(0, -HIDDEN_THINKING.length).trim() : words;
  return type === "text" && shown ? [{ type: "say", text: shown }] : [];
}
