import { runInNewContext } from "node:vm";

/**
 * Gives `read` a long run of each piece. Linear work on one takes milliseconds and quadratic work minutes, so the
 * limit only ends a hang: it measures nothing.
 */
export function survivesRunsOf(pieces: string[], read: (text: string) => unknown, length = 400_000) {
  for (const piece of pieces) {
    const text = `${piece.repeat(length / piece.length)}!`;
    try {
      runInNewContext("read(text)", { read, text }, { timeout: 20_000 });
    } catch (cause) {
      throw new Error(`A run of ${JSON.stringify(piece)} was not survived`, { cause });
    }
  }
}
