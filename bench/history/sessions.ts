// Reads a project's history: its transcripts, and the labels that say what should be remembered of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { statOf } from "../../src/store/read-file.ts";

/** An output is right if it holds one of the answers. */
export type Question = { question: string; answer: string[] };

export interface History {
  name: string;
  host: "claude-code" | "codex";
  sessions: Session[];
  questions: Question[];
  /** Instructions that walk into an earlier dead end. */
  tasks: Question[];
  lessons: { file: string; line: number; phrase: string }[];
  /** For the session in `next`, the facts that it needed, each in its spellings. */
  resume: { next: string; facts: string[][] }[];
}

export interface Session {
  file: string;
  id: string;
  start: number;
  lines: Line[];
}

/** What a line means is read here apart from the product, so that a fault of the product's cannot hide itself. */
export interface Line {
  text: string;
  at: number;
  branch?: string;
  prompt?: string;
  said?: string;
  /** The user's answer to a question or a permission. */
  answered?: string;
  acts?: boolean;
  /** It may be the result of what the agent did. */
  follows?: boolean;
  failure?: { command: string; output: string };
  interrupted?: boolean;
  compacted?: boolean;
  cleared?: boolean;
}

/** In the transcripts, the project's folder. */
export const PROJECT_ROOT = "/PROJECT";
const HOSTS_OWN_COMMAND = /^(?:clear|exit|model|mcp|plugin|compact|config|resume|status|plan)$/;

export function readHistories(folder: string, only: string[] = []): History[] {
  const present = statOf(folder) ? readdirSync(folder).filter((name) => statOf(join(folder, name, "labels.json"))) : [];
  const missing = only.find((name) => !present.includes(name));
  if (missing || present.length === 0) throw new Error(`${folder} has no ${missing ?? "NAME"}/labels.json.`);
  return (only.length > 0 ? only : present).map((name) => {
    const labels = JSON.parse(readFileSync(join(folder, name, "labels.json"), "utf8"));
    return { ...labels, name, sessions: labels.sessions.map((file: string) => readSession(join(folder, name), file)) };
  });
}

function readSession(folder: string, file: string): Session {
  const texts = gunzipSync(readFileSync(join(folder, file)))
    .toString()
    .split("\n");
  const commands = new Map<string, string>();
  let [at, id] = [0, ""];
  const lines = texts.map((text): Line => {
    const json = text ? JSON.parse(text) : {};
    at = Math.max(at, Date.parse(json.timestamp) || 0);
    id = json.sessionId ?? (id || (json.payload?.id ?? ""));
    const meaning = json.payload ? codexMeaning(json) : claudeMeaning(json, commands);
    const follows = json.type === "user" || json.payload !== undefined;
    return { text, at, branch: json.gitBranch ?? json.payload?.git?.branch, follows, ...meaning };
  });
  const start = lines.find((line) => line.at > 0)?.at ?? 0;
  return { file, id, start, lines: lines.map((line) => ({ ...line, at: line.at || start })) };
}

function codexMeaning({ type, payload }): Partial<Line> {
  if (type !== "event_msg") return {};
  if (payload.type === "user_message") return { prompt: payload.message };
  return payload.type === "agent_message"
    ? { said: payload.message }
    : { interrupted: payload.type === "turn_aborted" };
}

function textIn(content): string {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
  return blocks.flatMap(({ type, text }) => (type === "text" ? [text] : [])).join("\n");
}

function claudeMeaning(line, commands: Map<string, string>): Partial<Line> {
  if (line.subtype === "compact_boundary") return { compacted: true };
  if (!line.message || line.isSidechain || line.isMeta || line.isCompactSummary) return {};
  const { content } = line.message;
  const [text, blocks] = [textIn(content), Array.isArray(content) ? content : []];
  if (line.type === "assistant") {
    for (const { name, id, input } of blocks) if (name === "Bash") commands.set(id, input.command);
    return { said: text, acts: blocks.some(({ type }) => type === "tool_use") };
  }
  const result = blocks.find(({ type }) => type === "tool_result");
  if (result) {
    const [output, command] = [textIn(result.content), commands.get(result.tool_use_id)];
    const answered = /(?:the user said:\s*|^User has answered your questions: )([^]*)/.exec(output)?.[1];
    if (answered !== undefined) return { answered };
    return result.is_error && command && output.startsWith("Exit code") ? { failure: { command, output } } : {};
  }
  if (text.startsWith("[Request interrupted")) return { interrupted: true };
  const name = /<command-name>\/?(.*?)<\/command-name>/.exec(text)?.[1];
  if (name && HOSTS_OWN_COMMAND.test(name)) return { cleared: name === "clear" };
  if (name) return { prompt: `/${name} ${/<command-args>([^]*?)<\/command-args>/.exec(text)?.[1] ?? ""}`.trim() };
  return !text || /^<(?:local-|task-|bash-|system-)/.test(text) ? {} : { prompt: text };
}
