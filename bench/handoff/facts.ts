// What a briefing must hold of a Claude Code transcript. It shares no code with the product's reader.
import { relative } from "node:path";

export interface Fact {
  kind: "request" | "file" | "todo" | "commit";
  text: string;
}

const WRAPPED =
  /^\s*(?:<(?:command-|local-command|bash-|ide_|task-notification|system-reminder)|\[Request interrupted|Caveat:)/;
const NUDGE = /^(?:(?:yes|ok|okay|please|go|on|ahead|continue|thanks)\W*)+$/i;

export function factsOf(lines, root: string): Fact[] {
  const requests: string[] = [];
  const files: string[] = [];
  const commits: string[] = [];
  const calls = new Map();
  let todos = new Map<string, { text: string; status: string }>();

  for (const line of lines) {
    const content = line.message?.content ?? [];
    for (const block of typeof content === "string" ? [{ type: "text", text: content }] : content) {
      if (block.type === "tool_use") calls.set(block.id, block);
      const isOwn = line.type === "user" && !line.isMeta && !line.isSidechain && !line.isCompactSummary;
      if (block.type === "text" && isOwn && !WRAPPED.test(block.text) && !NUDGE.test(block.text))
        requests.push(block.text);
      if (block.type !== "tool_result" || block.is_error || !calls.has(block.tool_use_id)) continue;

      const { name, input } = calls.get(block.tool_use_id);
      if (/^(?:Edit|MultiEdit|Write)$/.test(name)) files.push(relative(root, input.file_path));
      if (name === "Bash") commits.push(...(String(block.content).match(/(?<=^\[\S+ [0-9a-f]{7,}\] ).+/gm) ?? []));
      if (line.isSidechain) continue;
      if (name === "TodoWrite")
        todos = new Map(input.todos.map(({ content: text, status }) => [text, { text, status }]));
      if (name === "TaskCreate") todos.set(line.toolUseResult.task.id, { text: input.subject, status: "pending" });
      if (name === "TaskUpdate") Object.assign(todos.get(input.taskId) ?? {}, { status: input.status });
    }
  }
  const opening = (request: string) => request.split(/\\?\n/)[0].replace(/\s+/g, " ").trim().slice(0, 100);
  const facts = {
    request: [...new Set([...requests.slice(0, 1), ...requests.slice(-1)])].map(opening),
    file: [...new Set(files.toReversed())].slice(0, 5),
    todo: [...todos.values()].filter(({ status }) => status !== "completed").map(({ text }) => text),
    commit: commits.slice(-3),
  };
  return Object.entries(facts).flatMap(([kind, texts]) => texts.map((text) => ({ kind, text }) as Fact));
}
