// Puts real memory trees through what a new user does: a briefing, a search for each note, a session, a migration.
// Usage: layouts.ts [FOLDER of tree files] [--show]
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { searchProject } from "../src/conversations/search.ts";
import { comparable } from "../src/text/strings.ts";
import { estimateTokens } from "../src/text/tokens.ts";
import { migrate } from "../src/upkeep/migrate.ts";
import { configure, foundIn, notesOf } from "../test/support/layouts.ts";
import { ROOT, Sandbox } from "../test/support/sandbox.ts";
import { Session } from "../test/support/session.ts";

interface Tree {
  files: Record<string, string>;
  links: Record<string, string>;
}

const STATE_HEADING = /^(?:Where the work stands|Latest)/;

const folder = resolve(process.argv.slice(2).find((arg) => arg !== "--show") ?? join(ROOT, "../shared/data/memory"));
const rows = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .map((name) => [name.replace(".json", ""), measure(JSON.parse(readFileSync(join(folder, name), "utf8")) as Tree)]);
if (rows.length === 0) throw new Error(`No memory trees in ${folder}. Name a folder that has some.`);
console.table(Object.fromEntries(rows));

function measure({ files, links }: Tree): Record<string, unknown> {
  const box = configure(new Sandbox().built(), { briefJournalTree: true }).writeAll(files);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(box.path(link)), { recursive: true });
    symlinkSync(target, box.path(link));
  }
  const isUntouched = (): boolean => Object.entries(files).every(([file, text]) => box.read(file) === text);
  const check = (isMet: boolean): boolean => {
    if (!isMet) process.exitCode = 1;
    return isMet;
  };
  const share = (count: number, total: number): string =>
    `${count}/${total}${check(total > 0 && count === total) ? "" : " !"}`;

  const [layouts, notes] = [foundIn(box).map(({ name }) => name), notesOf(box)];
  // Notes that share a title cannot all come first.
  const ranks = notes.map(({ id, title }) => {
    const { results } = searchProject(box.store(), title, { history: true });
    return { isFound: results.some((hit) => hit.id === id), isFirst: results[0]?.title === title };
  });
  const session = new Session(box);
  const briefing = session.start().context;
  session.prompt("Look into the next step").edit("bench-edit.ts").say("Looked.").stop().end();
  const afterSession = isUntouched();
  if (process.argv.includes("--show")) console.log(`${briefing}\n`);

  migrate(box.store());
  const copies = notesOf(box).filter(({ layout }) => layout === "project" || layout === "private");
  const texts = copies.map(({ title, body }) => comparable(`${title} ${body}`));
  const kept = notes.filter(({ title, body, path }) => {
    // A reader makes up the title of a page's past parts.
    const isMadeUp = notes.some((page) => page.path === path && title.startsWith(`${page.title}: `));
    const lines = [isMadeUp ? "" : title, ...body.split("\n")].map(comparable);
    return texts.some((text) => lines.every((line) => text.includes(line)));
  });
  const markdown = (): unknown => Object.entries(box.snapshot(box.base)).filter(([file]) => file.endsWith(".md"));
  const once = markdown();
  migrate(box.store());

  const [tokens, bytes] = [estimateTokens(briefing), Buffer.byteLength(briefing)];
  const lead = briefing.split("\n## ").find((part, index) => index > 0 && !part.startsWith("Hard Constraints"));
  return {
    layout: layouts.join(),
    tokens: check(tokens <= 3000) && tokens,
    bytes: check(bytes <= 9500) && bytes,
    "state leads": check(STATE_HEADING.test(lead ?? "")),
    "found by title": share(ranks.filter(({ isFound }) => isFound).length, notes.length),
    first: ranks.filter(({ isFirst }) => isFirst).length,
    untouched: check(afterSession && isUntouched()),
    migrated: share(kept.length, notes.length),
    "again adds none": check(isDeepStrictEqual(markdown(), once)),
  };
}
