// Written from Cursor's documentation. A session is recorded from its hooks' payloads alone, since its transcript has no
// published format and no result of any tool.
import type { JsonObject } from "../../store/jsonc.ts";
import { machineOf, type Environment } from "../../store/machine.ts";
import { HOST_TITLES } from "../../text/host-titles.ts";
import { callerOf } from "../caller.ts";
import type { HookInput, Host } from "../host.ts";
import { objectOf, stringOf, stringsOf } from "../payload.ts";
import { endingOf, eventsOf, fileOf, shellResultOf } from "./events.ts";
import { hooksFileBelow } from "./folder.ts";
import { cursorInstructions } from "./instructions.ts";
import { pastSessions } from "./past-sessions.ts";
import { transcript } from "./transcript.ts";

/** The editor's is like 3.20.17. */
const CLI_VERSION = /^\d{4}\.\d\d\.\d\d/;
const HEADLESS_FLAGS = ["-p", "--print"];
/** No subagent has these, and none has a transcript's path. */
const EVENTS_OF_CHATS = ["sessionStart", "beforeSubmitPrompt", "stop", "sessionEnd"];

export const cursor: Host = {
  name: "cursor",
  title: HOST_TITLES.cursor,
  sessionVariable: "CURSOR_CONVERSATION_ID",
  // Of a user's and a project's entry, it merges only those that are the same to the byte.
  repeatsHooks: true,
  borrowedHooks: {
    isCaller: (payload) => stringOf(payload.cursor_version) !== undefined,
    ownSettings: ({ home }, { launchDir }) => [home, launchDir ?? home].map(hooksFileBelow),
  },
  hidesNotices: true,
  longestContext: 10_000,
  briefsAtStart: "new",
  inheritsPath: true,
  instructions: cursorInstructions,
  transcript,
  pastSessions,

  inputOf(payload, env): HookInput {
    const eventName = stringOf(payload.hook_event_name);
    // A hook of the user's starts in ~/.cursor. On Windows a payload's accents may be garbled, and a variable's are not.
    const launchDir = env.CURSOR_PROJECT_DIR || stringsOf(payload.workspace_roots)[0] || machineOf(env).home;
    const { pid, scripted } = processOf(payload, env);
    // With `-p` there is no `stop`, and only the session's end tells how its one turn went.
    const ending = scripted && eventName === "sessionEnd" ? endingOf(payload.reason) : [];
    return {
      eventName,
      sessionId:
        stringOf(payload.parent_conversation_id) ?? stringOf(payload.conversation_id) ?? stringOf(payload.session_id),
      cwd: launchDir,
      launchDir,
      pid,
      scripted,
      mayBeSubagent: !stringOf(payload.transcript_path) && !EVENTS_OF_CHATS.includes(eventName ?? ""),
      source: eventName === "preCompact" ? "compact" : undefined,
      events: [{ type: "place", cwd: launchDir }, ...eventsOf(payload, launchDir), ...ending],
      prompt: stringOf(payload.prompt)?.trim(),
      ...toolOf(payload),
    };
  },

  // Every documented reply to a prompt says whether it may go on.
  outputOf: ({ context }, { eventName }) =>
    JSON.stringify({ continue: eventName === "beforeSubmitPrompt" || undefined, additional_context: context }),
};

/** All chats of the editor share one process, which tells nothing of any of them. */
function processOf(payload: JsonObject, env: Environment): Pick<HookInput, "pid" | "scripted"> {
  const { pid, args } = CLI_VERSION.test(stringOf(payload.cursor_version) ?? "") ? callerOf(env) : {};
  return { pid, scripted: payload.is_background_agent === true || args?.some((word) => HEADLESS_FLAGS.includes(word)) };
}

/** Nothing before a tool runs: a reply that Cursor does not expect there blocks the tool. */
function toolOf(payload: JsonObject): Pick<HookInput, "paths" | "command" | "failure"> {
  if (payload.hook_event_name === "preToolUse") return {};
  const input = objectOf(payload.tool_input);
  const [path, command, result] = [fileOf(input), stringOf(input.command), shellResultOf(payload)];
  const failure = command && result?.failed ? { command, output: result.output } : undefined;
  return { paths: path ? [path] : [], command, failure };
}
