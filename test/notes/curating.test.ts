// What a user would not expect of review and edit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised, notesOf } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, worked } from "../support/session.ts";

const NO_BREAK = "\u00a0";

test("a candidate that is accepted for the team leaves the user's sentence behind", () => {
  const box = initialised();
  worked(box, "Never mention Zanzibar in commits.");
  const [{ id }] = box.json("review").candidates;
  box.run("review", id, "--accept", "--scope", "project", "--title", "No code names in commits");
  assert.match(box.read("memory/MEMORY.md"), /No code names in commits/);
  assert.doesNotMatch(box.read("memory/MEMORY.md"), /Zanzibar/);
});

test("an entry whose spaces an editor has made no-break keeps its id", () => {
  const box = initialised();
  const { id } = box.json("save", "pitfall", "Mail goes out at noon");
  box.edit("memory/pitfalls.md", (text) => text.replace(/^- Mail.*/m, (line) => line.replaceAll(" ", NO_BREAK)));
  box.run("edit", id, "--title", "Mail goes out at dawn");
  assert.equal(box.json("show", id).title, "Mail goes out at dawn");
  assert.doesNotMatch(box.read("memory/pitfalls.md"), /noon/);
});

for (const [way, respelt] of Object.entries({
  "no-break spaces": (text: string) => text.replaceAll(" ", NO_BREAK),
  "decomposed accents": (text: string) => text.normalize("NFD"),
})) {
  test(`a heading with ${way} is still the page's title, and changes with it`, () => {
    const box = initialised();
    const title = "Le café ferme tôt";
    box.write("wiki/research/hours.md", `---\ntitle: ${title}\n---\n# ${respelt(title)}\n\nÀ midi.\n`);
    const { id } = notesOf(box).find(({ path }) => path.endsWith("hours.md"));
    box.run("edit", id, "--title", "Le bar ferme tard");
    assert.equal(box.json("show", id).body, "À midi.");
    assert.doesNotMatch(box.read("wiki/research/hours.md"), /caf/);
  });
}

test("a private note that opens with a list says its first item once", () => {
  const box = new Sandbox();
  box.run("save", "constraint", "Release in this order", "--body", "- tag it\n- publish it");
  assert.match(briefing(box), /Release in this order — tag it; publish it \(/);
});
