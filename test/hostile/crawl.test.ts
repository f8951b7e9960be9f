import { test } from "node:test";
import { survivesRunsOf } from "../support/hostile-text.ts";
import { PIECES, PLACES } from "./places-for-text.ts";

/** Every piece in every place takes minutes. EVERY_PIECE=1 asks for that. */
const TRIED = process.env.EVERY_PIECE ? PIECES : [" ", "[", "#", "~"];

for (const [place, prepare] of Object.entries(PLACES)) {
  test(`nothing crawls over a long run of one mark in ${place}`, () => {
    const read = prepare();
    // A line separator ends a line for a regex, and not for us.
    survivesRunsOf(TRIED, (text) => read(`${text}\u2028!`), 100_000);
  });
}
