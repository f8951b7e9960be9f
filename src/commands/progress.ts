import type { Terminal } from "./terminal.ts";

const BAR_WIDTH = 30;
/** Without a terminal, only work of this size is told of, and in this many lines. */
const PLAIN = { least: 5000, lines: 5 };

/** Progress on stderr. A terminal gets a bar, which is gone when the work is done. */
export function progressOn(terminal: Terminal | undefined): (done: number, total: number, what: string) => void {
  let told = "";
  return (done, total, what) => {
    const share = done / Math.max(1, total);
    if (terminal?.stderr.isTTY) {
      const bar = "#".repeat(Math.round(BAR_WIDTH * share)).padEnd(BAR_WIDTH, ".");
      terminal.stderr.write(done < total ? `\r[${bar}] ${done} of ${total} ${what}` : "\r\x1b[K");
      return;
    }
    const step = `${what} ${Math.floor(PLAIN.lines * share)}`;
    if (total < PLAIN.least || done === total || step === told) return;
    told = step;
    terminal?.stderr.write(`carryover: ${done} of ${total} ${what}\n`);
  };
}
