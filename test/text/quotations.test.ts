import assert from "node:assert/strict";
import { test } from "node:test";
import { quotationReplacer } from "../../src/text/quotations.ts";

const struck = (phrase: string, text: string) => quotationReplacer([phrase], () => "§")(text);

test("a sentence is found in any case, markup or wrapping, and when it was cut", () => {
  const phrase = "The ledger is kept in İzmir by two people";
  assert.equal(struck(phrase, "So the **LEDGER** is\n> kept in İzmir, by two people. Yes"), "So §. Yes");
  assert.equal(struck(phrase, '"The ledger is kept in İzmir…" by mail'), '"§…" by mail');
  assert.equal(struck("账本由两个人保管在上海", "记住账本由两个人保管在上海了"), "记住§了");
});

test("a sentence is not found in a longer word, in a branch's name, or by its opening alone", () => {
  const texts = ["Prefix the login page bugs", "feature/fix-the-login-page-bug", "Fix the login page and more"];
  assert.deepEqual(
    texts.map((text) => struck("Fix the login page bug", text)),
    texts,
  );
});

test("three words must end a clause, two must stand alone, and one is never enough", () => {
  assert.equal(
    struck("Money is cents", "Here money is cents. Money is cents or less"),
    "Here §. Money is cents or less",
  );
  assert.equal(struck("Code freeze", "- Code freeze\nAfter the code freeze."), "- §\nAfter the code freeze.");
  assert.equal(struck("Migrations", "- Migrations\n"), "- Migrations\n");
});
