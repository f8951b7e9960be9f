import assert from "node:assert/strict";
import { test } from "node:test";
import { page, project } from "../support/notes-on-disk.ts";
import { Session } from "../support/session.ts";

const TITLE = "Thumbnails come out rotated";
const SYMPTOM = "Portrait thumbnails from iPhone uploads come out rotated in the gallery.";
const FILLER = "Support heard of it from several customers over the winter, and it took long to reproduce. ".repeat(6);
const REMEDY = "Call `autoOrient()` before resizing";

function injected(body: string, fields = {}, prompt = "iPhone thumbnails are rotated in the gallery"): string {
  const box = project({ "wiki/research/images.md": page(TITLE, body, fields) });
  return new Session(box).told("prompt", "UserPromptSubmit", { prompt }).context;
}

for (const [form, told] of Object.entries({
  "a heading": `## Solution\n\n${REMEDY}.`,
  "a numbered heading with an emoji, over subheadings": `## 3. ✅ The Fix\n\n### In the worker\n\n${REMEDY}.`,
  "a decision record's heading": `## Decision Outcome\n\n${REMEDY}.`,
  "a bold label": `- **Workaround:** ${REMEDY}.`,
  "a plain label on a line of its own": `Fix:\n\n${REMEDY}.`,
  "a German heading": `## Lösung\n\n${REMEDY}.`,
  "a Japanese heading": `## 解決策\n\n${REMEDY}.`,
  "a heading on prevention alone": `## Prevention\n\n${REMEDY}.`,
  "nothing but its wording": `${REMEDY}.`,
})) {
  test(`an excerpt has the symptom that matched, and the remedy under ${form}`, () => {
    const context = injected(`${SYMPTOM}\n\n${FILLER}\n\n${told}`);
    assert.ok(context.includes(REMEDY), context);
    assert.ok(context.includes(SYMPTOM), context);
  });
}

test("a remedy that is only code is quoted", () => {
  const context = injected(`${SYMPTOM}\n\n${FILLER}\n\n## Fix\n\n\`\`\`js\nimage.autoOrient().resize(200);\n\`\`\``);
  assert.match(context, /image\.autoOrient\(\)/);
});

test("what was tried in vain is not quoted as the remedy, even under that label", () => {
  const tried = "## What didn't work\n\n**Solution:** Strip EXIF from rotated iPhone thumbnails in the gallery.";
  const context = injected(`${SYMPTOM}\n\n${FILLER}\n\n${tried}\n\n## Solution\n\n${REMEDY}.`);
  assert.ok(context.includes(REMEDY), context);
  assert.doesNotMatch(context, /Strip EXIF/);
});

for (const key of ["symptoms", "applies_when", "Use When", "triggers", "root_cause"]) {
  test(`a note is found by its ${key} alone`, () => {
    const box = project({ "wiki/research/images.md": page(TITLE, REMEDY, { [key]: "[sideways avatars]" }) });
    assert.equal(box.json("search", "sideways avatars").results[0]?.title, TITLE);
  });
}

test("a word under Symptoms counts for more than the same word under another heading", () => {
  const box = project({
    "wiki/research/a.md": page("Uploads", "## Symptoms\n\nThe spinner hangs."),
    "wiki/research/b.md": page("Exports", "## Remarks\n\nThe spinner hangs."),
  });
  const [first, second] = box.json("search", "spinner").results;
  assert.equal(first.title, "Uploads");
  assert.ok(first.score > 1.05 * second.score);
});
