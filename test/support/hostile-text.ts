import { runInNewContext } from "node:vm";

/** Linear work on a run takes up to 15 times as long as the reference. Quadratic work takes minutes. */
const MOST_REFERENCES = 200;
/** It only ends a hang. */
const HANG_MS = 10 * 60_000;

let referenceMs: number | undefined;

/**
 * Gives `read` a long run of each piece. Its processor time is held against a fixed piece of work in this same
 * process, so neither a slow machine nor a busy one changes the result.
 */
export function survivesRunsOf(pieces: string[], read: (text: string) => unknown, length = 400_000) {
  referenceMs ??= processorMsOf(() => "a word, ".repeat(150_000).replace(/\w+/g, (word) => word.toUpperCase()));
  for (const piece of pieces) {
    const text = `${piece.repeat(length / piece.length)}!`;
    try {
      const spentMs = processorMsOf(() => runInNewContext("read(text)", { read, text }, { timeout: HANG_MS }));
      const references = Math.round(spentMs / referenceMs);
      if (references > MOST_REFERENCES) throw new Error(`It took ${references} times as long as the reference.`);
    } catch (cause) {
      throw new Error(`A run of ${JSON.stringify(piece)} was not survived`, { cause });
    }
  }
}

function processorMsOf(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
