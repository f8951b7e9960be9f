import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";
import { focused, gone, heading, openPage, row, sees } from "./browser.ts";
import { saved } from "./memories.ts";

test("it finds notes and turns from an unfinished word, marks the matches, and keeps its query", async (t) => {
  const box = new Sandbox();
  saved(box, "pitfall", "The `webhook` sandbox is slow");
  worked(box, "Why are refunds doubled?", "The webhook is retried.");
  const { page } = await openPage(t, box);
  await page.keyboard.press("/");
  await focused(page.getByRole("searchbox"));
  await page.keyboard.type("webho");
  const [note, turn] = [row(page, "sandbox is slow"), row(page, "refunds doubled")];
  for (const result of [note, turn]) assert.match(await result.locator("mark").first().innerText(), /^webho/);

  await page.getByRole("link", { name: "Turns", exact: true }).click();
  await gone(note);
  await page.reload();
  await turn.waitFor();
  assert.equal(await page.getByRole("searchbox").inputValue(), "webho");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByRole("article", { name: "Turn 1" }).waitFor();
  await page.goBack();
  await turn.waitFor();
  await page.getByRole("searchbox").fill("zebra");
  await sees(page, "Nothing matches");
});

test("a result from another project opens in that project", async (t) => {
  const box = new Sandbox();
  worked(box, "Set up the shop");
  worked(box.at("../billing").makeRepository(), "Why do invoices skip a number?", "A rollback burns the sequence.");
  const { page } = await openPage(t, box, { view: "search?q=invoices" });
  await sees(page, "Nothing matches");
  await page.getByLabel("All projects").check();
  await row(page, "skip a number").click();
  await heading(page, "Why do invoices skip a number?").waitFor();
  assert.equal(await page.title(), "Timeline · billing · Carryover");
});
