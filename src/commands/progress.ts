import type { Terminal } from "./terminal.ts";

const BAR_WIDTH = 30;

/** A bar on stderr for past sessions that are being read. It is gone when they are, and only a terminal gets it. */
export function progressOn(terminal: Terminal | undefined): (done: number, total: number) => void {
  return (done, total) => {
    if (!terminal?.stderr.isTTY) return;
    const bar = "#".repeat(Math.round((BAR_WIDTH * done) / Math.max(1, total))).padEnd(BAR_WIDTH, ".");
    terminal.stderr.write(done < total ? `\r[${bar}] ${done} of ${total} sessions` : "\r\x1b[K");
  };
}
