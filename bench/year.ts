// Plays a year of work through the real code, and checks that the memory is still small, whole and fast.
// Usage: year.ts [--sessions N] [--rounds N]
import { isDeepStrictEqual, parseArgs } from "node:util";
import { searchIn } from "../src/conversations/search.ts";
import { statusOf } from "../src/memory/status.ts";
import { withIndex } from "../src/recall/word-index.ts";
import { readFailures } from "../src/store/failures.ts";
import { DAY_MS } from "../src/text/dates.ts";
import { estimateTokens } from "../src/text/tokens.ts";
import { exportMemory } from "../src/upkeep/export.ts";
import { importMemory } from "../src/upkeep/import.ts";
import { findingLine, lint, tallyOf } from "../src/upkeep/lint.ts";
import { Sandbox } from "../test/support/sandbox.ts";
import { Year } from "./year/play.ts";
import { copyOf, timeHooks } from "./year/speed.ts";

const DAYS = 365;
const MOST_SLOWDOWN = 1.25;

const { values } = parseArgs({
  options: { sessions: { type: "string", default: "1000" }, rounds: { type: "string", default: "21" } },
});
const sessions = Number(values.sessions);

// The year ends now, since the timed hooks run under the real clock.
const start = Date.now() - DAYS * DAY_MS;
const year = new Year(start);
let firstWeek: Sandbox | undefined;
for (let number = 0; number < sessions; number++) {
  const time = start + Math.floor((number * DAYS * DAY_MS) / sessions);
  if (time >= start + 7 * DAY_MS) firstWeek ??= copyOf(year.box);
  year.play(number, time);
  if (number % 100 === 99) console.error(`${number + 1} sessions, ${process.uptime().toFixed(0)} s`);
}
year.finish();

const store = year.store();
console.log(
  `${sessions} sessions in ${DAYS} days, ${year.archived} archived changes\n\n| Check | Result | |\n|---|---|---|`,
);
function report(check: string, result: string, holds: boolean): void {
  console.log(`| ${check} | ${result} | ${holds ? "ok" : "FAILED"} |`);
  if (!holds) process.exitCode = 1;
}

for (const { label, used, cap, unit } of statusOf(store).caps) report(label, `${used} of ${cap} ${unit}`, used <= cap);
const { findings, verdict } = lint(store);
report("lint", tallyOf(findings), verdict !== "FAIL");
for (const finding of findings.filter(({ severity }) => severity === "error")) console.error(findingLine(finding));
const failures = readFailures(store.machine);
report("hook failures", `${failures.length} ${failures[0]?.what ?? ""}`, failures.length === 0);

const lost = withIndex(store, (index) =>
  year.saved.filter(({ id, title }) => {
    const { results } = searchIn(index, title, { history: true });
    return !results.some((result) => (id ? result.id === id : result.title.startsWith(title)));
  }),
);
report(
  "notes in the first 10 results for their title",
  `${year.saved.length - lost.length} of ${year.saved.length}`,
  year.saved.length > 0 && lost.length === 0,
);

const tokens = Math.max(...year.briefings.map(estimateTokens));
const bytes = Math.max(...year.briefings.map((text) => Buffer.byteLength(text)));
const { briefingTokens, briefingBytes } = store.config.budget;
report("largest briefing", `${tokens} tokens, ${bytes} bytes`, tokens <= briefingTokens && bytes <= briefingBytes);

const other = new Sandbox();
const { path, files } = exportMemory(store, other.path("~/year.zip"), { history: true });
importMemory(other.store(), path);
const filesIn = (box: Sandbox, folder: string): [name: string, bytes: string][] =>
  Object.entries(box.snapshot(folder)).filter(([name]) => !name.endsWith(".gitkeep"));
const isSame = ["memory", "wiki"].every((folder) =>
  isDeepStrictEqual(filesIn(other, folder), filesIn(year.box, folder)),
);
report("export and import, byte for byte", `${files.length} files`, isSame);

for (const [hook, [first, last]] of timeHooks([firstWeek ?? year.box, copyOf(year.box)], Number(values.rounds))) {
  const result = `${first.toFixed(0)} ms in the first week, ${last.toFixed(0)} ms in the last: ${(last / first).toFixed(2)}`;
  report(`${hook} hook`, result, last / first <= MOST_SLOWDOWN);
}
