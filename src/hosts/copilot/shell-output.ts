// A command that failed is still a call that succeeded. Only a line after its output tells.
import { glanceAt } from "../../store/read-lines.ts";

export interface ShellOutput {
  output: string;
  /** Nothing if the text does not tell. */
  failed?: boolean;
  /** The shell in which it is still running. */
  runsIn?: string;
}

const HOOK_ADDITION = /\n\nTool "\w+" succeeded\. Additional guidance from postToolUse hooks:[^]*/;
/** As the CLI, its older versions and VS Code word it. */
const EXIT_LINE = /^(?:<(?:shellId: .+ completed|exited) with exit code|Command exited with code) (-?\d+)>?$/;
const RUNNING_LINE = /^<command (?:started in .*background with|with) (?:shell|session)Id: ([^\s>]+)/;
const SAVED_OUTPUT = /^Output too large to read at once .* Saved to: (.+-copilot-tool-output-[\w-]+\.txt)\n.*\n\n.*\n/;
const SAVED_TAIL_BYTES = 32 * 1024;

export function shellOutputOf(result: string): ShellOutput {
  const text = result.replace(HOOK_ADDITION, "").trimEnd();
  const lastAt = text.lastIndexOf("\n") + 1;
  const [exit, runsIn] = [EXIT_LINE, RUNNING_LINE].map((line) => line.exec(text.slice(lastAt))?.[1]);
  if (exit === undefined) return { output: text, runsIn };
  // The model is shown only the start of a long output, and a verdict is at its end.
  const [preamble = "", file] = SAVED_OUTPUT.exec(text) ?? [];
  const saved = file && glanceAt(file, "end", SAVED_TAIL_BYTES);
  return { output: saved || text.slice(preamble.length, lastAt), failed: exit !== "0" };
}
