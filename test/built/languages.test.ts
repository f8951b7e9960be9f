import assert from "node:assert/strict";
import { test } from "node:test";
import { unique } from "../../src/text/strings.ts";
import { pitfalls, project } from "../support/notes-on-disk.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const ENGLISH = "The invoices are rounded twice in the export";
const GERMAN = "Die Verbindungen werden nicht geschlossen, wenn der Pool voll ist";
const LANGUAGE_FILE = /(?<=vendor[\\/])foreign(?=\.cjs)|(?<=stemmers[\\/])\w+(?=\.cjs)/g;

function prompted(box: Sandbox, prompt: string) {
  const payload = new Session(box).payload("UserPromptSubmit", { prompt });
  const { stdout, stderr } = box.built().hook("prompt", payload, { env: { NODE_DEBUG: "module" } });
  return { stdout, loaded: unique(stderr.match(LANGUAGE_FILE) ?? []) };
}

test("the prompt hook loads nothing of other languages for English notes and prompts", () => {
  const box = project(pitfalls(ENGLISH));
  for (const prompt of ["Why is the invoice rounded?", "fix invoice rounding"]) {
    const { stdout, loaded } = prompted(box, prompt);
    assert.match(stdout, /rounded twice/);
    assert.deepEqual(loaded, []);
  }
});

test("beside German notes it loads the German stemmer alone, and not for an English prompt", () => {
  const box = project(pitfalls(ENGLISH, GERMAN));
  // Indexing a German note takes the stemmer, whatever the prompt.
  prompted(box, "Index the notes on the invoices");
  const { stdout, loaded } = prompted(box, "Warum bleibt die Verbindung im Pool offen?");
  assert.match(stdout, /Verbindungen/);
  assert.deepEqual(loaded, ["foreign", "german"]);
  assert.deepEqual(prompted(box, "Why is the invoice rounded?").loaded, []);
});
