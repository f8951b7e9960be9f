import { test } from "node:test";
import { survivesRunsOf } from "../support/hostile-text.ts";
import { PLACES } from "./places-for-text.ts";

/** Every piece in every place takes minutes, so that is left to `npm run stress`. */
const MOST_TRYING = [" ", "[", "#", "~"];

for (const [place, prepare] of Object.entries(PLACES)) {
  test(`nothing crawls over a long run of one mark in ${place}`, () => {
    const read = prepare();
    // A line separator ends a line for a regex, and not for us.
    survivesRunsOf(MOST_TRYING, (text) => read(`${text}\u2028!`), 100_000);
  });
}
