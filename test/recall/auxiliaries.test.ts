import assert from "node:assert/strict";
import { test } from "node:test";
import { readForeign } from "../../src/text/foreign/foreign.ts";
import { LANGUAGES } from "../../src/text/foreign/languages.ts";
import { recalledFor } from "../support/conversations.ts";
import { pitfalls, project } from "../support/notes-on-disk.ts";
import { Session } from "../support/session.ts";

/** Each says "they must not be", or the like, of the workers. */
const ONLY_FUNCTION_WORDS: Record<string, string> = {
  es: "Los workers no deberían ser",
  pt: "Os workers não devem ser",
  fr: "Les workers ne doivent pas être",
  de: "Die workers dürfen nicht, sollten aber",
  it: "I workers non devono essere",
  nl: "De workers mogen niet en moeten niet",
  tr: "Bu workers için olmamalı",
  id: "Semua workers tidak perlu menjadi",
  sv: "Våra workers får inte och måste inte",
  da: "Disse workers må ikke og bør ikke være",
  no: "Disse workers må ikke og bør ikke være",
  pl: "Te workers nie powinny i nie muszą być",
  cs: "Tyto workers nesmí a neměly by být",
  ru: "Эти workers не должны быть",
  uk: "Ці workers не повинні бути",
  ar: "يجب أن لا تكون workers",
  hi: "ये workers नहीं होने चाहिए",
};

test("in every language, modal and auxiliary verbs are function words", () => {
  assert.deepEqual(
    LANGUAGES.map(({ code }) => [code, readForeign(ONLY_FUNCTION_WORDS[code] ?? "").content.replace(/[ ,]/g, "")]),
    LANGUAGES.map(({ code }) => [code, "workers"]),
  );
});

test("a prompt does not recall a note for the verbs that make a rule of it", () => {
  const box = project(pitfalls("Les migrations ne doivent pas être lancées pendant la sauvegarde"));
  const recalled = (prompt: string) => recalledFor(new Session(box), prompt);
  assert.doesNotMatch(recalled("Les boutons ne doivent pas être rouges dans la page"), /migrations/);
  assert.match(recalled("Les migrations doivent être lancées ce soir"), /sauvegarde/);
});
