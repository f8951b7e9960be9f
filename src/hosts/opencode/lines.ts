// OpenCode's messages as the lines that transcript.ts reads: only the fields that it needs.
import type { Message, MessageWithParts, Part } from "./plugin-api.ts";

const OUTPUT_LENGTH = 60_000;
const USER_COMMAND = "The following tool was executed by the user";

/** The message that has this part stands for a command of the user's, which is in the answer to it. */
export function announcesUserCommand({ synthetic, text }: Part): boolean {
  return synthetic === true && text === USER_COMMAND;
}

export function isTold({ type }: Part): boolean {
  return type === "text" || type === "tool";
}

/** Without the files that a tool read or wrote, which are most of a session's size. */
export function slimmed({ id, sessionID, messageID, type, text, synthetic, time, tool, state }: Part): Part {
  const { command, workdir, filePath, patchText, todos } = state?.input ?? {};
  const result = state && {
    status: state.status,
    input: { command, workdir, filePath, patchText, todos },
    output: command && state.output?.slice(-OUTPUT_LENGTH),
    error: state.error,
    metadata: { exit: state.metadata?.exit },
    time: state.time,
  };
  return { id, sessionID, messageID, type, text, synthetic, time, tool, state: result };
}

export function endOf({ state, time }: Part): number | undefined {
  return (state?.time ?? time)?.end;
}

export function partLine({ role, summary }: Message, part: Part, byUser: boolean): object {
  return { info: { role, summary }, part: slimmed(part), byUser };
}

export function endLine({ role, summary, finish, error }: Message): object {
  return { info: { role, summary, finish, error } };
}

export function ownWordsIn(parts: Part[]): string {
  return parts.flatMap(({ type, synthetic, text = "" }) => (type === "text" && !synthetic ? text : [])).join("\n");
}

export function promptLine(text: string): object {
  return { info: { role: "user" }, part: { type: "text", text } };
}

/** Of messages that OpenCode has stored, with the times that it stored. */
export function linesOf(messages: MessageWithParts[]): { at: number }[] {
  const commands = messages.flatMap(({ info, parts }) => (parts.some(announcesUserCommand) ? info.id : []));
  return messages.flatMap(({ info, parts }) => {
    const { created, completed } = info.time;
    if (info.role === "user") return [{ ...promptLine(ownWordsIn(parts)), at: created }];
    const lines = parts.filter(isTold).map((part) => ({
      ...partLine(info, part, commands.includes(info.parentID ?? "")),
      at: endOf(part) ?? created,
    }));
    return completed ? [...lines, { ...endLine(info), at: completed }] : lines;
  });
}

/** For an `/undo` of these messages. The files that only they changed are as they were, if OpenCode had a snapshot. */
export function undoLine(kept: MessageWithParts[], undone: MessageWithParts[]): object {
  const filesOf = (messages: MessageWithParts[]): string[] =>
    messages.flatMap(({ parts }) => parts.flatMap(({ type, files = [] }) => (type === "patch" ? files : [])));
  const stillChanged = new Set(filesOf(kept));
  const restored = [...new Set(filesOf(undone))].filter((file) => !stillChanged.has(file));
  return { undo: { from: undone[0]?.info.time.created, restored } };
}
