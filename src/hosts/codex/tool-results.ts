// What a tool answered the model, in each of the forms that Codex has used.
import type { JsonObject } from "../../store/jsonc.ts";
import { parseObject } from "../../store/read-lines.ts";
import { objectOf, stringOf } from "../payload.ts";

export interface ToolResult {
  output: string;
  exit?: number;
  /** The number of the process, while it still runs. */
  process?: string;
}

const HEADER = /^(?:Chunk ID|Exit code|Wall time|Script)\b[^]*?\nOutput:\n?/;
const EXIT = /^(?:Exit code:|Process exited with code) (-?\d+)/m;
const RUNNING = /^Process running with session ID (\d+)/m;

export function resultOf(text: string): ToolResult {
  const data = text.startsWith("{") ? parseObject(text) : undefined;
  if (typeof data?.output === "string") return resultInFields(data);
  const [header = ""] = HEADER.exec(text) ?? [];
  const exit = EXIT.exec(header)?.[1];
  return {
    output: text.slice(header.length),
    exit: exit ? Number(exit) : undefined,
    process: RUNNING.exec(header)?.[1],
  };
}

/** The results that a script printed whole, each on a line. */
export function resultsPrintedIn(output: string): ToolResult[] {
  return output.split("\n").flatMap((line) => {
    const data = line.startsWith("{") ? parseObject(line) : undefined;
    return typeof data?.output === "string" ? resultInFields(data) : [];
  });
}

function resultInFields({ output, metadata, exit_code: code, session_id: process }: JsonObject): ToolResult {
  const exit = code ?? objectOf(metadata).exit_code;
  return {
    output: stringOf(output) ?? "",
    exit: typeof exit === "number" ? exit : undefined,
    process: typeof process === "number" ? String(process) : undefined,
  };
}
