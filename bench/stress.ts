// Strikes the built hooks and CLI with faults, and counts the promises that break.
// Usage: stress.ts [--seed N] [--quick] [WORD of the faults to try]
import { parseArgs } from "node:util";
import { FAULTS, tryFault } from "./stress/faults.ts";
import { PROMISES } from "./stress/trial.ts";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, quick: { type: "boolean", default: false } },
  allowPositionals: true,
});
const chosen = FAULTS.filter(({ name }) => name.toLowerCase().includes(positionals[0]?.toLowerCase() ?? ""));
if (chosen.length === 0) throw new Error(`No fault is called "${positionals[0]}".`);
const row = (cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);

const columns = ["Struck", "Notes and turns", ...Object.values(PROMISES), "Slowest hook, ms"];
console.log(`Node ${process.version}, seed ${values.seed}\n`);
row(["Fault", ...columns]);
row(["---", ...columns.map(() => "--:")]);
const details: string[] = [];
for (const fault of chosen) {
  const { strikes, acknowledged, broken, slowestHookMs, skipped } = await tryFault(
    fault,
    Number(values.seed),
    values.quick,
  );
  const counts = Object.keys(PROMISES).map((key) => broken.filter(({ promise }) => promise === key).length);
  row([
    fault.name,
    ...(skipped ? [`skipped: ${skipped}`] : [strikes, acknowledged, ...counts, slowestHookMs.toFixed()]),
  ]);
  if (skipped) details.push(`${fault.name} was not tried.`);
  details.push(...broken.map(({ promise, detail }) => `${fault.name}. ${PROMISES[promise]}: ${detail}`));
}
if (details.length > 0) console.log(`\n${details.join("\n")}`);
process.exitCode = details.length > 0 ? 1 : 0;
