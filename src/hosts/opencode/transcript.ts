// OpenCode keeps its sessions in a database, so the plugin hands each finished piece to a hook, as one line:
// `{ info, part }` for a part of a message, `{ info }` for the message's end, and `{ undo }`.
import type { Action, Event, TranscriptFormat } from "../../handoff/record/event.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { commandIn, patchedFiles, todoEvents } from "../dialect.ts";
import { objectOf, stringOf, stringsOf, timeOf } from "../payload.ts";

const DECLINED = /The user rejected permission to use this specific tool call(?: with the following feedback: ([^]+))?/;
const ADDED_NOTES = /\n\n<carryover>\n[^]*/;

export const transcript: TranscriptFormat = {
  eventsOf(line) {
    const [at, delegated] = [timeOf(line.at), line.delegated === true];
    return eventsOfLine(line).map((event) => ({ ...event, at, delegated }));
  },
};

function eventsOfLine(line: JsonObject): Event[] {
  if (line.undo) return undoEvents(objectOf(line.undo));
  return line.part ? partEvents(line, objectOf(line.part)) : endEvents(objectOf(line.info));
}

function undoEvents({ from, restored }: JsonObject): Event[] {
  const [since, paths] = [timeOf(from), stringsOf(restored)];
  return since ? [{ type: "rewind", after: since - 1, restored: paths }] : [];
}

/** `opencode run` puts quotes around an argument that has a space. */
export function promptIn(text: string): string {
  const inner = text.slice(1, -1);
  const isQuoted = text.startsWith('"') && text.endsWith('"') && inner.includes(" ") && !/(?<!\\)"/.test(inner);
  return (isQuoted ? inner.replaceAll('\\"', '"') : text).trim();
}

/** The files that a call reads or edits. */
export function filesOf({ filePath, patchText }: JsonObject): string[] {
  return stringOf(filePath) ? [String(filePath)] : patchedFiles(patchText);
}

function partEvents({ info, byUser }: JsonObject, part: JsonObject): Event[] {
  if (part.type === "tool") return toolEvents(stringOf(part.tool) ?? "tool", objectOf(part.state), byUser === true);
  const { role, summary } = objectOf(info);
  const text = part.type === "text" && !part.synthetic ? stringOf(part.text) : undefined;
  if (!text) return [];
  if (role === "user") return [{ type: "prompt", text: promptIn(text) }];
  return [summary === true ? { type: "summary", text } : { type: "say", text, final: false }];
}

function endEvents({ finish, error, summary }: JsonObject): Event[] {
  const { name, data } = objectOf(error);
  if (name === "MessageAbortedError") return [{ type: "interrupted" }];
  if (error) return [{ type: "failure", text: stringOf(objectOf(data).message) ?? stringOf(name) ?? "" }];
  return finish === "stop" && summary !== true ? [{ type: "say", text: "", final: true }] : [];
}

function toolEvents(tool: string, state: JsonObject, byUser: boolean): Event[] {
  const input = objectOf(state.input);
  const edited = tool === "read" ? [] : filesOf(input).filter(() => /edit|write|patch/.test(tool));
  const command = tool === "bash" ? commandIn(input.workdir, input.command) : undefined;
  const action: Action = { command, edit: edited[0], tool, path: stringOf(input.filePath) };
  const begun: Event[] = byUser ? [] : [{ type: "tool", action }];

  if (state.status !== "completed") {
    const refusal = DECLINED.exec(stringOf(state.error) ?? "");
    return refusal ? [...begun, { type: "declined", action, reason: refusal[1] }] : begun;
  }
  if (tool === "todowrite") return [...begun, ...todoEvents(input.todos, "content")];
  if (command === undefined) return [...begun, ...edited.map((path): Event => ({ type: "edit", path }))];

  // A command that failed is `completed` too. One that was stopped has the code null, and the user's own has none.
  const { exit } = objectOf(state.metadata);
  const output = (stringOf(state.output) ?? "").replace(ADDED_NOTES, "");
  const failed = typeof exit === "number" ? exit !== 0 : undefined;
  return exit === null ? begun : [...begun, { type: "command", command, output, failed, byUser }];
}
