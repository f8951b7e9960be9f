// An invented turn as each host would write it down.
import { randomId } from "../store/hash.ts";
import type { Run } from "./story.ts";

export type Setting = { id: string; cwd: string; branch: string };

/** The lines for each thing that can happen. `path` is absolute. */
interface Writer {
  start?: () => object[];
  ask: (text: string) => object[];
  edit: (path: string) => object[];
  run: (run: Run) => object[];
  answer: (text: string) => object[];
}

type WriterOf = (setting: Setting, time: () => string) => Writer;

const claudeCode: WriterOf = ({ id: sessionId, cwd, branch: gitBranch }, time) => {
  let uuid: string | null = null;
  const line = (type: string, message: object): object => {
    const chained = { parentUuid: uuid, uuid: (uuid = randomId(12)) };
    return { type, ...chained, sessionId, timestamp: time(), cwd, gitBranch, message: { role: type, ...message } };
  };
  const call = (name: string, input: object, content: string, isError = false): object[] => {
    const id = randomId(12);
    return [
      line("assistant", { id, content: [{ type: "tool_use", id, name, input }], stop_reason: "tool_use" }),
      line("user", { content: [{ type: "tool_result", tool_use_id: id, content, is_error: isError }] }),
    ];
  };
  return {
    ask: (content) => [line("user", { content })],
    edit: (path) => call("Edit", { file_path: path }, "Updated."),
    run: ({ command, output, failed }) => call("Bash", { command }, failed ? `Exit code 1\n${output}` : output, failed),
    answer: (text) => [
      line("assistant", { id: randomId(12), content: [{ type: "text", text }], stop_reason: "end_turn" }),
    ],
  };
};

const codex: WriterOf = ({ id, cwd, branch }, time) => {
  const item = (done: object): object[] => [
    { timestamp: time(), type: "event_msg", payload: { type: "item_completed", item: done } },
  ];
  return {
    start: () => [{ timestamp: time(), type: "session_meta", payload: { id, cwd, source: "cli", git: { branch } } }],
    ask: (text) => item({ type: "UserMessage", content: [{ type: "text", text }] }),
    edit: (path) => item({ type: "FileChange", changes: { [path]: { type: "update" } }, status: "completed" }),
    run: ({ command, output, failed = false }) =>
      item({ type: "CommandExecution", command, aggregated_output: output, exit_code: Number(failed) }),
    answer: (text) => item({ type: "AgentMessage", content: [{ type: "Text", text }], phase: "final_answer" }),
  };
};

const gemini: WriterOf = ({ id: sessionId }, time) => {
  const line = (type: string, rest: object): object[] => [{ id: randomId(12), timestamp: time(), type, ...rest }];
  const call = (name: string, args: object, output = ""): object[] => {
    const result = [{ functionResponse: { response: { output } } }];
    return line("gemini", { content: "", toolCalls: [{ id: randomId(12), name, args, result, status: "success" }] });
  };
  return {
    start: () => [{ sessionId, startTime: time(), kind: "main" }],
    ask: (text) => line("user", { content: [{ text }] }),
    edit: (path) => call("replace", { file_path: path }),
    run: ({ command, output, failed }) =>
      call("run_shell_command", { command }, `Output: ${output}${failed ? "\nExit Code: 1" : ""}`),
    answer: (content) => line("gemini", { content }),
  };
};

export const WRITERS: Record<string, WriterOf> = { "claude-code": claudeCode, codex, gemini };
