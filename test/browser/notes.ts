import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { range } from "../../src/text/collections.ts";
import { gone, heading, openPage, region, row, sees, show } from "./browser.ts";
import { initialised, saved } from "./memories.ts";

test("they are filtered by scope, kind and status", async (t) => {
  const box = initialised();
  const old = saved(box, "decision", "Use MySQL");
  saved(box, "decision", "Use Postgres", "--supersedes", old);
  saved(box, "feedback", "Explain before you edit");
  const { page } = await openPage(t, box, { view: "notes" });
  await page.getByLabel("Scope").selectOption("user");
  await gone(row(page, "Use Postgres"));
  await row(page, "Explain before you edit").waitFor();
  await page.goBack();
  await row(page, "Use Postgres").waitFor();
  await page.getByLabel("Kind").selectOption("decision");
  await gone(row(page, "Explain before you edit"));
  await page.getByLabel("Status").selectOption("superseded");
  await gone(row(page, "Use Postgres"));

  await row(page, "Use MySQL").click();
  await page.reload();
  await sees(page, "This note is superseded");
  assert.equal(await page.locator("[data-row]").count(), 1);
  await region(page, "Replaced by").getByRole("link", { name: "Use Postgres" }).click();
  await sees(region(page, "Replaces"), "Use MySQL");
});

test("a note has its Markdown, wikilinks, backlinks and stale marks", async (t) => {
  const box = initialised();
  box.write("src/queue.ts", "export {};\n");
  box.write("wiki/research/queues.md", "# Queues compared\n\nPostgres is enough.\n");
  const body =
    "See [[wiki/research/queues|the study]], not [[nowhere]] &amp; `[[code]]`.\n\n| a | b |\n|---|---|\n| one | two |";
  const id = saved(box, "decision", "Queue the webhooks", "--body", body, "--file", "src/queue.ts");
  rmSync(box.path("src/queue.ts"));
  const { page } = await openPage(t, box, { view: `notes?id=${id}` });
  const text = page.locator(".markdown");
  await sees(text, "See the study, not nowhere & [[code]].");
  await page.getByRole("cell", { name: "two" }).waitFor();
  await sees(page.locator(".notice"), "src/queue.ts");
  await sees(row(page, "Queue the webhooks"), "stale");

  await text.getByRole("link").click();
  await heading(page, "Queues compared").waitFor();
  await region(page, "Linked from").getByRole("link", { name: "Queue the webhooks" }).click();
  await heading(page, "Queue the webhooks").waitFor();
  await show(page, "notes?id=d-000000");
  await sees(page, "This is not in the memory");
});

test("a long list comes in pages, and the back button returns to the place in it", async (t) => {
  const box = initialised();
  for (const number of range(60)) box.write(`wiki/research/n${number}.md`, `# Study ${number}\n\nFindings.\n`);
  const { page } = await openPage(t, box, { view: "notes?kind=research" });
  assert.equal(await page.locator("[data-row]").count(), 50);
  const next = page.getByRole("link", { name: "Next" });
  await next.scrollIntoViewIfNeeded();
  await next.click();
  await sees(page, "Page 2 of 2");
  assert.deepEqual([await page.locator("[data-row]").count(), await page.evaluate(() => scrollY)], [10, 0]);
  await page.goBack();
  await sees(page, "Page 1 of 2");
  await page.waitForFunction(() => scrollY > 1000);
});
