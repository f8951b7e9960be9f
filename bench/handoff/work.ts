// What happened in a Claude Code transcript. It shares no code with the product's reader.
import { relative } from "node:path";

export interface Work {
  requests: string[];
  /** One for each edit that succeeded, in order. */
  files: string[];
  commits: string[];
  todos: { text: string; status: string }[];
  runs: { command: string; output: string; isError: boolean }[];
}

const WRAPPED =
  /^\s*(?:<(?:command-|local-command|bash-|ide_|task-notification|system-reminder)|\[Request interrupted|Caveat:|Implement the following plan:)/;
const NUDGE = /^(?:(?:yes|ok|okay|please|go|on|ahead|continue|thanks)\W*)+$/i;
const COMMIT_SUBJECT = /(?<=^\[\S+ [0-9a-f]{7,}\] ).+/gm;
const USERS_COMMAND = /^<bash-input>([^]*)<\/bash-input>/;

export function workIn(lines, root: string): Work {
  const work: Omit<Work, "todos"> = { requests: [], files: [], commits: [], runs: [] };
  const calls = new Map();
  let todos = new Map<string, Work["todos"][number]>();

  for (const line of lines) {
    const content = line.message?.content ?? [];
    for (const block of typeof content === "string" ? [{ type: "text", text: content }] : content) {
      if (block.type === "tool_use") calls.set(block.id, block);
      const isOwn = line.type === "user" && !line.isMeta && !line.isSidechain && !line.isCompactSummary;
      if (block.type === "text" && isOwn) addUsersText(work, block.text);
      if (block.type !== "tool_result" || !calls.has(block.tool_use_id)) continue;

      const { name, input } = calls.get(block.tool_use_id);
      const [output, isError] = [String(block.content), Boolean(block.is_error)];
      if (name === "Bash") work.runs.push({ command: input.command, output, isError });
      if (isError) continue;
      if (/^(?:Edit|MultiEdit|Write)$/.test(name)) work.files.push(relative(root, input.file_path));
      if (name === "Bash") work.commits.push(...(output.match(COMMIT_SUBJECT) ?? []));
      if (line.isSidechain) continue;
      if (name === "TodoWrite")
        todos = new Map(input.todos.map(({ content: text, status }) => [text, { text, status }]));
      if (name === "TaskCreate") todos.set(line.toolUseResult.task.id, { text: input.subject, status: "pending" });
      if (name === "TaskUpdate") Object.assign(todos.get(input.taskId) ?? {}, { status: input.status });
    }
  }
  return { ...work, todos: [...todos.values()] };
}

/** A command that the user ran with `!` is one message, and its output the next. */
function addUsersText({ requests, runs }: Pick<Work, "requests" | "runs">, text: string): void {
  const command = USERS_COMMAND.exec(text)?.[1];
  if (command) runs.push({ command, output: "", isError: false });
  else if (text.startsWith("<bash-std") && runs.length > 0) runs.at(-1).output = text;
  else if (!WRAPPED.test(text) && !NUDGE.test(text)) requests.push(text);
}
