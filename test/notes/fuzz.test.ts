import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { notesIn, sourcesOf } from "../../src/notes/catalogue/files.ts";
import { keysOf } from "../../src/notes/catalogue/keys.ts";
import { bulletLine, endMark, quotedBody } from "../../src/notes/read/bullet.ts";
import { oneLine } from "../../src/text/strings.ts";
import { filesOf } from "../support/layouts.ts";
import { soupOf } from "../support/mutated.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

const RUNS = { seed: 8, numRuns: 500 };
const PIECES = [
  "\n## Active\n",
  "\n### ",
  "\n- ",
  "\n---\n",
  "```",
  "<!--",
  "-->",
  " (source: ",
  "; files: ",
  " ^p-aaaaaa",
];
const soup = soupOf(...PIECES, "- **Status**: ", "constructor: ", "\n|--|--|\n", "[[");

test("an entry is read back as it was written, whatever its title, tags and body hold", () => {
  const store = initialised().store();
  const source = sourcesOf(store).find(({ root }) => root === store.paths.memory);
  const line = soup.map((text) => oneLine(`Refund ${text} x`));
  const property = fc.property(line, line, soup, (title, from, text) => {
    const body = `Body ${text} x`;
    const entry = [`- ${bulletLine(title, { id: "p-bbbbbb", source: from, date: "2026-01-02" })}`];
    const lines = ["## Active", "", ...entry, ...quotedBody(body, "  "), `  ${endMark("p-bbbbbb")}`, "- The next one"];
    const notes = notesIn(source, `${store.paths.memory}/pitfalls.md`, lines.join("\n")).filter(
      (note) => !note.listing,
    );
    assert.deepEqual(
      notes.map(({ id }) => id === "p-bbbbbb"),
      [true, false],
    );
    assert.deepEqual([notes[0].title, notes[0].body, notes[0].date], [title, body, "2026-01-02"]);
  });
  fc.assert(property, RUNS);
});

for (const layout of ["corgispec", "omgkit", "kon", "wingman", "claude-code-auto", "journal-tree", "memory-bank"]) {
  test(`a file of ${layout} with anything put into it still gives well-formed notes`, () => {
    const box = new Sandbox();
    const files = Object.entries(filesOf(box, layout)).filter(([name]) => name.endsWith(".md"));
    const sources = sourcesOf(box.writeAll(filesOf(box, layout)).store());
    const read = files.flatMap(([name, bytes]) => {
      const source = sources.find(({ root }) => box.path(name).startsWith(`${root}/`));
      return source ? [{ source, path: box.path(name), text: bytes.toString() }] : [];
    });
    const property = fc.property(
      fc.constantFrom(...read),
      fc.nat(),
      soup,
      ({ source, path, text }, position, added) => {
        const at = position % text.length;
        for (const note of notesIn(source, path, text.slice(0, at) + added + text.slice(at))) {
          assert.match(note.id, /^[^\n]+$/);
          assert.doesNotMatch(note.title, /\n/);
          assert.ok(
            [note.kind, note.body, ...note.tags, ...note.anchors, ...keysOf(note)].every(
              (one) => typeof one === "string",
            ),
          );
          assert.ok(Number.isFinite(note.order));
        }
      },
    );
    fc.assert(property, RUNS);
  });
}

test("a note that is saved after a code fence which was never closed can be read", () => {
  const box = initialised();
  box.write("memory/pitfalls.md", "## Active\n\n- By hand\n\n```\nnpm test\n");
  const { id } = box.json("save", "pitfall", "Refunds arrive twice");
  assert.equal(box.json("show", id).title, "Refunds arrive twice");
});
