import assert from "node:assert/strict";
import { test } from "node:test";
import { logFailure } from "../../src/store/failures.ts";
import { button, gone, heading, openPage, region, row, sees, told } from "./browser.ts";
import { initialised } from "./memories.ts";

test("it shows findings, caps, agents and failures, and fixes what can be fixed", async (t) => {
  const box = initialised();
  box.write("wiki/research/rates.md", "# Exchange rates\n\nSee [[wiki/research/nowhere]].\n");
  logFailure(box.store().machine, "stop: the disk is full", (text) => text);
  const { page } = await openPage(t, box, { view: "health" });
  await sees(region(page, "Caps"), /of (?:3,000 tokens|9,500 bytes)/);
  await sees(region(page, "Agents"), "carryover install");
  await sees(region(page, "Hook failures"), "the disk is full");

  await button(page, /^Fix \d+ finding/).click();
  await told(page, /Fixed [1-9]/);
  await gone(row(page, "unlisted-page"));
  assert.match(box.read("wiki/research/_index.md"), /rates/);

  await page.getByRole("link", { name: /^Errors/ }).click();
  await row(page, "broken-link").getByRole("link").click();
  await heading(page, "Exchange rates").waitFor();
});
