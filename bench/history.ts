// Replays real histories through the installed hooks, with no `save`, and scores what is remembered.
// Usage: history.ts FOLDER [NAME...] [--out FOLDER]. With --out, all that was printed is kept there, to be read.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { sumOf } from "../src/text/collections.ts";
import { ROOT } from "../test/support/sandbox.ts";
import { figureOf, MEASURES } from "./history/measures.ts";
import { replay, type Printed } from "./history/replay.ts";
import { readHistories, type History } from "./history/sessions.ts";

const AT_ONCE = 2;

const { values, positionals } = parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
const [folder = join(ROOT, "../shared/data/histories"), ...names] = positionals;
const histories = readHistories(folder, names);

const printed = new Map<History, Printed>();
const waiting = histories.values();
const work = async (): Promise<void> => {
  for (const history of waiting) {
    printed.set(history, await replay(history));
    if (!values.out) continue;
    mkdirSync(values.out, { recursive: true });
    writeFileSync(join(values.out, `${history.name}.json`), JSON.stringify(printed.get(history), null, 1));
  }
};
await Promise.all(Array.from({ length: AT_ONCE }, work));

const heads = ["", ...histories.map(({ name }) => name), "All", "Target"];
console.log(`| ${heads.join(" | ")} |\n|${"---|".repeat(heads.length)}`);
for (const measure of MEASURES) {
  const { name, isMean, atLeast = -Infinity, atMost = Infinity } = measure;
  const each = histories.map((history) => measure.of(history, printed.get(history) as Printed));
  const cells = each.map((some) =>
    isMean ? figureOf(measure, some).toFixed(0) : `${sumOf(some, Number)}/${some.length}`,
  );
  const [figure, unit] = [figureOf(measure, each.flat()), isMean ? "" : "%"];
  const isMissed = each.flat().length === 0 || figure < atLeast || figure > atMost;
  const bound = measure.atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const target =
    (measure.atLeast ?? measure.atMost) === undefined ? "" : `${bound}${unit}${isMissed ? ", missed" : ""}`;
  console.log(`| ${[name, ...cells, figure.toFixed(0) + unit, target].join(" | ")} |`);
  if (isMissed) process.exitCode = 1;
}
