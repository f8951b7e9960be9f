// The hook calls that a host would have made during its sessions, on one time line, since sessions overlap.
import type { Session } from "./sessions.ts";

export interface Call {
  session: Session;
  /** How many lines the transcript has by then. */
  lines: number;
  at: number;
  event: string;
  payload: Record<string, unknown>;
}

export function callsOf(sessions: Session[], host: string): Call[] {
  return sessions.flatMap((session) => callsIn(session, host)).sort((left, right) => left.at - right.at);
}

function callsIn(session: Session, host: string): Call[] {
  const calls: Call[] = [];
  const opened = session.start + 1000;
  const call = (lines: number, at: number, event: string, payload: Call["payload"]): void =>
    void calls.push({ session, lines, at, event, payload });

  const first = session.lines.findIndex(({ prompt }) => prompt);
  const isPlan = session.lines[first]?.prompt?.startsWith("Implement the following plan");
  const isCleared = isPlan || session.lines.slice(0, first).some(({ cleared }) => cleared);
  call(host === "codex" ? 1 : 0, opened, "SessionStart", { source: isCleared ? "clear" : "startup" });

  let open: { lines: number; at: number; said?: string } | undefined;
  const stop = (): void => {
    if (open) call(open.lines, open.at, "Stop", { stop_hook_active: false, last_assistant_message: open.said });
    open = undefined;
  };
  session.lines.forEach((line, index) => {
    const at = Math.max(line.at, opened);
    if (line.prompt) {
      stop();
      call(index, at, "UserPromptSubmit", { prompt: line.prompt });
    }
    if (line.said || line.acts) open = { lines: index + 1, at, said: line.acts ? "" : line.said };
    else if (open && !open.said && line.follows) open = { ...open, lines: index + 1, at };
    if (line.interrupted) open = undefined;
    if (line.failure) {
      const { command, output } = line.failure;
      call(index, at, "PostToolUseFailure", { tool_name: "Bash", tool_input: { command }, error: output });
    }
    if (line.compacted) {
      call(index, at, "PreCompact", { trigger: "auto" });
      call(index + 1, at, "SessionStart", { source: "compact" });
    }
  });
  // A published transcript may end at the commit, before the turn did. That is not counted as a kill.
  stop();
  const end = Math.max(session.lines.at(-1)?.at ?? 0, opened);
  call(session.lines.length, end, "SessionEnd", { reason: "prompt_input_exit" });
  return calls;
}
