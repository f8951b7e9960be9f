import assert from "node:assert/strict";
import { test } from "node:test";
import { noteOf, titlesFor } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const SECTION =
  "The gateway hands each order to the [ledger](src/ledger.ts).\n\n```\nsrc/  # code\n```\n\n### Workers\n\n- Walrus drains the queue.";
const PROJECT = {
  "CLAUDE.md": `# Shop\n\n## Commands\n\nRun make.\n\n## Architecture\n\n${SECTION}\n\n## Style\n\nTabs.\n`,
  "AGENTS.md": `# Shop\n\n## Architecture\n\n${SECTION}\n\n## About\n\n- **Data flow:** pull only\n  - Nothing is pushed\n- Licence: MIT\n`,
  "GEMINI.md": "# Shop\n\n## Project structure\n\nSee docs/structure.md.\n",
  "src/ledger.ts": "",
};
const PAGE = "wiki/architecture/from-claude-md.md";
const initialised = (): Sandbox => {
  const box = new Sandbox().writeAll(PROJECT);
  box.run("init");
  return box;
};

test("architecture notes are taken whole and once, with their source and links that hold", () => {
  const box = initialised();
  assert.ok(box.read(PAGE).endsWith(`## Architecture\n\n${SECTION.replace("(src/", "(../../src/")}\n`));
  assert.equal(noteOf(box, "Architecture, from CLAUDE.md").source, "CLAUDE.md");
  assert.equal(
    noteOf(box, "Architecture, from AGENTS.md").body,
    "## About: Data flow\n\n- **Data flow:** pull only\n  - Nothing is pushed",
  );
  assert.deepEqual(titlesFor(box, "structure"), []);
  assert.doesNotMatch(box.run("lint"), /^wiki\//m);
});

test("they are found by search, and cost no session a word", () => {
  const box = initialised();
  assert.deepEqual(titlesFor(box, "walrus queue"), ["Architecture, from CLAUDE.md"]);
  assert.doesNotMatch(new Session(box).start().context, /Architecture, from|Walrus/);
});

test("neither a second init nor migrate doubles a page, or brings back one that was forgotten", () => {
  const box = initialised();
  box.edit(PAGE, (text) => `${text}\nMine.\n`);
  box.run("forget", noteOf(box, "Architecture, from AGENTS.md").id);
  const before = box.snapshot("wiki");
  box.run("init");
  box.run("migrate");
  assert.deepEqual(box.snapshot("wiki"), before);
});

test("migrate takes them from an editor's file, in another language too", () => {
  const box = new Sandbox().writeAll({ ".cursorrules": "## Projektstruktur\n\nDer Walross-Dienst liest die Queue.\n" });
  box.run("migrate");
  assert.deepEqual(titlesFor(box, "Walross"), ["Architecture, from .cursorrules"]);
});
