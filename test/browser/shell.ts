import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../src/text/collections.ts";
import { Sandbox } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";
import { button, dialog, field, focused, gone, heading, openPage, row, sees, startServer } from "./browser.ts";
import { saved } from "./memories.ts";

test("each view is reached by key, and says what to do while it is empty", async (t) => {
  const { page } = await openPage(t, new Sandbox());
  const advice = {
    t: "No sessions yet",
    n: "No notes yet",
    r: "Nothing to review",
    h: "No hook has failed",
    o: "Nothing to tell yet",
    s: "Find what was said",
  };
  for (const [key, words] of Object.entries(advice)) {
    await page.keyboard.type(`g${key}`);
    await sees(page, words);
  }
  await page.keyboard.type("gt");
  assert.equal(await page.getByRole("searchbox").inputValue(), "gt");
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  await sees(dialog(page), "Accept the candidate");
});

test("a list is walked by key, and a dialog holds the focus and gives it back", async (t) => {
  const box = new Sandbox();
  for (const title of ["Use Postgres", "Deploy on weekdays"]) saved(box, "decision", title);
  const { page } = await openPage(t, box, { view: "notes" });
  await page.keyboard.type("jjk");
  await focused(page.locator("[data-row]").first());
  await page.keyboard.press("Enter");
  await button(page, "Edit").focus();
  await page.keyboard.press("Enter");
  await focused(field(page, "Title"));
  for (const key of ["Tab", "Shift+Tab"].flatMap((key) => range(10).map(() => key))) {
    await page.keyboard.press(key);
    assert.equal(await dialog(page).locator(":focus").count(), 1);
  }
  await page.keyboard.press("Escape");
  await gone(dialog(page));
  await focused(button(page, "Edit"));
});

test("the project that is chosen stays through other views and a reload", async (t) => {
  const box = new Sandbox();
  worked(box, "Set up the shop");
  worked(box.at("../billing").makeRepository(), "Number the invoices");
  const { page } = await openPage(t, box);
  await page.getByLabel("Project", { exact: true }).selectOption({ index: 1 });
  await page.getByRole("link", { name: "Timeline" }).click();
  await page.reload();
  await row(page, "Number the invoices").waitFor();
  assert.equal(await row(page, "Set up the shop").count(), 0);
  await page.goBack();
  await page.goBack();
  await sees(page, "Set up the shop");
});

test("the theme follows the system until one is chosen, which another launch remembers", async (t) => {
  const box = new Sandbox();
  const { page } = await openPage(t, box, { colorScheme: "dark" });
  const isDark = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128);
  assert.equal(await isDark(), true);
  await button(page, "Light theme").click();
  assert.equal(await isDark(), false);
  await page.goto((await startServer(t, box)).url);
  await heading(page, "Now").waitFor();
  assert.equal(await isDark(), false);
});

test("without its token it shows nothing of the memory, and says where to get it", async (t) => {
  const box = new Sandbox();
  worked(box, "Set up the shop");
  const { page, url } = await openPage(t, box);
  assert.doesNotMatch(page.url(), /token/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await sees(page, "This page needs its token");
  assert.doesNotMatch(await page.content(), /Set up the shop/);
  await page.goto(url);
  await sees(page, "Set up the shop");
});

test("when the server stops it says so, and keeps what is shown and typed", async (t) => {
  const box = new Sandbox();
  worked(box, "Set up the shop");
  const { page, stop } = await openPage(t, box);
  await page.keyboard.press("c");
  await field(page, "Title").fill("A late thought");
  await stop();
  await sees(page.locator("main"), "The server does not answer");
  await button(page, "Save note").click();
  await sees(dialog(page), "The server does not answer");
  assert.equal(await field(page, "Title").inputValue(), "A late thought");
  await sees(page, "Set up the shop");
});
