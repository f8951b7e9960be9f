import assert from "node:assert/strict";
import { test } from "node:test";
import { button, dialog, field, gone, openPage, region, row, sees, settled, told } from "./browser.ts";
import { initialised, saved } from "./memories.ts";

const TITLES = ["Never log account numbers", "Deploy only on weekdays", "Keep amounts in cents"];

test("candidates are accepted, rejected and reworded by key", async (t) => {
  const box = initialised();
  for (const title of TITLES) saved(box, "constraint", title, "--propose");
  const { page } = await openPage(t, box);
  await sees(page.getByRole("link", { name: "Review" }), "3");
  await page.keyboard.type("gr");
  await row(page, TITLES[0]).waitFor();
  const [first, second, third] = await page.locator("[data-row] h2").allInnerTexts();

  await page.keyboard.type("ja");
  await told(page, `Accepted: ${second}`);
  await gone(row(page, second));
  await page.keyboard.press("r");
  await told(page, `Rejected: ${third}`);
  await gone(row(page, third));
  await page.keyboard.press("e");
  assert.equal(await field(page, "Title").inputValue(), first);
  await field(page, "Title").fill("Sign every release");
  await button(dialog(page), "Accept").click();
  await sees(page, "Nothing to review");

  const rules = box.read("memory/MEMORY.md");
  const kept = [...TITLES, "Sign every release"].filter((title) => rules.includes(title));
  assert.deepEqual(kept, [second, "Sign every release"]);
});

test("a conflict is settled by a click or a key, and going to Review decides nothing", async (t) => {
  const box = initialised();
  for (const title of ["Use MySQL", "Use Postgres"]) saved(box, "decision", title, "--subject", "database");
  for (const title of ["Indent with tabs", "Indent with spaces"]) saved(box, "decision", title, "--subject", "indent");
  saved(box, "constraint", TITLES[0], "--propose");
  const { page } = await openPage(t, box, { view: "review" });
  await button(region(page, "Use MySQL"), "Keep this one").click();
  await gone(row(page, "Use MySQL"));
  await row(page, "Indent with tabs").focus();
  const [loser, winner] = await row(page, "Indent with tabs").locator("h2").allInnerTexts();
  await page.keyboard.press("2");
  await gone(row(page, "Indent with tabs"));
  await page.keyboard.type("grgn");
  await row(page, "Use MySQL").waitFor();
  await settled(page);

  const past = Object.values(box.snapshot("wiki/decisions")).filter((text) => text.includes("status: superseded"));
  const isPast = (title: string) => past.some((text) => text.includes(`# ${title}`));
  assert.deepEqual(["Use MySQL", "Use Postgres", winner, loser].map(isPast), [false, true, false, true]);
  assert.match(box.run("review"), new RegExp(TITLES[0]));
});

test("of two texts that a merge left under one id, the one that is picked stays", async (t) => {
  const box = initialised();
  saved(box, "constraint", "Retry at most 10 times");
  const merged = box.read("memory/MEMORY.md").replace(/^- Retry.*$/m, (line) => `${line}\n${line.replace("10", "3")}`);
  box.write("memory/MEMORY.md", merged);
  const { page } = await openPage(t, box, { view: "review" });
  await button(region(page, "Retry at most 3 times"), "Keep this one").click();
  await gone(row(page, "Retry at most 3 times"));
  await settled(page);
  assert.deepEqual(box.read("memory/MEMORY.md").match(/Retry at most \d+/g), ["Retry at most 3"]);
});
