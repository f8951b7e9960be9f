// How quick the page is with 10,000 notes and 2,000 sessions, in starts of a bare Node.
// Usage: ui.ts [FOLDER of histories] [--notes N] [--sessions N] [--rounds N]
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { addToGroup } from "../src/text/collections.ts";
import { ROOT, Sandbox } from "../test/support/sandbox.ts";
import { clientOf } from "../test/support/ui-client.ts";
import { pileUp } from "./history/pile.ts";
import { readHistories } from "./history/sessions.ts";
import { fillMemory, indexAll, KNOWN } from "./hooks/memory.ts";
import { median } from "./median.ts";
import { timed } from "./timed.ts";

const FIRST_VIEW = "From the command to the first view";
const SEARCH = "A search";
const TARGETS = { [FIRST_VIEW]: 30, [SEARCH]: 5 };
const SEARCHES_IN_ROUND = 8;

const { values, positionals } = parseArgs({
  options: {
    notes: { type: "string", default: "10000" },
    sessions: { type: "string", default: "2000" },
    rounds: { type: "string", default: "7" },
  },
  allowPositionals: true,
});
const histories = readHistories(positionals[0] ?? join(ROOT, "../shared/data/histories"));
const real = histories.flatMap(({ host, sessions }) => (host === "claude-code" ? sessions : []));
const questions = histories.flatMap((history) => history.questions.map(({ question }) => question));

const box = new Sandbox().built();
box.run("install", "--host", "claude-code");
pileUp(box, real, Number(values.sessions));
fillMemory(box, Number(values.notes));
indexAll(box);

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", env: box.env });
const samples = new Map<string, number[]>();
/** Each is set against the Node starts around it, so that the machine's load falls on both alike. */
async function measure<T>(label: string, work: () => Promise<T>): Promise<T> {
  const bare = (): number => timed(() => spawnSync(process.execPath, ["-e", "0"], { env: box.env }));
  const [before, start] = [bare(), performance.now()];
  const result = await work();
  const took = performance.now() - start;
  addToGroup(samples, label, took / Math.min(before, bare()));
  return result;
}

for (let round = 0; round < Number(values.rounds); round++) {
  const page = await browser.newPage();
  const { server, url } = await measure(FIRST_VIEW, async () => {
    const server = box.cliAsync(["ui", "--no-open", "--json"], { env: { NODE_OPTIONS: "" } });
    const { url } = JSON.parse(String(await once(server.stdout, "data")));
    await page.goto(url, { waitUntil: "commit" });
    await page.waitForFunction((words) => document.body?.textContent?.includes(words), KNOWN.constraint);
    return { server, url };
  });
  await page.close();

  const ask = clientOf(url);
  for (let search = 0; search < SEARCHES_IN_ROUND; search++) {
    const query = questions[(round * SEARCHES_IN_ROUND + search) % questions.length];
    await measure(SEARCH, () => ask("search", { query }));
  }
  await measure("The poll for changes", () => ask("stamp"));
  await measure("The timeline", () => ask("timeline"));
  const { notes } = await measure("The list of notes", () => ask("notes"));
  await measure("A note with its backlinks", () => ask("note", { id: notes[round].id }));
  await measure("Review", () => ask("review"));
  if (round === 0) await measure("Health, once", () => ask("health"));
  server.kill("SIGINT");
  await server;
}
await browser.close();

console.log("| | Median, in Node starts | Slowest | Target |\n|---|--:|--:|--:|");
for (const [label, ratios] of samples) {
  const isMissed = median(ratios) > (TARGETS[label] ?? Infinity);
  const figures = [median(ratios), Math.max(...ratios)].map((figure) => figure.toFixed(1));
  console.log(`| ${[label, ...figures, `${TARGETS[label] ?? ""}${isMissed ? ", missed" : ""}`].join(" | ")} |`);
  if (isMissed) process.exitCode = 1;
}
