// A memory of made-up notes, whose words are as unevenly frequent as those of real text.
import { execaSync } from "execa";
import * as english from "../../src/wording/english.ts";
import type { Sandbox } from "../../test/support/sandbox.ts";

const WORDS_IN_NOTE = 120;
const VOCABULARY = 30_000;
const NOTES_IN_FOLDER = 500;
const COMMON = english.words.common.trim().split(/\s+/);

export const KNOWN = {
  fact: "The Stripe sandbox retries a refund webhook out of order",
  file: "src/refunds.js",
  error: "Error: connect ECONNREFUSED 127.0.0.1:5432",
  cure: "ECONNREFUSED on port 5432 means that Postgres is down",
  ban: "Never run `git push --force`",
  constraint: "Money is integer cents",
};

/** The lower the rank, the more notes have it. */
export function wordAt(rank: number): string {
  return COMMON[(rank * 7) % COMMON.length] + (rank < COMMON.length ? "" : rank.toString(36).replace(/\d/g, "o"));
}

/** Makes up texts of so many words, and the same ones for the same seed. */
export function textMaker(seed: number): (words: number) => string {
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return (words) => Array.from({ length: words }, () => wordAt(Math.floor(VOCABULARY ** random()))).join(" ");
}

export function fillMemory(box: Sandbox, notes: number): void {
  const text = textMaker(1);
  for (let number = 0; number < notes; number++) {
    const anchor = number % 10 === 0 ? `files: src/module-${number}.js\n` : "";
    const body = Array.from({ length: WORDS_IN_NOTE / 12 }, () => `${text(12)}.`).join(" ");
    const path = `wiki/research/${Math.floor(number / NOTES_IN_FOLDER)}/note-${number}.md`;
    box.write(path, `---\ndate: 2026-01-01\n${anchor}---\n\n# ${text(6)}\n\n${body}\n`);
  }
  box.writeAll({
    ".carryover.json": JSON.stringify({ version: 1, memoryDir: "memory", wikiDir: "wiki" }),
    [KNOWN.file]: "",
    "memory/MEMORY.md": `## Hard Constraints\n\n- ${KNOWN.constraint}\n`,
    "memory/pitfalls.md": `## Active\n\n- ${KNOWN.fact} (source: user; files: \`${KNOWN.file}\`)\n- ${KNOWN.cure}\n- ${KNOWN.ban}\n`,
  });
}

/** By the installed build, since each build keeps an index of its own. */
export function indexAll(box: Sandbox): void {
  execaSync(box.path("~/.carryover/bin/carryover"), ["search", "refund"], box.options({ reject: true }));
}
