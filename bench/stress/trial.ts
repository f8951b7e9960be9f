// One fault's trial: its dice, its counts, and the promises that were broken.
export const PROMISES = {
  lost: "Notes lost",
  torn: "Files half written",
  inTheWay: "Hooks blocked or failed",
  unhealed: "Not healed",
  litter: "Files left over",
} as const;

export interface Result {
  /** How often the fault struck. */
  strikes: number;
  /** Notes and turns that had to be kept. */
  acknowledged: number;
  slowestHookMs: number;
  broken: { promise: keyof typeof PROMISES; detail: string }[];
  skipped?: string;
}

const PROGRESS_EVERY = 500;

export class Trial {
  readonly result: Result = { strikes: 0, acknowledged: 0, slowestHookMs: 0, broken: [] };
  private state: number;
  private latest = "";

  constructor(
    readonly seed: number,
    /** A small part of each fault, for the test suite. */
    readonly quick: boolean,
  ) {
    this.state = (seed * 2654435761) % 2147483647 || 1;
  }

  /** A whole number from 0 up to, and without, `limit`. */
  below(limit: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return Math.floor((this.state / 2147483647) * limit);
  }

  /** All of them, or in a quick trial that many. */
  some<T>(items: T[], count: number): T[] {
    const rest = [...items];
    return this.quick ? Array.from({ length: count }).flatMap(() => rest.splice(this.below(rest.length), 1)) : rest;
  }

  strike(what: string): void {
    this.result.strikes++;
    this.latest = what;
    const { strikes, broken } = this.result;
    if (strikes % PROGRESS_EVERY === 0)
      console.error(`${strikes} strikes so far, and ${broken.length} broken promises`);
  }

  expect(promise: keyof typeof PROMISES, isKept: unknown, detail: string): void {
    if (!isKept) this.result.broken.push({ promise, detail: `${detail} (after ${this.latest})` });
  }
}
