// PostToolUse comes after every command, and does not say how it ended.
import { closeSync, readSync } from "node:fs";
import { readable, testsFailed } from "../../handoff/output.ts";
import type { JsonObject } from "../../store/jsonc.ts";
import { openRegular } from "../../store/read-file.ts";
import type { HookInput } from "../host.ts";
import { objectOf, stringOf } from "../payload.ts";

const TAIL_BYTES = 512 * 1024;

export function failureOf(payload: JsonObject): HookInput["failure"] {
  const output = stringOf(payload.tool_response);
  if (payload.tool_name !== "Bash" || !output) return undefined;
  const exit = exitCodeOf(stringOf(payload.transcript_path), stringOf(payload.tool_use_id));
  const failed = exit === undefined ? testsFailed(readable(output)) : exit !== 0;
  return failed ? { command: stringOf(objectOf(payload.tool_input).command) ?? "", output } : undefined;
}

/** The transcript has it, if the command's line is written by now. */
function exitCodeOf(path: string | undefined, callId: string | undefined): number | undefined {
  const opening = `"type":"CommandExecution","id":${JSON.stringify(callId)}`;
  const line = tailOf(path)
    .split("\n")
    .findLast((text) => text.includes(opening));
  const code = /"exit_code":(-?\d+)/.exec(line ?? "")?.[1];
  return code === undefined ? undefined : Number(code);
}

function tailOf(path: string | undefined): string {
  try {
    const file = path ? openRegular(path) : undefined;
    if (!file) return "";
    const bytes = Buffer.alloc(Math.min(TAIL_BYTES, file.size));
    readSync(file.fd, bytes, 0, bytes.length, file.size - bytes.length);
    closeSync(file.fd);
    return bytes.toString();
  } catch {
    return "";
  }
}
