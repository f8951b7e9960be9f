// Payloads in the shape of Cursor's documentation. None was captured from Cursor.
import assert from "node:assert/strict";
import { cursorSetup } from "../../src/hosts/cursor/setup.ts";
import type { Sandbox } from "../support/sandbox.ts";

export const NATIVE = cursorSetup.hooks.map((row) => ({ ...row, host: "cursor" }));

/** A chat, whose every event runs the hooks that are listed for it and gives what they add to the context. */
export function chat(box: Sandbox, id = "chat-1", rows = NATIVE) {
  let generation = 0;
  const fire = (event: string, fields = {}) => {
    const payload = {
      cwd: undefined,
      conversation_id: id,
      generation_id: String(generation++),
      hook_event_name: event,
      cursor_version: "3.20.17",
      workspace_roots: [box.dir],
      transcript_path: null,
      ...fields,
    };
    return rows
      .filter((row) => row.event === event && new RegExp(row.matcher ?? "").test(fields.tool_name))
      .map(({ hook, host }) => box.at(box.path("~/.cursor")).hook(hook, payload, { host }).stdout)
      .filter(Boolean)
      .map((printed) => {
        const { additional_context: context, ...rest } = JSON.parse(printed);
        assert.deepEqual(rest, event === "beforeSubmitPrompt" ? { continue: true } : {});
        return context;
      })
      .join("\n");
  };
  const shell = (command: string) => ({ tool_name: "Shell", tool_input: { command }, cwd: box.dir });
  return {
    fire,
    prompt: (prompt: string) => fire("beforeSubmitPrompt", { prompt, attachments: [] }),
    edit: (file: string) => fire("afterFileEdit", { file_path: box.write(file, "changed\n"), edits: [] }),
    run: (command: string, output = "") =>
      fire("postToolUse", { ...shell(command), tool_output: JSON.stringify({ output, exitCode: 0 }) }),
    fail: (command: string, error: string, more = {}) =>
      fire("postToolUseFailure", { ...shell(command), error_message: error, failure_type: "error", ...more }),
    answer(text: string) {
      fire("afterAgentResponse", { text });
      fire("stop", { status: "completed", loop_count: 0 });
    },
  };
}
